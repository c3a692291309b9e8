/* Towers fire, their shots come down, and some of those burn on. */
#include "shared/modes/village/step.h"

static const struct {
    EventKind shot, impact;
} EVENTS[TOWER_LOOK_COUNT] = {
    [TOWER_LOOK_SLING] = {EVENT_SLING_SHOT, EVENT_SLING_IMPACT},
    [TOWER_LOOK_CATAPULT] = {EVENT_CATAPULT_SHOT, EVENT_CATAPULT_IMPACT},
    [TOWER_LOOK_TAR] = {EVENT_TAR_SHOT, EVENT_TAR_IMPACT},
    [TOWER_LOOK_FIRE] = {EVENT_FIRE_SHOT, EVENT_FIRE_IMPACT},
    [TOWER_LOOK_DRUM] = {EVENT_SLING_SHOT, EVENT_SLING_IMPACT},
};

static void work(Combat *combat, int slot, int32_t haste) {
    const VillageStep *step = combat->step;
    const VillageWorld *world = step->world;
    Tower *tower = &step->world->towers[slot];
    const TowerKind *kind = village_tower_kind(step->level, tower->kind);
    const TowerLevel *weapon = village_tower_level(step->level, tower);
    int32_t age = village_shot_age(&tower->shot, village_time(world));
    if (age == kind->flight.ticks) {
        village_emit(step, EVENTS[kind->look].impact, tower->owner, slot,
                     village_shot_end(&tower->shot), weapon->splash);
        combat_land(combat, &tower->shot, tower->owner, weapon, kind->hits_fliers);
    }
    if (weapon->burn && village_shot_is_burning(step->level, tower, village_time(world)) &&
        (age - kind->flight.ticks) % BURN_TICKS == 0) {
        combat_burn(combat, &tower->shot, tower->owner, weapon);
    }
    /* However it is hastened, it has one shot in the air at a time. */
    if (age < kind->flight.ticks || age < village_reload_ticks(weapon, haste) ||
        world->enemy_end == 0 || world->phase == PHASE_ROUND_OVER ||
        !village_tower_shoots(weapon)) {
        return;
    }
    int target = grid_choose_target(combat_grid(combat), tower->tile, weapon->range,
                                    kind->hits_fliers, (Aim)tower->aim);
    if (target >= 0) {
        tower->shot = combat_aim(step, target, kind->flight.ticks);
        village_emit(step, EVENTS[kind->look].shot, tower->owner, slot, tile_centre(tower->tile),
                     tower->level);
    }
}

void towers_step(Combat *combat) {
    const Tower *towers = combat->step->world->towers;
    int32_t hastes[TOWER_CAPACITY];
    village_hastes(towers, combat->step->level, hastes);
    for (int slot = 0; slot < TOWER_CAPACITY; slot++) {
        if (towers[slot].level) {
            work(combat, slot, hastes[slot]);
        }
    }
}
