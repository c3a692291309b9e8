#include "tests/support/crowd.h"

#include "shared/base/numbers.h"
#include "shared/modes/village/query.h"
#include "shared/rules/random.h"

enum {
    START_TICK = 1000
};

static bool is_near_path(const VillageLevel *level, Tile tile, int reach) {
    for (int row = max_int(tile.row - reach, 0); row <= tile.row + reach && row < MAP_ROWS; row++) {
        for (int column = max_int(tile.column - reach, 0);
             column <= tile.column + reach && column < MAP_COLUMNS; column++) {
            if (level->tiles[row][column] == TILE_PATH) {
                return true;
            }
        }
    }
    return false;
}

static void add_towers(VillageWorld *world, const VillageLevel *level, int count, uint32_t seed) {
    int tiles = MAP_COLUMNS * MAP_ROWS;
    int slot = 0;
    for (int i = 0; i < tiles * MAP_COLUMNS && slot < count; i++) {
        /* A prime stride scatters them. Each time round, they may stand further from a path. */
        int place = (i * 37 + (int)(seed % 1000)) % tiles;
        Tile tile = {place % MAP_COLUMNS, place / MAP_COLUMNS};
        if (is_near_path(level, tile, 1 + i / tiles) &&
            village_site_refusal(world, level, tile) == REFUSAL_NONE) {
            Tower *tower = &world->towers[slot];
            int kind = slot % level->tower_kind_count;
            *tower = (Tower){.level = 1 + slot / 3 % level->tower_kinds[kind].level_count,
                             .kind = kind,
                             .owner = slot % SEAT_COUNT,
                             .tile = tile,
                             .aim = slot % AIM_COUNT};
            /* Each is at its own stage of reloading, with its last shot already down. */
            tower->shot.tick =
                START_TICK - random_between(random_bits(seed, 0, (uint32_t)slot),
                                            level->tower_kinds[kind].flight.ticks,
                                            village_tower_level(level, tower)->reload.ticks);
            slot++;
        }
    }
}

static void add_enemies(VillageWorld *world, const VillageLevel *level, int count, uint32_t seed) {
    for (int slot = 0; slot < count; slot++) {
        Enemy *enemy = &world->enemies[slot];
        enemy->kind = slot % level->enemy_kind_count;
        enemy->path = slot / level->enemy_kind_count % level->path_count;
        enemy->tick = START_TICK;
        const EnemyKind *kind = &level->enemy_kinds[enemy->kind];
        int32_t furthest = village_enemy_route(level, enemy)->length - 1 -
                           CROWD_STEADY_TICKS * village_enemy_speed(world, kind);
        enemy->distance =
            random_between(random_bits(seed, 1, (uint32_t)slot), 0, max_int(furthest, 0));
        enemy->health = random_between(random_bits(seed, 2, (uint32_t)slot), 1, kind->health);
    }
    world->enemy_end = count;
}

void crowd_start(VillageWorld *world, const Level *level, int enemies, int towers, uint32_t seed) {
    village_mode.start(world, level, &(MatchSetup){.seed = seed, .present = {true, true}});
    world->tick = START_TICK;
    world->phase = PHASE_PLAYING;
    world->lives = LIVES_MAX;
    world->wave = 1;
    world->waiting = false;
    world->spawn = SPAWN_CAPACITY;
    add_towers(world, village_level(level), towers, seed);
    add_enemies(world, village_level(level), enemies, seed);
}

void crowd_harden(VillageWorld *world) {
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_end; enemy++) {
        enemy->health = enemy->health ? min_int(enemy->health + HEALTH_MAX / 2, HEALTH_MAX) : 0;
    }
}
