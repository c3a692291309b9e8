/* Reads the kinds of tower and enemy, and the cavemen's stones. */
#include <stdlib.h>
#include <string.h>

#include "shared/base/asset.h"
#include "shared/base/language.h"
#include "shared/base/spelling.h"
#include "shared/modes/village/level_parts.h"

enum {
    PRICE_MAX = 99999,
    STRENGTH_MAX = 100000, /* of damage, health and armour */
    SPLASH_MAX = 64,
    SPEED_MAX = 240,
    HASTE_MAX = 200,
    SHIELD_MAX = 90,
    SPLITS_MAX = 8,
    DEFAULT_SPLITS = 2,
    DEFAULT_AURA = 32,
    NO_KIND = -1,
};

static const double SHORTEST_SECONDS = 0.05; /* of a reload or a flight */

const char *const village_tower_looks[TOWER_LOOK_COUNT] = {"sling", "catapult", "tar", "fire",
                                                           "drum"};
const char *const village_enemy_looks[ENEMY_LOOK_COUNT] = {
    "goblin", "orc", "raptor", "mammoth", "pterodactyl", "shaman", "tortoise", "blob", "blobling"};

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
    bool towers;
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
        return json_fail(entry, error,
                         kinds->towers ? TRANSLATABLE("a map may have %d kinds of tower in all")
                                       : TRANSLATABLE("a map may have %d kinds of enemy in all"),
                         *index);
    }
    JsonPlace place = json_key(entry, "name");
    const char *meant = spelling_nearest(name, kinds->names, kinds->inherited);
    bool numbered = strpbrk(name, "0123456789"); /* "orc 2" is no slip */
    if (*index == kinds->count && meant && !numbered) {
        json_warn(
            place,
            kinds->towers
                ? TRANSLATABLE("\"%s\" adds a new tower; to change the standard one, write \"%s\"")
                : TRANSLATABLE("\"%s\" adds a new enemy; to change the standard one, write \"%s\""),
            name, meant);
    } else if (kinds->listed[*index]) {
        json_warn(place,
                  kinds->towers
                      ? TRANSLATABLE(
                            "\"%s\" is listed twice, so this changes the first and adds no tower")
                      : TRANSLATABLE(
                            "\"%s\" is listed twice, so this changes the first and adds no enemy"),
                  name);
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

#define TOWER_LEVEL_KEYS                                                                           \
    "cost", "damage", "range", "reload", "splash", "slow", "slow_time", "burn", "burn_time", "haste"

static bool read_strength(JsonPlace place, TowerLevel *level, Error *error) {
    return json_get_int(json_key(place, "burn"), 0, STRENGTH_MAX, &level->burn, error) &&
           json_get_int(json_key(place, "haste"), 0, HASTE_MAX, &level->haste, error) &&
           village_read_seconds(json_key(place, "burn_time"), 0, EFFECT_MAX_SECONDS,
                                &level->burn_time, error) &&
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

static bool read_tower_level(JsonPlace place, TowerLevel *level, Error *error) {
    static const char *const keys[] = {TOWER_LEVEL_KEYS, NULL};
    return json_require(place, error) && json_check_object(place, keys, error) &&
           read_strength(place, level, error);
}

/* Each of the two changes the last level in its own way. An empty list takes the choice away. */
static bool read_branches(JsonPlace list, TowerKind *kind, Error *error) {
    static const char *const keys[] = {"name", TOWER_LEVEL_KEYS, NULL};
    int count = 0;
    if (!list.value || !json_get_count(list, 0, BRANCH_COUNT, &count, error)) {
        return !list.value;
    }
    if (count == 1 || (count > 0 && kind->level_count == 1)) {
        return json_fail(list, error, "expected two branches, on a tower of two levels or more");
    }
    TowerLevel *branches[BRANCH_COUNT] = {&kind->levels[kind->level_count - 1],
                                          &kind->second_branch};
    if (!kind->branches) {
        kind->second_branch = *branches[0];
    }
    kind->branches = count > 0;
    for (int i = 0; kind->branches && i < BRANCH_COUNT; i++) {
        if (!read_name(json_item(list, i), keys, kind->branch_names[i], error) ||
            !read_strength(json_item(list, i), branches[i], error)) {
            return false;
        }
    }
    return true;
}

/* A level that the kind did not have starts out like the one below it. One that it had, and that
 * the list stops short of, stays as it was. */
static bool read_tower_levels(JsonPlace list, TowerKind *kind, Error *error) {
    static const TowerLevel plain = {.cost = 50,
                                     .damage = 10,
                                     .range = 48,
                                     .reload = {1000, 0},
                                     .slow_time = {2000, 0},
                                     .burn_time = {2000, 0}};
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
    for (int i = 0; i < kind->level_count + kind->branches; i++) {
        if (village_nth_level(kind, i)->reload.milliseconds < kind->flight.milliseconds) {
            kind->flight = village_nth_level(kind, i)->reload;
        }
    }
    if (flight.value && kind->flight.milliseconds < wanted.milliseconds) {
        json_warn(flight, "%g is cut to %g, the shortest reload", village_seconds(wanted),
                  village_seconds(kind->flight));
    }
}

static bool read_tower(JsonPlace place, VillageLevel *level, KindNames *kinds, Error *error) {
    static const char *const keys[] = {"name",   "look",   "tint",     "hits_fliers",
                                       "flight", "levels", "branches", NULL};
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
    bool good = json_get_choice(json_key(place, "look"), village_tower_looks, TOWER_LOOK_COUNT,
                                &look, error) &&
                read_tint(json_key(place, "tint"), &kind->tint, error) &&
                json_get_bool(json_key(place, "hits_fliers"), &kind->hits_fliers, error) &&
                village_read_seconds(json_key(place, "flight"), SHORTEST_SECONDS,
                                     EFFECT_MAX_SECONDS, &kind->flight, error) &&
                read_tower_levels(json_key(place, "levels"), kind, error) &&
                read_branches(json_key(place, "branches"), kind, error);
    kind->look = (TowerLook)look;
    fit_flight_to_reloads(json_key(place, "flight"), kind);
    return good;
}

static bool read_enemy(JsonPlace place, VillageLevel *level, KindNames *kinds, Error *error) {
    static const char *const keys[] = {"name",   "look",    "tint",   "health",      "speed",
                                       "armour", "bounty",  "lives",  "flies",       "aura",
                                       "heals",  "shields", "splits", "splits_into", NULL};
    EnemyKind fresh = {.tint = NO_TINT,
                       .health = 40,
                       .speed = 24,
                       .bounty = 5,
                       .lives = 1,
                       .aura = DEFAULT_AURA,
                       .splits_into = NO_KIND};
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
        json_get_choice(json_key(place, "look"), village_enemy_looks, ENEMY_LOOK_COUNT, &look,
                        error) &&
        read_tint(json_key(place, "tint"), &kind->tint, error) &&
        json_get_int(json_key(place, "health"), 1, STRENGTH_MAX, &kind->health, error) &&
        json_get_int(json_key(place, "speed"), 1, SPEED_MAX, &kind->speed, error) &&
        json_get_int(json_key(place, "armour"), 0, STRENGTH_MAX, &kind->armour, error) &&
        json_get_int(json_key(place, "bounty"), 0, PRICE_MAX, &kind->bounty, error) &&
        json_get_int(json_key(place, "lives"), 0, LIVES_MAX, &kind->lives, error) &&
        json_get_int(json_key(place, "aura"), TILE_SIZE, SCREEN_WIDTH, &kind->aura, error) &&
        json_get_int(json_key(place, "heals"), 0, STRENGTH_MAX, &kind->heals, error) &&
        json_get_int(json_key(place, "shields"), 0, SHIELD_MAX, &kind->shields, error) &&
        json_get_bool(json_key(place, "flies"), &kind->flies, error);
    kind->look = (EnemyLook)look;
    return good;
}

/* Comes after all the enemies have been read, since it may name a later one. */
static bool read_split(JsonPlace place, VillageLevel *level, const KindNames *kinds, Error *error) {
    JsonPlace into = json_key(place, "splits_into");
    int index = 0;
    if (!json_get_choice(json_key(place, "name"), kinds->names, kinds->count, &index, error)) {
        return false;
    }
    EnemyKind *kind = &level->enemy_kinds[index];
    kind->splits = into.value && !kind->splits ? DEFAULT_SPLITS : kind->splits;
    if (!json_get_choice(into, kinds->names, kinds->count, &kind->splits_into, error) ||
        !json_get_int(json_key(place, "splits"), 0, SPLITS_MAX, &kind->splits, error)) {
        return false;
    }
    if (kind->splits && kind->splits_into == NO_KIND) {
        return json_require(into, error);
    }
    /* There was no circle before this entry, so any that there is now leads back to it. */
    for (const EnemyKind *young = kind; young->splits;) {
        young = &level->enemy_kinds[young->splits_into];
        if (young == kind) {
            return json_fail(into, error, "\"%s\" would split for ever", kind->name);
        }
    }
    return true;
}

static bool read_stones(JsonPlace place, Stones *stones, Error *error) {
    static const char *const keys[] = {"damage", "range", "reload", "coin", NULL};
    if (place.value && !stones->range) {
        *stones = (Stones){.damage = 5, .range = 40, .reload = {900, 0}, .coin = 1};
    }
    return json_check_object(place, keys, error) &&
           json_get_int(json_key(place, "damage"), 0, STRENGTH_MAX, &stones->damage, error) &&
           json_get_int(json_key(place, "range"), TILE_SIZE, SCREEN_WIDTH, &stones->range, error) &&
           json_get_int(json_key(place, "coin"), 0, PRICE_MAX, &stones->coin, error) &&
           village_read_seconds(json_key(place, "reload"),
                                (double)STONE_FLIGHT_TICKS / TICKS_PER_SECOND, EFFECT_MAX_SECONDS,
                                &stones->reload, error);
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
        .towers = true, .capacity = TOWER_KIND_CAPACITY, .inherited = level->tower_kind_count};
    for (; kinds.count < kinds.inherited; kinds.count++) {
        kinds.names[kinds.count] = level->tower_kinds[kinds.count].name;
    }
    for (int i = 0; good && i < tower_count; i++) {
        good = read_tower(json_item(towers, i), level, &kinds, error);
    }
    kinds = (KindNames){.capacity = ENEMY_KIND_CAPACITY, .inherited = level->enemy_kind_count};
    for (; kinds.count < kinds.inherited; kinds.count++) {
        kinds.names[kinds.count] = level->enemy_kinds[kinds.count].name;
    }
    for (int i = 0; good && i < enemy_count; i++) {
        good = read_enemy(json_item(enemies, i), level, &kinds, error);
    }
    for (int i = 0; good && i < enemy_count; i++) {
        JsonPlace entry = json_item(enemies, i);
        bool says = json_key(entry, "splits").value || json_key(entry, "splits_into").value;
        good = !says || read_split(entry, level, &kinds, error);
    }
    return good && read_stones(json_key(top, "stones"), &level->stones, error);
}

bool village_read_standard_kinds(VillageLevel *level, bool extras, Error *error) {
    extern const AssetList village_assets; /* assets/village */
    const Asset *file = &village_assets.files[0];
    json_t *document = json_read_bytes(file->bytes, file->size, file->name, error);
    JsonPlace top = json_top(document, file->name);
    bool good = document && village_read_kinds(top, level, error) &&
                (!extras || village_read_kinds(json_key(top, "extras"), level, error));
    json_decref(document);
    return good;
}
