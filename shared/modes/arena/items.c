/* Stones, food and gifts that lie about. */
#include <stdlib.h>

#include "shared/modes/arena/step.h"

enum {
    LYING_STONES_MAX = 4, /* which leaves room for food */
    PICK_UP_REACH = 10 * SUBPIXELS,
    FRUIT_POINTS = 100,
    FRUIT_METER = 30,
    MEAT_POINTS = 50,
};

void items_drop(const ArenaStep *step, ItemKind kind, Vector from) {
    Item *free_slot = NULL;
    int stones = 0;
    for (int i = ITEM_CAPACITY - 1; i >= 0; i--) {
        Item *item = &step->world->items[i];
        stones += item->kind == ITEM_STONE;
        if (item->kind == ITEM_NONE) {
            free_slot = item;
        }
    }
    if (!free_slot || (kind == ITEM_STONE && stones >= LYING_STONES_MAX)) {
        return;
    }
    Vector at = {clamp_int(from.x, CAVEMAN_MIN_X, CAVEMAN_MAX_X), clamp_int(from.y, 0, GROUND_Y)};
    *free_slot = (Item){.kind = (int32_t)kind,
                        .tick = step->tick,
                        .x = at.x,
                        .y = terrain_below(&step->terrain, at, 0, step->tick).y,
                        .from_y = at.y};
}

void items_give(const ArenaStep *step, ItemKind kind, int seat) {
    Caveman *caveman = &step->world->cavemen[seat];
    if (kind == ITEM_STONE) {
        caveman->stones = min_int(caveman->stones + 1, STONES_CARRIED_MAX);
        step_report_player(step, EVENT_PICK_UP_STONE, seat, 0);
    } else if (kind == ITEM_FRUIT) {
        count_up(&caveman->statistics.fruit);
        step_report_player(step, EVENT_EAT_FRUIT, seat, FRUIT_POINTS);
        player_reward(step, seat, FRUIT_POINTS, FRUIT_METER);
    } else if (item_is_gift((int32_t)kind)) {
        gifts_give(step, kind, seat);
    } else {
        caveman->hearts = min_int(caveman->hearts + 1, caveman->max_hearts);
        step_report_player(step, EVENT_EAT_MEAT, seat, 0);
        player_reward(step, seat, MEAT_POINTS, 0);
    }
}

static bool can_take(const Caveman *caveman, const Item *item, Vector at) {
    return caveman_is_active(caveman) && caveman->action != ACTION_DIG &&
           abs(at.x - caveman->x) <= PICK_UP_REACH && at.y >= caveman->y - BODY_HEIGHT &&
           at.y <= caveman->y + ITEM_SIZE * SUBPIXELS &&
           (item->kind != ITEM_STONE || caveman->stones < STONES_CARRIED_MAX);
}

static void update(const ArenaStep *step, Item *item) {
    Vector at = item_position(item, step->tick);
    if (at.y == item->y) {
        at.x = item->x = terrain_carry(&step->terrain, at, 0, step->tick);
    }
    /* Two who reach it on the same tick both get it. */
    bool taken = false;
    for (int seat = 0; seat < SEAT_COUNT && step->world->phase != PHASE_ROUND_OVER; seat++) {
        if (can_take(&step->world->cavemen[seat], item, at)) {
            items_give(step, (ItemKind)item->kind, seat);
            taken = true;
        }
    }
    if (taken || item_ticks_left(item, step->tick) <= 0) {
        item->kind = ITEM_NONE;
    } else if (at.y == item->y && at.y < GROUND_Y) {
        int32_t floor = terrain_below(&step->terrain, at, 0, step->tick).y;
        if (floor != item->y) { /* its ledge has gone */
            *item = (Item){item->kind, step->tick, item->x, floor, item->y};
        }
    }
}

void items_step(const ArenaStep *step) {
    for (int i = 0; i < ITEM_CAPACITY; i++) {
        if (step->world->items[i].kind != ITEM_NONE) {
            update(step, &step->world->items[i]);
        }
    }
}
