/* The shooting of one tick, and what towers and cavemen have in common. */
#include "shared/modes/village/step.h"

enum {
    /* A shot without splash still hits a target that was slowed a little while it flew. */
    HIT_RADIUS = 12 * SUBPIXELS
};

const Grid *combat_grid(Combat *combat) {
    if (!combat->has_grid) {
        grid_build(&combat->grid, combat->step->world, combat->step->level);
        combat->has_grid = true;
    }
    return &combat->grid;
}

TowerShot combat_aim(const VillageStep *step, int target, int32_t ticks) {
    const VillageWorld *world = step->world;
    int32_t now = village_time(world);
    Vector at = village_enemy_position(world, step->level, &world->enemies[target], now + ticks);
    return (TowerShot){now, target, at.x / SUBPIXELS, at.y / SUBPIXELS};
}

static int gather_under(Combat *combat, const TowerShot *shot, const TowerLevel *weapon,
                        bool fliers_too, uint16_t slots[ENEMY_CAPACITY]) {
    int32_t radius = weapon->splash ? weapon->splash * SUBPIXELS : HIT_RADIUS;
    return grid_gather(combat_grid(combat), village_shot_end(shot), radius, fliers_too, slots);
}

void combat_land(Combat *combat, const TowerShot *shot, int seat, const TowerLevel *weapon,
                 bool hits_fliers) {
    uint16_t slots[ENEMY_CAPACITY];
    int count = gather_under(combat, shot, weapon, hits_fliers, slots);
    for (int i = 0; i < count; i++) {
        if (weapon->splash || slots[i] == shot->target) {
            enemies_strike(combat, slots[i], seat, weapon);
        }
    }
}

void combat_burn(Combat *combat, const TowerShot *shot, int seat, const TowerLevel *weapon) {
    uint16_t slots[ENEMY_CAPACITY];
    int count = gather_under(combat, shot, weapon, false, slots);
    for (int i = 0; i < count; i++) {
        enemies_hurt(combat, slots[i], seat, weapon->burn);
    }
}

void combat_step(const VillageStep *step) {
    Combat combat; /* too large to clear on every tick */
    combat.step = step;
    combat.has_grid = false;
    combat.splitter_count = 0;
    towers_step(&combat);
    villagers_throw(&combat);
    abilities_heal(&combat);
    abilities_split(&combat);
}
