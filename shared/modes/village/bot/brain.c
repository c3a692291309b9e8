#include "shared/modes/village/bot/brain.h"

#include <stdlib.h>

#include "shared/rules/random.h"

enum {
    TAP_TICKS = 4 /* long enough to outlast a skipped tick, and too short to repeat */
};

static const struct {
    int32_t tap_ticks;    /* from one tap to the next */
    int32_t ponder_ticks; /* over each choice, and up to as long again */
    Taste taste;
} habits[SKILL_COUNT] = {
    [1] = {32, 120, {.blur = 100, .notice = 2, .waves_ahead = 1}},
    [2] = {28, 100, {.blur = 97, .notice = 3, .waves_ahead = 1}},
    [3] = {24, 80, {.blur = 94, .notice = 4, .waves_ahead = 1}},
    [SKILL_EASY] = {20, 60, {.blur = 90, .notice = 5, .waves_ahead = 1}},
    [5] = {17, 45, {.blur = 65, .notice = 12, .waves_ahead = 1}},
    [6] = {14, 32, {.blur = 42, .notice = 24, .waves_ahead = 2}},
    [SKILL_NORMAL] = {11, 20, {.blur = 25, .notice = 40, .waves_ahead = 2}},
    [8] = {10, 16, {.blur = 16, .notice = 60, .waves_ahead = 2}},
    [9] = {9, 12, {.blur = 9, .notice = 80, .waves_ahead = 3}},
    [SKILL_HARD] = {8, 8, {.blur = 4, .notice = 100, .waves_ahead = 3}},
};

VillageBrain village_brain_start(Skill skill, uint32_t kinds, uint32_t seed) {
    VillageBrain brain = {.skill = skill, .taste = habits[skill].taste};
    brain.taste.seed = seed;
    brain.taste.kinds = kinds;
    return brain;
}

/* Changes with whatever calls for a new choice, which is the costly part of thinking. Never 0. */
static uint32_t situation_of(const VillageSight *sight) {
    uint32_t bits = random_bits((uint32_t)sight->wave, (uint32_t)sight->waiting,
                                (uint32_t)sight->partner.present);
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        if (sight->towers[i].level > 0) {
            bits = random_mix(bits + (uint32_t)(i * TOWER_LEVELS + sight->towers[i].level));
        }
    }
    return bits | 1;
}

/* One step nearer, or `on_arrival`. An open picker would take the step for a choice. */
static Input go_to(const Villager *self, Tile tile, Input on_arrival) {
    int32_t across = tile.column - self->tile.column;
    int32_t down = tile.row - self->tile.row;
    if (self->picking) {
        return INPUT_C;
    }
    if (across == 0 && down == 0) {
        return on_arrival;
    }
    if (abs(across) >= abs(down)) {
        return across < 0 ? INPUT_LEFT : INPUT_RIGHT;
    }
    return down < 0 ? INPUT_UP : INPUT_DOWN;
}

static Input buy(const Villager *self, const Purchase *purchase) {
    if (purchase->level > 1 && self->picking == PICKER_BRANCHES &&
        tile_equals(self->tile, purchase->tile)) {
        return self->branch == purchase->branch ? INPUT_A : INPUT_RIGHT;
    }
    if (purchase->level > 1) {
        return go_to(self, purchase->tile, INPUT_B);
    }
    if (!self->picking || !tile_equals(self->tile, purchase->tile)) {
        return go_to(self, purchase->tile, INPUT_A);
    }
    if (self->choice == purchase->kind) {
        return INPUT_A;
    }
    return self->choice > purchase->kind ? INPUT_LEFT : INPUT_RIGHT;
}

/* It never hurries its partner. It agrees to double speed at once, and to the next wave when its
 * own money is spent. */
static Input next_tap(const VillageSight *sight, const Purchase *purchase) {
    const Villager *self = sight->self;
    if (sight->partner.present && sight->partner.hurries && !self->hurries) {
        bool would_sell = village_sight_tower(sight, self->tile) != NULL;
        return go_to(self, would_sell ? village_nearest_hut(sight->level, self->tile) : self->tile,
                     INPUT_C);
    }
    if (purchase->level > 0 && purchase->cost <= self->money) {
        return buy(self, purchase);
    }
    if (sight->waiting && sight->partner.present && sight->partner.voted && !self->voted) {
        return go_to(self, village_nearest_hut(sight->level, self->tile), INPUT_B);
    }
    return go_to(self, purchase->level > 0 ? purchase->tile : self->tile, 0);
}

static void act(VillageBrain *brain, const VillageSight *sight) {
    const Purchase *purchase = &brain->purchase;
    uint32_t situation = situation_of(sight);
    bool possible = purchase->level > 0 && purchase_is_open(purchase, sight);
    bool under_way = possible && purchase->cost <= sight->self->money;
    bool outdated = situation != brain->situation || (purchase->level > 0 && !possible);
    brain->tap_tick = sight->tick;
    if (outdated && !under_way) {
        int32_t ponder = habits[brain->skill].ponder_ticks;
        uint32_t bits = random_bits(brain->taste.seed, situation, (uint32_t)sight->tick);
        brain->purchase = purchase_choose(sight, &brain->taste);
        brain->situation = situation;
        brain->tap = 0;
        brain->rest_ticks = random_between(bits, ponder, 2 * ponder);
    } else {
        brain->tap = next_tap(sight, purchase);
        brain->rest_ticks = habits[brain->skill].tap_ticks;
    }
}

Input village_brain_think(VillageBrain *brain, const VillageSight *sight) {
    int32_t age = sight->tick - brain->tap_tick;
    if (!sight->playing || age < -TICKS_PER_SECOND) { /* its plans were for another match */
        *brain = village_brain_start(brain->skill, brain->taste.kinds, brain->taste.seed);
        return 0;
    }
    if (age < brain->rest_ticks) {
        return age < TAP_TICKS ? brain->tap : 0;
    }
    if (sight->self->held & INPUT_BUTTONS) { /* the last tap is late, and has yet to be let go */
        return 0;
    }
    act(brain, sight);
    return brain->tap;
}

static void start(void *brain, Skill skill, uint32_t seed) {
    *(VillageBrain *)brain = village_brain_start(skill, EVERY_TOWER_KIND, seed);
}

static Input think(void *brain, const View *view) {
    VillageSight sight = village_sight(view->current, village_level(view->level), view->seat);
    return village_brain_think(brain, &sight);
}

const BrainKind village_brain_kind = {sizeof(VillageBrain), start, think};
