#include "shared/rules/stages.h"

#include <string.h>

#include "shared/base/asset.h"

static const char *const names[JOURNEY_STAGES] = {
    "stage-01", "stage-02", "stage-03", "stage-04", "stage-05", "stage-06",
    "stage-07", "stage-08", "stage-09", "stage-10", "stage-11", "stage-12",
    "stage-13", "stage-14", "stage-15", "stage-16", "stage-17", "stage-18"};

const Mode *stages_mode(void) {
    const Mode *const *mode = mode_list;
    while (*mode && !(*mode)->has_stars) {
        mode++;
    }
    return *mode;
}

const char *stages_level_name(int number) {
    return names[number - 1];
}

bool stages_load(LevelList *list, Error *error) {
    for (int i = 0; i < level_assets.count && list->count < JOURNEY_STAGES; i++) {
        bool is_next = strcmp(level_stem(level_assets.files[i].name).text, names[list->count]) == 0;
        if (is_next && !level_list_add(list, level_built_in(i, error), error)) {
            return false;
        }
    }
    return list->count == JOURNEY_STAGES || error_set(error, "%s is missing", names[list->count]);
}

int stages_number_of(const Level *level) {
    LevelList stages = {0};
    Error ignored; /* no game could have opened without them */
    stages_load(&stages, &ignored);
    int number = stages.count;
    while (number > 0 && stages.items[number - 1]->hash != level->hash) {
        number--;
    }
    level_list_free(&stages);
    return number;
}
