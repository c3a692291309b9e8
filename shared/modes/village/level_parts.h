/* The parts of a Village level's file. Each `read` has a `write` that undoes it. */
#pragma once

#include "shared/base/json.h"
#include "shared/modes/village/village_level.h"

extern const char *const village_theme_names[VILLAGE_THEME_COUNT];

/* level_map.c: the keys "village", "paths", "trees", "rocks" and "water". */
bool village_read_map(JsonPlace top, VillageLevel *level, Error *error);
void village_write_map(const VillageLevel *level, json_t *object);

/* level_kinds.c and level_kinds_write.c: the keys "towers", "enemies" and "stones", on top of what
 * `level` has. */
extern const char *const village_tower_looks[TOWER_LOOK_COUNT];
extern const char *const village_enemy_looks[ENEMY_LOOK_COUNT];
bool village_read_kinds(JsonPlace top, VillageLevel *level, Error *error);
bool village_read_standard_kinds(VillageLevel *level, bool extras, Error *error);
void village_write_kinds(const VillageLevel *level, json_t *object);

/* level_waves.c: a list of waves, in place of those that `level` has. */
bool village_read_waves(JsonPlace list, VillageLevel *level, Error *error);
json_t *village_write_waves(const VillageLevel *level);

/* level_doubts.c: warnings about a level that has been read. */
void village_warn_of_waves(JsonPlace list, const VillageLevel *level);
void village_warn_of_defence(JsonPlace top, const VillageLevel *level);

/* As json_get_number, for a time of `low` to `high` seconds. */
static inline bool village_read_seconds(JsonPlace place, double low, double high, Duration *time,
                                        Error *error) {
    double seconds = time->milliseconds / 1000.0;
    if (!json_get_number(place, low, high, &seconds, error)) {
        return false;
    }
    /* Halving afterwards rounds without a sum, which a compiler might fuse with the product. */
    time->milliseconds = ((int32_t)(seconds * 2000) + 1) / 2;
    time->ticks = (time->milliseconds * TICKS_PER_SECOND + 500) / 1000;
    return true;
}

static inline double village_seconds(Duration time) {
    return time.milliseconds / 1000.0;
}
