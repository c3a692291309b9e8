/* Reads and writes waves. */
#include <string.h>

#include "shared/modes/village/level_parts.h"

enum {
    DEFAULT_INTERVAL_MS = 1000,
    DEFAULT_DELAY_MS = 10000,
    WAVE_NUMBER_MAX = 9999,
};

static bool read_spawn(JsonPlace place, const VillageLevel *level, Spawn *spawn, Error *error) {
    static const char *const keys[] = {"enemyType", "count", "interval", NULL};
    const char *names[ENEMY_KIND_CAPACITY];
    for (int i = 0; i < level->enemy_kind_count; i++) {
        names[i] = level->enemy_kinds[i].name;
    }
    JsonPlace kind = json_key(place, "enemyType");
    JsonPlace count = json_key(place, "count");
    *spawn = (Spawn){.interval.milliseconds = DEFAULT_INTERVAL_MS};
    return json_check_object(place, keys, error) && json_require(kind, error) &&
           json_get_choice(kind, names, level->enemy_kind_count, &spawn->kind, error) &&
           json_require(count, error) &&
           json_get_int(count, 0, SPAWN_COUNT_MAX, &spawn->count, error) &&
           village_read_seconds(json_key(place, "interval"), 0, WAIT_MAX_SECONDS, &spawn->interval,
                                error);
}

static bool read_wave(JsonPlace place, const VillageLevel *level, Wave *wave, Error *error) {
    static const char *const keys[] = {"wave", "spawns", "delayBeforeNextWave", NULL};
    JsonPlace spawns = json_key(place, "spawns");
    *wave = (Wave){.delay.milliseconds = DEFAULT_DELAY_MS};
    bool good = json_check_object(place, keys, error) && json_require(spawns, error) &&
                json_get_count(spawns, 0, SPAWN_CAPACITY, &wave->spawn_count, error) &&
                village_read_seconds(json_key(place, "delayBeforeNextWave"), 0, WAIT_MAX_SECONDS,
                                     &wave->delay, error);
    for (int i = 0; good && i < wave->spawn_count; i++) {
        good = read_spawn(json_item(spawns, i), level, &wave->spawns[i], error);
    }
    return good;
}

/* Waves are played as they are listed, so numbers that say otherwise are a mistake. */
static bool read_number(JsonPlace place, int32_t *latest, Error *error) {
    int32_t number = *latest;
    if (!json_get_int(place, 0, WAVE_NUMBER_MAX, &number, error)) {
        return false;
    }
    if (place.value && number <= *latest) {
        return json_fail(place, error, "wave %d comes after wave %d; list the waves in order",
                         number, *latest);
    }
    *latest = number;
    return true;
}

bool village_read_waves(JsonPlace list, VillageLevel *level, Error *error) {
    bool good = json_require(list, error) &&
                json_get_count(list, 1, WAVE_CAPACITY, &level->wave_count, error);
    memset(level->waves, 0, sizeof level->waves);
    int32_t latest = -1;
    for (int i = 0; good && i < level->wave_count; i++) {
        JsonPlace place = json_item(list, i);
        good = read_wave(place, level, &level->waves[i], error) &&
               read_number(json_key(place, "wave"), &latest, error);
    }
    if (good) {
        village_warn_of_waves(list, level);
    }
    return good;
}

json_t *village_write_waves(const VillageLevel *level) {
    json_t *list = json_array();
    for (int i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        json_t *spawns = json_array();
        for (const Spawn *spawn = wave->spawns; spawn < wave->spawns + wave->spawn_count; spawn++) {
            json_array_append_new(spawns, json_pack("{ss si sf}", "enemyType",
                                                    level->enemy_kinds[spawn->kind].name, "count",
                                                    spawn->count, "interval",
                                                    village_seconds(spawn->interval)));
        }
        json_array_append_new(list, json_pack("{si so sf}", "wave", i + 1, "spawns", spawns,
                                              "delayBeforeNextWave", village_seconds(wave->delay)));
    }
    return list;
}
