/* Towers fire, and their shots come down. */
#include "shared/modes/village/grid.h"
#include "shared/modes/village/route.h"
#include "shared/modes/village/step.h"

enum {
    /* A shot without splash still hits a target that was slowed a little while it flew. */
    HIT_RADIUS = 12 * SUBPIXELS
};

static void land(const VillageStep *step, const Grid *grid, int slot) {
    const Tower *tower = &step->world->towers[slot];
    const TowerKind *kind = village_tower_kind(step->level, tower->kind);
    const TowerLevel *weapon = village_tower_level(step->level, tower);
    Vector at = {tower->shot.x * SUBPIXELS, tower->shot.y * SUBPIXELS};
    village_emit(step, (EventKind)(EVENT_SLING_IMPACT + kind->look), tower->owner, slot, at,
                 weapon->splash);
    uint16_t near[ENEMY_CAPACITY];
    int32_t radius = weapon->splash ? weapon->splash * SUBPIXELS : HIT_RADIUS;
    int count = grid_gather(grid, at, radius, kind->hits_fliers, near);
    for (int i = 0; i < count; i++) {
        if (weapon->splash || near[i] == tower->shot.target) {
            enemies_strike(step, near[i], tower->owner, weapon);
        }
    }
}

/* Aims at where the target will be when the shot comes down. */
static void fire(const VillageStep *step, const Grid *grid, int slot) {
    VillageWorld *world = step->world;
    Tower *tower = &world->towers[slot];
    int target = grid_choose_target(grid, tower);
    if (target < 0) {
        return;
    }
    const TowerKind *kind = village_tower_kind(step->level, tower->kind);
    Vector at = village_enemy_position(world, step->level, &world->enemies[target],
                                       world->tick + kind->flight.ticks);
    tower->shot = (TowerShot){world->tick, target, at.x / SUBPIXELS, at.y / SUBPIXELS};
    village_emit(step, (EventKind)(EVENT_SLING_SHOT + kind->look), tower->owner, slot,
                 tile_centre(tower->tile), tower->level);
}

void towers_step(const VillageStep *step) {
    const VillageWorld *world = step->world;
    Grid grid;
    bool built = false; /* many ticks need no grid */
    for (int slot = 0; slot < TOWER_CAPACITY; slot++) {
        const Tower *tower = &world->towers[slot];
        if (!tower->level) {
            continue;
        }
        int32_t age = tower->shot.tick ? world->tick - tower->shot.tick : INT32_MAX;
        bool lands = age == village_tower_kind(step->level, tower->kind)->flight.ticks;
        bool ready = world->enemy_end > 0 && world->phase != PHASE_ROUND_OVER &&
                     age >= village_tower_level(step->level, tower)->reload.ticks;
        if ((lands || ready) && !built) {
            grid_build(&grid, world, step->level);
            built = true;
        }
        if (lands) {
            land(step, &grid, slot);
        }
        if (ready) {
            fire(step, &grid, slot);
        }
    }
}
