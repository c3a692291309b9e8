/* Reads and writes the kinds of tower and enemy. */
#include <stdlib.h>
#include <string.h>

#include "shared/base/asset.h"
#include "shared/base/spelling.h"
#include "shared/modes/village/level_parts.h"

enum {
    PRICE_MAX = 99999,
    STRENGTH_MAX = 100000, /* of damage, health and armour */
    SPLASH_MAX = 64,
    SPEED_MAX = 240,
};

static const double SHORTEST_SECONDS = 0.05; /* of a reload or a flight */

static const char *const tower_looks[TOWER_LOOK_COUNT] = {"sling", "catapult", "tar"};
static const char *const enemy_looks[ENEMY_LOOK_COUNT] = {"goblin", "orc", "raptor", "mammoth",
                                                          "pterodactyl"};

static bool read_name(JsonPlace entry, const char *const *keys, char name[NAME_SIZE],
                      Error *error) {
    JsonPlace place = json_key(entry, "name");
    char whole[NAME_SIZE + 4] = "";
    if (!json_check_object(entry, keys, error) || !json_require(place, error) ||
        !json_get_text(place, whole, sizeof whole, NAME_MAX_LETTERS + 1, error)) {
        return false;
    }
    /* It is not cut to fit, since waves have to spell it out. */
    text_clean(name, NAME_SIZE, whole, NAME_MAX_LETTERS);
    return (name[0] && strcmp(name, whole) == 0) ||
           json_fail(place, error, "expected a name of 1 to %d letters", NAME_MAX_LETTERS);
}

/* The towers or the enemies of a level, while a list in its file changes them and adds to them. */
typedef struct {
    const char *noun;
    int capacity;
    int count;
    int inherited; /* how many there were before the list */
    const char *names[ENEMY_KIND_CAPACITY];
    bool listed[ENEMY_KIND_CAPACITY];
} KindNames;

_Static_assert(TOWER_KIND_CAPACITY <= ENEMY_KIND_CAPACITY, "KindNames must hold either");

/* Finds the kind that an entry is about. A new one gets the index `count`. */
static bool find_kind(JsonPlace entry, const char *name, KindNames *kinds, int *index,
                      Error *error) {
    *index = 0;
    while (*index < kinds->count && !text_matches(name, kinds->names[*index])) {
        (*index)++;
    }
    if (*index == kinds->capacity) {
        return json_fail(entry, error, "a map may have %d kinds of %s in all", *index, kinds->noun);
    }
    JsonPlace place = json_key(entry, "name");
    const char *meant = spelling_nearest(name, kinds->names, kinds->inherited);
    bool numbered = strpbrk(name, "0123456789"); /* "orc 2" is no slip */
    if (*index == kinds->count && meant && !numbered) {
        json_warn(place, "\"%s\" adds a new %s; to change the standard one, write \"%s\"", name,
                  kinds->noun, meant);
    } else if (kinds->listed[*index]) {
        json_warn(place, "\"%s\" is listed twice, so this changes the first and adds no %s", name,
                  kinds->noun);
    }
    kinds->listed[*index] = true;
    return true;
}

static bool read_tint(JsonPlace place, int32_t *tint, Error *error) {
    if (!place.value) {
        return true;
    }
    char text[sizeof "#rrggbb"];
    if (!json_is_string(place.value) ||
        !text_trim(text, sizeof text, json_string_value(place.value)) || text[0] != '#' ||
        strspn(text + 1, "0123456789abcdefABCDEF") != strlen("rrggbb")) {
        return json_fail(place, error, "expected a colour such as \"#ff8040\"");
    }
    *tint = (int32_t)strtol(text + 1, NULL, 16);
    return true;
}

static json_t *write_tint(int32_t tint) {
    return json_sprintf("#%06x", (unsigned)tint);
}

static bool read_tower_level(JsonPlace place, TowerLevel *level, Error *error) {
    static const char *const keys[] = {"cost",   "damage", "range",     "reload",
                                       "splash", "slow",   "slow_time", NULL};
    return json_require(place, error) && json_check_object(place, keys, error) &&
           json_get_int(json_key(place, "cost"), 0, PRICE_MAX, &level->cost, error) &&
           json_get_int(json_key(place, "damage"), 0, STRENGTH_MAX, &level->damage, error) &&
           json_get_int(json_key(place, "range"), TILE_SIZE, SCREEN_WIDTH, &level->range, error) &&
           json_get_int(json_key(place, "splash"), 0, SPLASH_MAX, &level->splash, error) &&
           json_get_int(json_key(place, "slow"), 0, SLOW_MAX, &level->slow, error) &&
           village_read_seconds(json_key(place, "reload"), SHORTEST_SECONDS, EFFECT_MAX_SECONDS,
                                &level->reload, error) &&
           village_read_seconds(json_key(place, "slow_time"), 0, EFFECT_MAX_SECONDS,
                                &level->slow_time, error);
}

/* A level that the kind did not have starts out like the one below it. One that it had, and that
 * the list stops short of, stays as it was. */
static bool read_tower_levels(JsonPlace list, TowerKind *kind, Error *error) {
    static const TowerLevel plain = {
        .cost = 50, .damage = 10, .range = 48, .reload = {1000, 0}, .slow_time = {2000, 0}};
    int known = kind->level_count;
    int listed = 0;
    bool good = (known > 0 || json_require(list, error)) &&
                json_get_count(list, 1, TOWER_LEVELS, &listed, error);
    for (int i = 0; good && i < listed; i++) {
        if (i >= known) {
            kind->levels[i] = i > 0 ? kind->levels[i - 1] : plain;
        }
        good = read_tower_level(json_item(list, i), &kind->levels[i], error);
    }
    kind->level_count = listed > known ? listed : known;
    return good;
}

/* A tower has one shot in the air at a time. */
static void fit_flight_to_reloads(JsonPlace flight, TowerKind *kind) {
    Duration wanted = kind->flight;
    for (int i = 0; i < kind->level_count; i++) {
        if (kind->levels[i].reload.milliseconds < kind->flight.milliseconds) {
            kind->flight = kind->levels[i].reload;
        }
    }
    if (flight.value && kind->flight.milliseconds < wanted.milliseconds) {
        json_warn(flight, "%g is cut to %g, the shortest reload", village_seconds(wanted),
                  village_seconds(kind->flight));
    }
}

static bool read_tower(JsonPlace place, VillageLevel *level, KindNames *kinds, Error *error) {
    static const char *const keys[] = {"name",   "look",   "tint", "hits_fliers",
                                       "flight", "levels", NULL};
    TowerKind fresh = {.tint = NO_TINT, .flight.milliseconds = 300};
    int index = 0;
    if (!read_name(place, keys, fresh.name, error) ||
        !find_kind(place, fresh.name, kinds, &index, error)) {
        return false;
    }
    if (index == level->tower_kind_count) {
        level->tower_kinds[level->tower_kind_count++] = fresh;
        kinds->names[kinds->count++] = level->tower_kinds[index].name;
    }
    TowerKind *kind = &level->tower_kinds[index];
    int look = (int)kind->look;
    bool good =
        json_get_choice(json_key(place, "look"), tower_looks, TOWER_LOOK_COUNT, &look, error) &&
        read_tint(json_key(place, "tint"), &kind->tint, error) &&
        json_get_bool(json_key(place, "hits_fliers"), &kind->hits_fliers, error) &&
        village_read_seconds(json_key(place, "flight"), SHORTEST_SECONDS, EFFECT_MAX_SECONDS,
                             &kind->flight, error) &&
        read_tower_levels(json_key(place, "levels"), kind, error);
    kind->look = (TowerLook)look;
    fit_flight_to_reloads(json_key(place, "flight"), kind);
    return good;
}

static bool read_enemy(JsonPlace place, VillageLevel *level, KindNames *kinds, Error *error) {
    static const char *const keys[] = {"name",   "look",   "tint",  "health", "speed",
                                       "armour", "bounty", "lives", "flies",  NULL};
    EnemyKind fresh = {.tint = NO_TINT, .health = 40, .speed = 24, .bounty = 5, .lives = 1};
    int index = 0;
    if (!read_name(place, keys, fresh.name, error) ||
        !find_kind(place, fresh.name, kinds, &index, error)) {
        return false;
    }
    if (index == level->enemy_kind_count) {
        level->enemy_kinds[level->enemy_kind_count++] = fresh;
        kinds->names[kinds->count++] = level->enemy_kinds[index].name;
    }
    EnemyKind *kind = &level->enemy_kinds[index];
    int look = (int)kind->look;
    bool good =
        json_get_choice(json_key(place, "look"), enemy_looks, ENEMY_LOOK_COUNT, &look, error) &&
        read_tint(json_key(place, "tint"), &kind->tint, error) &&
        json_get_int(json_key(place, "health"), 1, STRENGTH_MAX, &kind->health, error) &&
        json_get_int(json_key(place, "speed"), 1, SPEED_MAX, &kind->speed, error) &&
        json_get_int(json_key(place, "armour"), 0, STRENGTH_MAX, &kind->armour, error) &&
        json_get_int(json_key(place, "bounty"), 0, PRICE_MAX, &kind->bounty, error) &&
        json_get_int(json_key(place, "lives"), 0, LIVES_MAX, &kind->lives, error) &&
        json_get_bool(json_key(place, "flies"), &kind->flies, error);
    kind->look = (EnemyLook)look;
    return good;
}

bool village_read_kinds(JsonPlace top, VillageLevel *level, Error *error) {
    JsonPlace towers = json_key(top, "towers");
    JsonPlace enemies = json_key(top, "enemies");
    int tower_count = 0;
    int enemy_count = 0;
    /* With no kinds yet, each list has to give at least one. */
    bool bare = level->tower_kind_count == 0;
    bool good = (!bare || (json_require(towers, error) && json_require(enemies, error))) &&
                json_get_count(towers, bare, TOWER_KIND_CAPACITY, &tower_count, error) &&
                json_get_count(enemies, bare, ENEMY_KIND_CAPACITY, &enemy_count, error);
    KindNames kinds = {
        .noun = "tower", .capacity = TOWER_KIND_CAPACITY, .inherited = level->tower_kind_count};
    for (; kinds.count < kinds.inherited; kinds.count++) {
        kinds.names[kinds.count] = level->tower_kinds[kinds.count].name;
    }
    for (int i = 0; good && i < tower_count; i++) {
        good = read_tower(json_item(towers, i), level, &kinds, error);
    }
    kinds = (KindNames){
        .noun = "enemy", .capacity = ENEMY_KIND_CAPACITY, .inherited = level->enemy_kind_count};
    for (; kinds.count < kinds.inherited; kinds.count++) {
        kinds.names[kinds.count] = level->enemy_kinds[kinds.count].name;
    }
    for (int i = 0; good && i < enemy_count; i++) {
        good = read_enemy(json_item(enemies, i), level, &kinds, error);
    }
    return good;
}

bool village_read_standard_kinds(VillageLevel *level, Error *error) {
    extern const AssetList village_assets; /* assets/village */
    const Asset *file = &village_assets.files[0];
    json_t *document = json_read_bytes(file->bytes, file->size, file->name, error);
    bool good = document && village_read_kinds(json_top(document, file->name), level, error);
    json_decref(document);
    return good;
}

static json_t *write_tower(const TowerKind *kind) {
    json_t *levels = json_array();
    for (const TowerLevel *at = kind->levels; at < kind->levels + kind->level_count; at++) {
        json_array_append_new(levels,
                              json_pack("{si si si sf si si sf}", "cost", at->cost, "damage",
                                        at->damage, "range", at->range, "reload",
                                        village_seconds(at->reload), "splash", at->splash, "slow",
                                        at->slow, "slow_time", village_seconds(at->slow_time)));
    }
    return json_pack("{ss ss so sb sf so}", "name", kind->name, "look", tower_looks[kind->look],
                     "tint", write_tint(kind->tint), "hits_fliers", kind->hits_fliers, "flight",
                     village_seconds(kind->flight), "levels", levels);
}

static json_t *write_enemy(const EnemyKind *kind) {
    return json_pack("{ss ss so si si si si si sb}", "name", kind->name, "look",
                     enemy_looks[kind->look], "tint", write_tint(kind->tint), "health",
                     kind->health, "speed", kind->speed, "armour", kind->armour, "bounty",
                     kind->bounty, "lives", kind->lives, "flies", kind->flies);
}

void village_write_kinds(const VillageLevel *level, json_t *object) {
    json_t *towers = json_array();
    for (int i = 0; i < level->tower_kind_count; i++) {
        json_array_append_new(towers, write_tower(&level->tower_kinds[i]));
    }
    json_t *enemies = json_array();
    for (int i = 0; i < level->enemy_kind_count; i++) {
        json_array_append_new(enemies, write_enemy(&level->enemy_kinds[i]));
    }
    json_object_set_new(object, "towers", towers);
    json_object_set_new(object, "enemies", enemies);
}
