#include "shared/modes/village/grid.h"

#include <string.h>

#include "shared/base/numbers.h"
#include "shared/modes/village/query.h"
#include "shared/modes/village/route.h"

/* The outer cells also hold whatever is beyond the map. */
static int column_of(int32_t x) {
    return clamp_int(x / GRID_CELL_SIZE, 0, GRID_COLUMNS - 1);
}

static int row_of(int32_t y) {
    return clamp_int(y / GRID_CELL_SIZE, 0, GRID_ROWS - 1);
}

void grid_build(Grid *grid, const VillageWorld *world, const VillageLevel *level) {
    grid->world = world;
    grid->level = level;
    grid->bearer_count = grid->best_shield = 0;
    memset(grid->first, 0, sizeof grid->first);
    for (int slot = 0; slot < world->enemy_end; slot++) {
        if (world->enemies[slot].health) {
            Vector at =
                village_enemy_position(world, level, &world->enemies[slot], village_time(world));
            uint16_t *first = &grid->first[row_of(at.y)][column_of(at.x)];
            grid->positions[slot] = at;
            grid->next[slot] = *first;
            *first = (uint16_t)(slot + 1);
            int32_t shield = village_enemy_kind(level, world->enemies[slot].kind)->shields;
            if (shield) {
                grid->bearers[grid->bearer_count++] = (uint16_t)slot;
                grid->best_shield = max_int(grid->best_shield, shield);
            }
        }
    }
}

int grid_gather(const Grid *grid, Vector centre, int32_t radius, bool fliers_too,
                uint16_t slots[ENEMY_CAPACITY]) {
    int left = column_of(centre.x - radius);
    int right = column_of(centre.x + radius);
    int bottom = row_of(centre.y + radius);
    int count = 0;
    for (int row = row_of(centre.y - radius); row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            for (int link = grid->first[row][column]; link; link = grid->next[link - 1]) {
                const Enemy *enemy = &grid->world->enemies[link - 1];
                if (is_within(grid->positions[link - 1], centre, radius) && enemy->health &&
                    (fliers_too || !village_enemy_kind(grid->level, enemy->kind)->flies)) {
                    slots[count++] = (uint16_t)(link - 1);
                }
            }
        }
    }
    return count;
}

/* How long it has been in range, at its own pace. That takes no memory of when it came in. */
static int64_t time_in_range(const Grid *grid, const Enemy *enemy, Vector centre, int32_t range) {
    const VillageWorld *world = grid->world;
    int32_t distance = village_enemy_distance(world, grid->level, enemy, village_time(world));
    int32_t inside =
        route_length_inside(village_enemy_route(grid->level, enemy), distance, centre, range);
    return inside / village_enemy_speed(world, village_enemy_kind(grid->level, enemy->kind));
}

/* The higher, the better a target. */
static int64_t appeal(const Grid *grid, int slot, Aim aim, Vector centre, int32_t range) {
    const Enemy *enemy = &grid->world->enemies[slot];
    switch (aim) {
    case AIM_NEAREST:
        return -distance_squared(grid->positions[slot], centre);
    case AIM_WEAKEST:
        return -enemy->health;
    case AIM_STRONGEST:
        return enemy->health;
    default:
        return time_in_range(grid, enemy, centre, range);
    }
}

int grid_choose_target(const Grid *grid, Tile from, int32_t pixels, bool fliers_too, Aim aim) {
    Vector centre = tile_centre(from);
    int32_t range = pixels * SUBPIXELS;
    uint16_t slots[ENEMY_CAPACITY];
    int count = grid_gather(grid, centre, range, fliers_too, slots);
    int best = -1;
    int64_t best_appeal = INT64_MIN;
    for (int i = 0; i < count; i++) {
        int64_t value = appeal(grid, slots[i], aim, centre, range);
        if (value > best_appeal || (value == best_appeal && slots[i] < best)) {
            best = slots[i];
            best_appeal = value;
        }
    }
    return best;
}
