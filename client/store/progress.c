#include "client/store/progress.h"

#include <stdio.h>

#include "client/store/stored_file.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

enum {
    PROGRESS_FORMAT = 1,
    NUMBER_SIZE = 12,
};

static const char KIND[] = "progress";

static const Hat HATS[HAT_COUNT] = {
    {"leaf", TRANSLATABLE_IN("hat", "Leaf"), 3},
    {"flowers", TRANSLATABLE_IN("hat", "Flowers"), 9},
    {"toadstool", TRANSLATABLE_IN("hat", "Toadstool"), 16},
    {"chick", TRANSLATABLE_IN("hat", "Chick"), 24},
    {"antlers", TRANSLATABLE_IN("hat", "Antlers"), 33},
    {"volcano", TRANSLATABLE_IN("hat", "Volcano"), 43},
    {"crown", TRANSLATABLE_IN("hat", "Crown"), STARS_MAX *JOURNEY_STAGES},
};

const Hat *hat_at(int hat) {
    return &HATS[hat - 1];
}

int progress_stars(const Progress *progress) {
    int stars = 0;
    for (int i = 0; i < JOURNEY_STAGES; i++) {
        stars += stars_of(progress->goals[i]);
    }
    return stars;
}

int progress_hats(const Progress *progress) {
    int count = 0;
    while (count < HAT_COUNT && HATS[count].stars <= progress_stars(progress)) {
        count++;
    }
    return count;
}

int progress_reach(const Progress *progress) {
    int cleared = JOURNEY_STAGES;
    while (cleared > 0 && !progress->goals[cleared - 1]) {
        cleared--;
    }
    return min_int(cleared + 1, JOURNEY_STAGES);
}

static bool read_goals(JsonPlace list, unsigned *goals, Error *error) {
    int count = 0;
    bool good = json_get_count(list, 0, STARS_MAX, &count, error);
    for (int i = 0; i < count; i++) {
        bool met = false;
        good = json_get_bool(json_item(list, i), &met, error) && good;
        *goals |= (unsigned)met << i;
    }
    return good;
}

/* Adds all that is sound, even if it returns false for the rest. */
static bool read_stages(JsonPlace top, Progress *progress, Error *error) {
    JsonPlace stages = json_key(top, "stages");
    bool good = json_check_object(stages, NULL, error);
    for (int i = 0; i < JOURNEY_STAGES; i++) {
        char key[NUMBER_SIZE];
        snprintf(key, sizeof key, "%d", i + 1);
        good = read_goals(json_key(stages, key), &progress->goals[i], error) && good;
    }
    return good;
}

static int32_t best_on(JsonPlace top, const char *day) {
    int32_t best = 0;
    Error ignored;
    json_get_int(json_key(json_key(top, "rain"), day), 0, INT32_MAX, &best, &ignored);
    return best;
}

static bool check(JsonPlace top, Error *error) {
    JsonPlace rain = json_key(top, "rain");
    bool good = read_stages(top, &(Progress){0}, error) && json_check_object(rain, NULL, error);
    const char *day;
    json_t *value;
    json_object_foreach(rain.value, day, value) {
        good = good && json_get_int(json_key(rain, day), 0, INT32_MAX, &(int32_t){0}, error);
    }
    return good;
}

/* The object under that key, which is made if it is missing or is something else. */
static json_t *section(JsonPlace top, const char *key) {
    if (!json_is_object(json_key(top, key).value)) {
        json_replace_key(top.value, key, json_object());
    }
    return json_key(top, key).value;
}

static void write_stages(JsonPlace top, const Progress *progress) {
    json_t *stages = section(top, "stages");
    for (int i = 0; i < JOURNEY_STAGES; i++) {
        char key[NUMBER_SIZE];
        snprintf(key, sizeof key, "%d", i + 1);
        int goals = (int)progress->goals[i];
        if (goals) {
            json_object_set_new(stages, key, json_pack("[bbb]", goals & 1, goals & 2, goals & 4));
        } else {
            json_object_del(stages, key);
        }
    }
}

static void raise_best(JsonPlace top, const char *day, int32_t score) {
    if (score > best_on(top, day)) {
        json_object_set_new(section(top, "rain"), day, json_integer(score));
    }
}

static void raise_bests(JsonPlace top, JsonPlace from) {
    const char *day;
    json_t *value;
    json_object_foreach(json_key(from, "rain").value, day, value) {
        raise_best(top, day, best_on(from, day));
    }
}

static void salvage(JsonPlace top) {
    Progress sound = {0};
    Error ignored;
    read_stages(top, &sound, &ignored);
    write_stages(top, &sound);
    json_t *before = json_copy(top.value);
    json_replace_key(top.value, "rain", json_object());
    raise_bests(top, json_top(before, top.origin));
    json_decref(before);
}

static const StoredKind PROGRESS_FILE = {.name = "journey.json",
                                         .locate = files_data_path,
                                         .format = PROGRESS_FORMAT,
                                         .check = check,
                                         .salvage = salvage};

static void take(Progress *progress, JsonPlace top) {
    Error ignored; /* it has been checked */
    read_stages(top, progress, &ignored);
    progress->rain_best = max_int(progress->rain_best, best_on(top, progress->day));
}

/* A hat that is unknown, or not yet earned, is left off. */
static void take_hats(Progress *progress, JsonPlace top) {
    for (int player = 0; player < SEAT_COUNT; player++) {
        const char *name = json_string_value(json_item(json_key(top, "hats"), player).value);
        for (int hat = progress_hats(progress); name && hat > NO_HAT; hat--) {
            if (text_matches(name, hat_at(hat)->name)) {
                progress->hats[player] = hat;
            }
        }
    }
}

/* Leaves both with the best of each. */
static void merge(Progress *progress, JsonPlace top) {
    take(progress, top);
    json_replace_key(top.value, "kind", json_string(KIND));
    write_stages(top, progress);
    raise_best(top, progress->day, progress->rain_best);
    json_t *hats = json_array();
    for (int player = 0; player < SEAT_COUNT; player++) {
        int hat = progress->hats[player];
        json_array_append_new(hats, hat == NO_HAT ? json_null() : json_string(hat_at(hat)->name));
    }
    json_replace_key(top.value, "hats", hats);
}

bool progress_load(Progress *progress, Error *warning) {
    StoredFile file;
    bool clean = stored_file_open(&file, &PROGRESS_FILE, false, warning);
    take(progress, stored_file_top(&file));
    take_hats(progress, stored_file_top(&file));
    stored_file_close(&file);
    return clean;
}

static bool save_with(Progress *progress, JsonPlace imported, Error *warning) {
    StoredFile file;
    bool clean = stored_file_open(&file, &PROGRESS_FILE, true, warning);
    raise_bests(stored_file_top(&file), imported);
    merge(progress, stored_file_top(&file));
    clean = file.writable && stored_file_save(&file, warning) && clean;
    stored_file_close(&file);
    return clean;
}

bool progress_save(Progress *progress, Error *warning) {
    return save_with(progress, json_top(NULL, ""), warning);
}

char *progress_export(const Progress *progress) {
    StoredFile file;
    Error ignored; /* what this run knows is exported all the same */
    stored_file_open(&file, &PROGRESS_FILE, false, &ignored);
    Progress copy = *progress;
    merge(&copy, stored_file_top(&file));
    char *text = json_dumps(file.document, JSON_INDENT(2));
    stored_file_close(&file);
    return text;
}

bool progress_is_file(const char *bytes, size_t size) {
    Error ignored;
    json_t *document = json_read_bytes(bytes, size, "", &ignored);
    const char *kind = json_string_value(json_key(json_top(document, ""), "kind").value);
    bool is_one = kind && text_matches(kind, KIND);
    json_decref(document);
    return is_one;
}

bool progress_import(Progress *progress, const char *bytes, size_t size, const char *origin,
                     Error *error) {
    json_t *document = json_read_bytes(bytes, size, origin, error);
    JsonPlace top = json_top(document, origin);
    int32_t format = PROGRESS_FORMAT;
    bool good =
        document && json_get_int(json_key(top, "format"), 1, INT32_MAX, &format, error) &&
        (format <= PROGRESS_FORMAT ||
         error_set(error, "%s is from a newer Caveman (format %d); get that one to import it",
                   origin, format)) &&
        check(top, error);
    if (good) {
        take(progress, top);
        take_hats(progress, top);
        good = save_with(progress, top, error);
    }
    json_decref(document);
    return good;
}
