/* The parts of a Village tick. Only the rules include this. */
#pragma once

#include "shared/base/numbers.h"
#include "shared/modes/village/grid.h"
#include "shared/modes/village/query.h"
#include "shared/rules/save.h"

typedef struct {
    VillageWorld *world;
    const VillageLevel *level;
    EventList *events;
} VillageStep;

/* The shooting of one tick. It is scratch: combat.c makes it, and the world keeps none of it. */
typedef struct {
    const VillageStep *step;
    bool has_grid; /* many ticks need none */
    Grid grid;
    /* The fallen that split. Their young come last, so the grid stays true for the whole tick. */
    int splitter_count;
    uint16_t splitters[ENEMY_CAPACITY];
} Combat;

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

/* What is due to an empty seat goes to the other. */
static inline int village_heir(const VillageWorld *world, int seat) {
    return world->players[seat].present ? seat : 1 - seat;
}

/* villagers.c */
void villagers_step(const VillageStep *step, const Input inputs[SEAT_COUNT]);
void villagers_pay(VillageWorld *world, int seat, int32_t coins);
/* Marks the match as won and scores the lives, once. */
void villagers_win(VillageWorld *world);

/* building.c: what A, B and C do where a player stands. */
Refusal building_press_a(const VillageStep *step, int seat);
Refusal building_press_b(const VillageStep *step, int seat);
Refusal building_press_c(const VillageStep *step, int seat);
void building_move_picker(const VillageStep *step, int seat, int32_t direction);

/* combat.c */
void combat_step(const VillageStep *step);
const Grid *combat_grid(Combat *combat);
/* Where something thrown at `target` now must come down in `ticks`. */
TowerShot combat_aim(const VillageStep *step, int target, int32_t ticks);
/* Brings a shot down on its target, or on all in its splash. */
void combat_land(Combat *combat, const TowerShot *shot, int seat, const TowerLevel *weapon,
                 bool hits_fliers);
/* One lick of the fire that it left. */
void combat_burn(Combat *combat, const TowerShot *shot, int seat, const TowerLevel *weapon);

/* towers.c and stones.c */
void towers_step(Combat *combat);
void villagers_throw(Combat *combat);

/* abilities.c */
void abilities_heal(Combat *combat);
void abilities_split(const Combat *combat);
/* The percent that the best shield near it takes off a hit on that enemy. */
int32_t abilities_shield(const Grid *grid, int slot);

/* coins.c */
void coins_drop(const VillageStep *step, Vector at);
void pup_fetch_coins(const VillageStep *step);

/* enemies.c */
/* False if the pool is full. */
bool enemies_send(const VillageStep *step, int kind);
/* The same, for one that appears on its way. */
bool enemies_place(const VillageStep *step, int kind, int32_t path, int32_t distance);
/* Takes off health, whatever its armour. */
void enemies_hurt(Combat *combat, int slot, int seat, int32_t damage);
void enemies_strike(Combat *combat, int slot, int seat, const TowerLevel *weapon);
void enemies_step(const VillageStep *step);

/* waves.c. True once the last wave is cleared. */
bool waves_step(const VillageStep *step);

/* save.c */
extern const SaveKind village_save_kind;

/* describe.c */
void village_describe(const void *any_world, const Level *any_level, json_t *object);
