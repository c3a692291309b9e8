#include "tests/support/survey.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/level_files.h"
#include "shared/base/options.h"

enum {
    MATCHES_MAX = 100000
};

static bool open_levels(LevelList *list, const char *name, Error *error) {
    if (!name) {
        return level_list_add_built_in(list, error);
    }
    list->items[0] = level_open(name, error);
    list->count = list->items[0] != NULL;
    return list->count > 0;
}

Survey survey_from_arguments(int argc, char **argv, int default_matches, const LevelKind *kind) {
    Survey survey = {.matches = default_matches, .built_in = argc <= 2};
    Error error;
    if (argc > 3 || (argc > 1 && !options_int(argv[1], 1, MATCHES_MAX, &survey.matches, &error))) {
        fprintf(stderr, "usage: %s [MATCHES [LEVEL]]\n", argv[0]);
        exit(EXIT_USAGE);
    }
    LevelList all = {0};
    if (!open_levels(&all, survey.built_in ? NULL : argv[2], &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILED);
    }
    for (int i = 0; i < all.count; i++) {
        if (all.items[i]->kind == kind) {
            survey.levels.items[survey.levels.count++] = all.items[i];
        } else {
            level_free(all.items[i]);
        }
    }
    if (survey.levels.count == 0) {
        fprintf(stderr, "that level is for another mode, and so for the other benchmark\n");
        exit(EXIT_FAILED);
    }
    return survey;
}

void survey_report(bool *missed, const char *what, double value, double low, double high) {
    bool met = value >= low && value <= high;
    printf("  %-58s %6.2f   (%g to %g)%s\n", what, value, low, high, met ? "" : "  MISSED");
    *missed |= !met;
}
