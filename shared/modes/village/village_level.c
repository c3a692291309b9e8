#include "shared/modes/village/village_level.h"

#include "shared/base/memory.h"
#include "shared/modes/village/level_parts.h"
#include "shared/rules/level_kind.h"

enum {
    DEFAULT_LIVES = 20,
    DEFAULT_MONEY = 100,
    DEFAULT_WAVE_PAY = 20,
    DEFAULT_BUILD_MS = 10000,
    TOUGHENING_MAX = 1000,
};

const char *const village_theme_names[VILLAGE_THEME_COUNT] = {"meadow", "snow", "ash"};

static bool read_terms(JsonPlace top, VillageLevel *level, Error *error) {
    int theme = VILLAGE_THEME_MEADOW;
    level->lives = DEFAULT_LIVES;
    level->money = DEFAULT_MONEY;
    level->wave_pay = DEFAULT_WAVE_PAY;
    level->build_time.milliseconds = DEFAULT_BUILD_MS;
    bool good =
        json_get_choice(json_key(top, "theme"), village_theme_names, VILLAGE_THEME_COUNT, &theme,
                        error) &&
        json_get_int(json_key(top, "lives"), 1, LIVES_MAX, &level->lives, error) &&
        json_get_int(json_key(top, "money"), 0, MONEY_MAX, &level->money, error) &&
        json_get_int(json_key(top, "wave_pay"), 0, MONEY_MAX, &level->wave_pay, error) &&
        json_get_int(json_key(top, "toughening"), 0, TOUGHENING_MAX, &level->toughening, error) &&
        village_read_seconds(json_key(top, "build_time"), 0, WAIT_MAX_SECONDS, &level->build_time,
                             error);
    level->theme = (VillageTheme)theme;
    return good;
}

/* A map must ask for the extras, so that one made without them plays as its author meant. */
static bool read_standard(JsonPlace top, VillageLevel *level, Error *error) {
    bool standard = true;
    bool extras = false;
    if (!json_get_bool(json_key(top, "standard_kinds"), &standard, error) ||
        !json_get_bool(json_key(top, "extras"), &extras, error)) {
        return false;
    }
    if (extras && !standard) {
        return json_fail(json_key(top, "extras"), error,
                         "they add to the standard kinds, which this map leaves out");
    }
    return !standard || village_read_standard_kinds(level, extras, error);
}

static bool read_level(JsonPlace top, void *data, Error *error) {
    static const char *const keys[] = {
        LEVEL_COMMON_KEYS, "theme", "lives",  "money",  "wave_pay", "toughening",     "build_time",
        "village",         "paths", "trees",  "rocks",  "water",    "standard_kinds", "towers",
        "enemies",         "waves", "extras", "stones", NULL};
    VillageLevel *level = data;
    bool good = json_check_object(top, keys, error) && read_terms(top, level, error) &&
                village_read_map(top, level, error) && read_standard(top, level, error) &&
                village_read_kinds(top, level, error) &&
                village_read_waves(json_key(top, "waves"), level, error);
    if (good) {
        village_warn_of_defence(top, level);
    }
    return good;
}

static void write_level(const void *data, json_t *object) {
    const VillageLevel *level = data;
    json_object_update_new(object, json_pack("{ss si si si si sf}", "theme",
                                             village_theme_names[level->theme], "lives",
                                             level->lives, "money", level->money, "wave_pay",
                                             level->wave_pay, "toughening", level->toughening,
                                             "build_time", village_seconds(level->build_time)));
    village_write_map(level, object);
    /* Every kind is spelt out, so a replay outlives a change to the standard ones. */
    json_object_set_new(object, "standard_kinds", json_false());
    village_write_kinds(level, object);
    json_object_set_new(object, "waves", village_write_waves(level));
}

_Static_assert(FIRST_ENEMY_FIGURE + ENEMY_KIND_CAPACITY <= LEVEL_FIGURE_CAPACITY,
               "every kind may have a picture");

static void list_figures(const void *data, PictureSlot figures[LEVEL_FIGURE_CAPACITY]) {
    const VillageLevel *level = data;
    for (int i = 0; i < level->tower_kind_count; i++) {
        figures[i] = (PictureSlot){"towers", level->tower_kinds[i].name};
    }
    for (int i = 0; i < level->enemy_kind_count; i++) {
        figures[FIRST_ENEMY_FIGURE + i] = (PictureSlot){"enemies", level->enemy_kinds[i].name};
    }
}

static bool read_waves(JsonPlace list, void *data, Error *error) {
    return village_read_waves(list, data, error);
}

/* With no map, they may name the standard enemies. */
static json_t *check_waves(JsonPlace list, const void *map, Error *error) {
    VillageLevel *level = memory_alloc(1, sizeof *level);
    if (map) {
        *level = *(const VillageLevel *)map;
    }
    bool good = (map || village_read_standard_kinds(level, true, error)) &&
                village_read_waves(list, level, error);
    json_t *waves = good ? village_write_waves(level) : NULL;
    free(level);
    return waves;
}

static const LevelPart waves_part = {
    .name = "waves",
    .usage = "Village's waves, from a JSON file (the map's own)",
    .advice = "choose a Village level",
    .read = read_waves,
    .check = check_waves,
};

const LevelKind village_level_kind = {
    .name = "village",
    .data_size = sizeof(VillageLevel),
    .read = read_level,
    .write = write_level,
    .list_figures = list_figures,
    .part = &waves_part,
};
