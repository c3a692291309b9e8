/* Where the enemies are during one tick, sorted into cells, so that a tower looks only at those
 * around it. It is scratch: built from the world, and no part of it. */
#pragma once

#include "shared/modes/village/world.h"

enum {
    GRID_CELL_SIZE = 2 * TILE_SIZE * SUBPIXELS,
    GRID_COLUMNS = (MAP_COLUMNS + 1) / 2,
    GRID_ROWS = (MAP_ROWS + 1) / 2,
};

typedef struct {
    const VillageWorld *world;
    const VillageLevel *level;
    /* Each cell is a chain of slots, each stored as 1 more than it is so that 0 ends the chain. */
    uint16_t first[GRID_ROWS][GRID_COLUMNS];
    uint16_t next[ENEMY_CAPACITY];
    Vector positions[ENEMY_CAPACITY];
    int bearer_count; /* of shields */
    uint16_t bearers[ENEMY_CAPACITY];
    int32_t best_shield;
} Grid;

void grid_build(Grid *grid, const VillageWorld *world, const VillageLevel *level);

/* Lists the slots of the enemies within `radius` subpixels that are still alive, and returns how
 * many there are. */
int grid_gather(const Grid *grid, Vector centre, int32_t radius, bool fliers_too,
                uint16_t slots[ENEMY_CAPACITY]);

/* The slot of the enemy to shoot at from a tile, or -1. Of equals it takes the lowest. */
int grid_choose_target(const Grid *grid, Tile from, int32_t pixels, bool fliers_too, Aim aim);
