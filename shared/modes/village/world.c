#include "shared/modes/village/world.h"

enum {
    /* Something may be set for as late as the longest wait after the last tick, at double speed. */
    TICK_MAX = 2 * MATCH_MAX_TICKS + WAIT_MAX_SECONDS * TICKS_PER_SECOND,
    /* The longest route, and as far again for a slowing that would end beyond it. */
    DISTANCE_MAX = 2 * WAYPOINT_CAPACITY * SCREEN_WIDTH * SUBPIXELS,
};

static const Field tile_rows[] = {
    FIELD(Tile, column, 0, MAP_COLUMNS - 1),
    FIELD(Tile, row, 0, MAP_ROWS - 1),
};
static const FieldTable tile_fields = FIELD_TABLE(Tile, tile_rows);

static const Field statistics_rows[] = {
    FIELD(VillagerStatistics, damage, 0, TALLY_MAX),
    FIELD(VillagerStatistics, kills, 0, TALLY_MAX),
    FIELD(VillagerStatistics, earned, 0, TALLY_MAX),
    FIELD(VillagerStatistics, built, 0, TALLY_MAX),
    FIELD(VillagerStatistics, upgrades, 0, TALLY_MAX),
};
static const FieldTable statistics_fields = FIELD_TABLE(VillagerStatistics, statistics_rows);

static const Field shot_rows[] = {
    FIELD(TowerShot, tick, 0, TICK_MAX),
    FIELD(TowerShot, target, 0, ENEMY_CAPACITY - 1),
    FIELD(TowerShot, x, -TILE_SIZE, SCREEN_WIDTH + TILE_SIZE),
    FIELD(TowerShot, y, -TILE_SIZE, SCREEN_HEIGHT + TILE_SIZE),
};
static const FieldTable shot_fields = FIELD_TABLE(TowerShot, shot_rows);

static const Field villager_rows[] = {
    FIELD(Villager, held, 0, INPUT_BUTTONS),
    FIELD_STRUCT(Villager, tile, Tile, tile_fields),
    FIELD_STRUCT(Villager, from, Tile, tile_fields),
    FIELD(Villager, step_tick, 0, MATCH_MAX_TICKS),
    FIELD(Villager, repeat_tick, 0, TICK_MAX),
    FIELD(Villager, facing, -1, 1),
    FIELD(Villager, picking, 0, PICKER_BRANCHES),
    FIELD(Villager, choice, 0, TOWER_KIND_CAPACITY - 1),
    FIELD(Villager, branch, 0, BRANCH_COUNT - 1),
    FIELD(Villager, refusal, 0, REFUSAL_COUNT - 1),
    FIELD(Villager, refusal_tick, 0, MATCH_MAX_TICKS),
    FIELD(Villager, voted, 0, 1),
    FIELD(Villager, hurries, 0, 1),
    FIELD_STRUCT(Villager, stone, TowerShot, shot_fields),
    FIELD(Villager, money, 0, MONEY_MAX),
    FIELD(Villager, score, 0, TALLY_MAX),
    FIELD_STRUCT(Villager, statistics, VillagerStatistics, statistics_fields),
    FIELD(Villager, present, 0, 1),
    FIELD(Villager, played, 0, 1),
    FIELD(Villager, look, 0, LOOK_COUNT - 1),
};
static const FieldTable villager_fields = FIELD_TABLE(Villager, villager_rows);

static const Field tower_rows[] = {
    FIELD(Tower, level, 0, TOWER_LEVELS),      FIELD(Tower, kind, 0, TOWER_KIND_CAPACITY - 1),
    FIELD(Tower, owner, 0, SEAT_COUNT - 1),    FIELD_STRUCT(Tower, tile, Tile, tile_fields),
    FIELD(Tower, aim, 0, AIM_COUNT - 1),       FIELD_STRUCT(Tower, shot, TowerShot, shot_fields),
    FIELD(Tower, branch, 0, BRANCH_COUNT - 1),
};
static const FieldTable tower_fields = FIELD_TABLE(Tower, tower_rows);

static const Field enemy_rows[] = {
    FIELD(Enemy, health, 0, HEALTH_MAX),      FIELD(Enemy, credit, 0, TALLY_MAX),
    FIELD(Enemy, tick, 0, TICK_MAX),          FIELD(Enemy, distance, 0, DISTANCE_MAX),
    FIELD(Enemy, slow, 0, SLOW_MAX),          FIELD(Enemy, kind, 0, ENEMY_KIND_CAPACITY - 1),
    FIELD(Enemy, path, 0, PATH_CAPACITY - 1),
};
static const FieldTable enemy_fields = FIELD_TABLE(Enemy, enemy_rows);

static const Field coin_rows[] = {
    FIELD(Coin, lying, 0, 1),
    FIELD(Coin, seat, 0, SEAT_COUNT - 1),
    FIELD(Coin, x, 0, SCREEN_WIDTH),
    FIELD(Coin, y, 0, SCREEN_HEIGHT),
};
static const FieldTable coin_fields = FIELD_TABLE(Coin, coin_rows);

static const Field pup_rows[] = {
    FIELD(VillagePup, errand, 0, PUP_CARRIES),
    FIELD(VillagePup, coin, 0, COIN_CAPACITY - 1),
    FIELD(VillagePup, seat, 0, SEAT_COUNT - 1),
    FIELD(VillagePup, from_x, -SCREEN_WIDTH, SCREEN_WIDTH),
    FIELD(VillagePup, from_y, -SCREEN_HEIGHT, SCREEN_HEIGHT),
    FIELD(VillagePup, to_x, -SCREEN_WIDTH, SCREEN_WIDTH),
    FIELD(VillagePup, to_y, -SCREEN_HEIGHT, SCREEN_HEIGHT),
    FIELD(VillagePup, tick, 0, TICK_MAX),
};
static const FieldTable pup_fields = FIELD_TABLE(VillagePup, pup_rows);

static const Field world_rows[] = {
    FIELD(VillageWorld, tick, 0, MATCH_MAX_TICKS),
    FIELD(VillageWorld, phase, 0, PHASE_MATCH_OVER),
    FIELD(VillageWorld, phase_tick, 0, MATCH_MAX_TICKS),
    FIELD(VillageWorld, lives, 0, LIVES_MAX),
    FIELD(VillageWorld, wave, 0, ENDLESS_LAST_WAVE),
    FIELD(VillageWorld, waiting, 0, 1),
    FIELD(VillageWorld, due_tick, 0, TICK_MAX),
    FIELD(VillageWorld, spawn, 0, SPAWN_CAPACITY),
    FIELD(VillageWorld, sent, 0, SPAWN_COUNT_MAX),
    FIELD(VillageWorld, next_path, 0, PATH_CAPACITY - 1),
    FIELD(VillageWorld, enemy_end, 0, ENEMY_CAPACITY),
    FIELD(VillageWorld, won, 0, 1),
    FIELD(VillageWorld, forfeit, 0, 1),
    FIELD(VillageWorld, gentle, 0, 1),
    FIELD(VillageWorld, seed, 0, INT32_MAX),
    FIELD_STRUCT(VillageWorld, players, Villager, villager_fields),
    FIELD_STRUCT(VillageWorld, towers, Tower, tower_fields),
    FIELD_STRUCT(VillageWorld, enemies, Enemy, enemy_fields),
    FIELD_STRUCT(VillageWorld, given_seed, StoredSeed, stored_seed_fields),
    FIELD(VillageWorld, gained, 0, MATCH_MAX_TICKS),
    FIELD(VillageWorld, endless, 0, 1),
    FIELD_STRUCT(VillageWorld, coins, Coin, coin_fields),
    FIELD_STRUCT(VillageWorld, pup, VillagePup, pup_fields),
};
const FieldTable village_fields = FIELD_TABLE(VillageWorld, world_rows);
