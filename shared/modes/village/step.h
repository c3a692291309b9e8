/* The parts of a Village tick. Only the rules include this. */
#pragma once

#include "shared/base/numbers.h"
#include "shared/modes/village/query.h"

typedef struct {
    VillageWorld *world;
    const VillageLevel *level;
    EventList *events;
} VillageStep;

static inline void village_emit(const VillageStep *step, EventKind kind, int seat, int id,
                                Vector at, int32_t value) {
    event_add(step->events, (Event){kind, seat, id, at.x / SUBPIXELS, at.y / SUBPIXELS, value});
}

/* An event that concerns the whole match. */
static inline void village_announce(const VillageStep *step, EventKind kind, int32_t value) {
    village_emit(step, kind, NO_SEAT, 0, village_centre(step->level), value);
}

static inline void tally(int32_t *total, int64_t amount) {
    *total = (int32_t)min_int64(*total + amount, TALLY_MAX);
}

static inline void villager_pocket(Villager *player, int32_t coins) {
    player->money = min_int(player->money + coins, MONEY_MAX);
}

/* villagers.c */
void villagers_step(const VillageStep *step, const Input inputs[SEAT_COUNT]);
/* What is due to an empty seat goes to the other. */
void villagers_pay(VillageWorld *world, int seat, int32_t coins);

/* building.c: what A, B and C do where a player stands. */
Refusal building_press_a(const VillageStep *step, int seat);
Refusal building_press_b(const VillageStep *step, int seat);
Refusal building_press_c(const VillageStep *step, int seat);
void building_move_picker(const VillageStep *step, int seat, int32_t direction);

/* towers.c */
void towers_step(const VillageStep *step);

/* enemies.c */
/* False if the pool is full. */
bool enemies_send(const VillageStep *step, int kind);
void enemies_strike(const VillageStep *step, int slot, int seat, const TowerLevel *weapon);
void enemies_step(const VillageStep *step);

/* waves.c. True once the last wave is cleared. */
bool waves_step(const VillageStep *step);

/* describe.c */
void village_describe(const void *any_world, const Level *any_level, json_t *object);
