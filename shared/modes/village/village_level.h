/* A Village map, with its towers, enemies and waves. docs/village-levels.md has every key.
 *
 *     {"kind": "village", "name": "Meadow", "theme": "meadow",
 *      "lives": 20, "money": 100, "wave_pay": 20, "build_time": 10, "toughening": 0,
 *      "village": [9, 6],
 *      "paths": [[[0, 4], [5, 4], [5, 7], [9, 7]], [[14, 14], [14, 6], [10, 6]]],
 *      "trees": [[2, 9], [16, 2, 3, 2]], "rocks": [[7, 10]], "water": [[0, 11, 4, 2]],
 *      "waves": [{"wave": 1, "spawns": [{"enemyType": "goblin", "count": 8, "interval": 1.0}],
 *                 "delayBeforeNextWave": 10.0}],
 *      "towers": [], "enemies": [{"name": "chief", "look": "orc", "health": 900}]}
 *
 * Places are [column, row], and scenery may add a width and a height. A path starts on the map's
 * edge, runs along rows and columns, and ends on one of the village's four tiles. `towers` and
 * `enemies` add to those of assets/village/kinds.json, or change the one of the same name. */
#pragma once

#include "shared/base/json.h"
#include "shared/base/text.h"
#include "shared/rules/level.h"
#include "shared/rules/mask.h"
#include "shared/rules/units.h"

enum {
    TILE_SIZE = 16, /* pixels */
    MAP_COLUMNS = SCREEN_WIDTH / TILE_SIZE,
    MAP_ROWS = SCREEN_HEIGHT / TILE_SIZE,
    /* The HUD covers the other rows, so players and towers keep to these. */
    FIRST_OPEN_ROW = 2,
    LAST_OPEN_ROW = 12,
    VILLAGE_TILES = 2, /* along each side */

    PATH_CAPACITY = 8,
    WAYPOINT_CAPACITY = 32,
    TOWER_KIND_CAPACITY = 8,
    TOWER_LEVELS = 3,
    BRANCH_COUNT = 2,
    ENEMY_KIND_CAPACITY = 16,
    WAVE_CAPACITY = 99,
    SPAWN_CAPACITY = 16, /* in one wave */

    FIRST_ENEMY_FIGURE = TOWER_KIND_CAPACITY, /* among its pictures, the towers come first */

    SPAWN_COUNT_MAX = 10000,
    LIVES_MAX = 999,
    MONEY_MAX = 999999,
    HEALTH_MAX = 1000000,
    SLOW_MAX = 90, /* percent */
    WAIT_MAX_SECONDS = 600,
    EFFECT_MAX_SECONDS = 10, /* of a reload, a flight or a slowing */
    EFFECT_MAX_TICKS = EFFECT_MAX_SECONDS * TICKS_PER_SECOND,
    STONE_FLIGHT_TICKS = 12,
    NO_TINT = 0xffffff,
    HEADING_UNIT = 4096,
};

typedef enum {
    VILLAGE_THEME_MEADOW,
    VILLAGE_THEME_SNOW,
    VILLAGE_THEME_ASH,
    VILLAGE_THEME_COUNT
} VillageTheme;

typedef enum {
    TILE_GROUND, /* the only kind to build on */
    TILE_PATH,
    TILE_VILLAGE,
    TILE_TREE,
    TILE_ROCK,
    TILE_WATER,
    TILE_KIND_COUNT
} TileKind;

/* How a tower and its shots look and sound. */
typedef enum {
    TOWER_LOOK_SLING,
    TOWER_LOOK_CATAPULT,
    TOWER_LOOK_TAR,
    TOWER_LOOK_FIRE,
    TOWER_LOOK_DRUM,
    TOWER_LOOK_COUNT
} TowerLook;

typedef enum {
    ENEMY_LOOK_GOBLIN,
    ENEMY_LOOK_ORC,
    ENEMY_LOOK_RAPTOR,
    ENEMY_LOOK_MAMMOTH,
    ENEMY_LOOK_PTERODACTYL,
    ENEMY_LOOK_SHAMAN,
    ENEMY_LOOK_TORTOISE,
    ENEMY_LOOK_BLOB,
    ENEMY_LOOK_BLOBLING,
    ENEMY_LOOK_COUNT
} EnemyLook;

typedef struct {
    int32_t column, row;
} Tile;

/* A time from a file: as it was written, so that it can be written again, and as it is played. */
typedef struct {
    int32_t milliseconds, ticks;
} Duration;

typedef struct {
    int32_t cost; /* to build, or to upgrade from the level below */
    int32_t damage;
    int32_t range;  /* pixels */
    int32_t splash; /* radius in pixels, or 0 to hit only the target */
    int32_t slow;   /* percent of its speed that an enemy loses, for `slow_time` */
    Duration reload, slow_time;
    int32_t burn; /* twice a second for `burn_time`, to all in the fire that a shot leaves */
    Duration burn_time;
    int32_t haste; /* percent by which the other towers in range shoot more often */
} TowerLevel;

typedef struct {
    char name[NAME_SIZE];
    TowerLook look;
    int32_t tint; /* 0xRRGGBB to multiply the look's colours by */
    bool hits_fliers;
    Duration flight; /* of a shot; no longer than any reload, so a tower has one in the air */
    int level_count;
    TowerLevel levels[TOWER_LEVELS];
    /* The last upgrade may be a choice: between the last of `levels` and `second_branch`. */
    bool branches;
    char branch_names[BRANCH_COUNT][NAME_SIZE];
    TowerLevel second_branch;
} TowerKind;

typedef struct {
    char name[NAME_SIZE];
    EnemyLook look;
    int32_t tint;
    int32_t health; /* in the first wave */
    int32_t speed;  /* pixels a second */
    int32_t armour; /* taken off each hit, which still does 1 */
    int32_t bounty;
    int32_t lives; /* that its arrival costs */
    bool flies;
    int32_t aura;    /* pixels, within which it heals and shields the others */
    int32_t heals;   /* health a second, in the first wave */
    int32_t shields; /* percent taken off each hit */
    int32_t splits;  /* how many of the kind `splits_into` it leaves when it falls */
    int splits_into;
} EnemyKind;

/* What the cavemen throw. On a map without them `damage` is 0. */
typedef struct {
    int32_t damage; /* in the first wave */
    int32_t range;
    Duration reload;
    int32_t coin; /* dropped by an enemy that falls within `range` of a caveman */
} Stones;

/* The spawns of a wave follow one another, and their enemies take the paths in turn. */
typedef struct {
    int kind; /* of enemy */
    int32_t count;
    Duration interval; /* after each */
} Spawn;

typedef struct {
    int spawn_count;
    Spawn spawns[SPAWN_CAPACITY];
    Duration delay; /* from its last enemy's end to the next wave */
} Wave;

/* A straight stretch of a route, in subpixels. */
typedef struct {
    Vector from;
    Vector heading; /* HEADING_UNIT long */
    int32_t start;  /* how far along the route `from` is */
} Leg;

/* The line that enemies follow, from a tile outside the map to the village. */
typedef struct {
    int leg_count;
    Leg legs[WAYPOINT_CAPACITY];
    int32_t length;
} Route;

typedef struct {
    int waypoint_count;
    Tile waypoints[WAYPOINT_CAPACITY];
    Route walk, flight;
} Path;

typedef struct {
    VillageTheme theme;
    int32_t lives;
    int32_t money, wave_pay; /* for each seat; a lone player gets both shares */
    int32_t toughening;      /* percent of their first health that enemies gain with each wave */
    Duration build_time;     /* before the first wave */
    Tile village;            /* its top left tile */
    Tile starts[SEAT_COUNT];
    Stones stones;
    uint8_t tiles[MAP_ROWS][MAP_COLUMNS]; /* TileKind */
    /* Each of these counts is at least 1. */
    int path_count, tower_kind_count, enemy_kind_count, wave_count;
    Path paths[PATH_CAPACITY];
    TowerKind tower_kinds[TOWER_KIND_CAPACITY];
    EnemyKind enemy_kinds[ENEMY_KIND_CAPACITY];
    Wave waves[WAVE_CAPACITY];
} VillageLevel;

extern const LevelKind village_level_kind;

static inline const VillageLevel *village_level(const Level *level) {
    return level->data;
}

/* Its levels in order, and then its second branch if it has one. */
static inline const TowerLevel *village_nth_level(const TowerKind *kind, int n) {
    return n < kind->level_count ? &kind->levels[n] : &kind->second_branch;
}

static inline bool tile_equals(Tile a, Tile b) {
    return a.column == b.column && a.row == b.row;
}

/* In subpixels. Players, towers and walking enemies all stand on the centres of tiles. */
static inline Vector tile_centre(Tile tile) {
    return (Vector){(tile.column * TILE_SIZE + TILE_SIZE / 2) * SUBPIXELS,
                    (tile.row * TILE_SIZE + TILE_SIZE / 2) * SUBPIXELS};
}

/* The tile must be on the map. */
static inline TileKind village_tile_kind(const VillageLevel *level, Tile tile) {
    return (TileKind)level->tiles[tile.row][tile.column];
}

/* In subpixels. */
static inline Vector village_centre(const VillageLevel *level) {
    return (Vector){(level->village.column + VILLAGE_TILES / 2) * TILE_SIZE * SUBPIXELS,
                    (level->village.row + VILLAGE_TILES / 2) * TILE_SIZE * SUBPIXELS};
}
