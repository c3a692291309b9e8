/* Village by pointing: from a click to an order, and from that to taps of the buttons. */
#include "client/modes/village/buttons.h"
#include "client/modes/village/view.h"

enum {
    TAP_TICKS = 3, /* long enough to outlast a skipped tick */
    TAP_PATIENCE_TICKS = TICKS_PER_SECOND,
};

/* Every order is to walk to a tile and do something there. */
static void give(Order *order, Deed deed, Tile tile, int card) {
    order->kind = (int)deed;
    order->x = tile.column;
    order->y = tile.row;
    order->value = card;
}

/* Where he is, or is on his way to. */
static Tile destination(const Order *order, const Villager *self) {
    return order->kind == DEED_NONE ? self->tile : (Tile){order->x, order->y};
}

static bool back(Order *order, const View *view, int seat) {
    const Villager *self = &((const VillageWorld *)view->current)->players[seat];
    if (self->picking) {
        give(order, DEED_CLOSE, self->tile, 0);
    }
    return self->picking;
}

/* A second click on a tile opens the picker there, and a third closes it. */
static void point_at_map(Order *order, const Villager *self, Spot at) {
    Tile tile = {at.x / TILE_SIZE, clamp_int(at.y / TILE_SIZE, FIRST_OPEN_ROW, LAST_OPEN_ROW)};
    if (!tile_equals(tile, destination(order, self))) {
        give(order, DEED_WALK, tile, 0);
    } else {
        give(order, self->picking && tile_equals(tile, self->tile) ? DEED_CLOSE : DEED_OPEN, tile,
             0);
    }
}

static void press(Order *order, const Villager *self, const VillageLevel *level,
                  const PanelButton *button, Gesture gesture) {
    Deed deed = button->deed;
    Tile tile = destination(order, self);
    if (gesture == GESTURE_HOVER &&
        (deed != DEED_CHOOSE || (order->kind != DEED_NONE && order->kind != DEED_CHOOSE))) {
        return;
    }
    /* A mouse has already shown what a card is, by hovering. A finger's first tap does that. */
    bool shown =
        button->card == (order->kind == DEED_CHOOSE ? order->value : villager_card(self, level));
    if (deed == DEED_CHOOSE && (gesture == GESTURE_CLICK || (gesture == GESTURE_TAP && shown))) {
        deed = DEED_BUY;
    } else if (deed == DEED_CALL) {
        tile = village_nearest_hut(level, self->tile);
    }
    bool buys_choice = button->deed == DEED_BUY && order->kind == DEED_CHOOSE;
    give(order, deed, tile, buys_choice ? order->value : button->card);
}

static bool point(Order *order, const View *view, int seat, Spot at, Gesture gesture) {
    const VillageWorld *world = view->current;
    const VillageLevel *level = village_level(view->level);
    if (rect_contains(MAP_RECT, at.x, at.y) && gesture != GESTURE_HOVER) {
        point_at_map(order, &world->players[seat], at);
        return true;
    }
    PanelButtons buttons = panel_buttons(world, level, seat);
    for (const PanelButton *button = buttons.items; button < buttons.items + buttons.count;
         button++) {
        /* A finger gets the panel's whole height. */
        if (rect_contains((Rect){button->rect.x, PANEL_TOP, button->rect.width, PANEL_HEIGHT}, at.x,
                          at.y)) {
            press(order, &world->players[seat], level, button, gesture);
            return true;
        }
    }
    return false;
}

/* The button that does it where he stands, or 0 if that would now do something else. */
static Input last_tap(Deed deed, const Villager *self, bool on_tower) {
    switch (deed) {
    case DEED_OPEN:
        return on_tower || self->picking ? 0 : INPUT_A;
    case DEED_BUY:
        return self->picking ? INPUT_A : 0;
    case DEED_AIM:
        return on_tower ? INPUT_A : 0;
    case DEED_UPGRADE:
        return on_tower ? INPUT_B : 0;
    case DEED_CALL:
        return INPUT_B;
    case DEED_SELL:
        return on_tower ? INPUT_C : 0;
    case DEED_HURRY:
        return on_tower ? 0 : INPUT_C;
    default:
        return 0;
    }
}

static Input towards(int32_t from, int32_t to, Input less, Input more) {
    if (from == to) {
        return 0;
    }
    return to < from ? less : more;
}

static Input next_tap(Order *order, const VillageWorld *world, const VillageLevel *level,
                      const Villager *self) {
    Deed deed = (Deed)order->kind;
    Input step = towards(self->tile.column, order->x, INPUT_LEFT, INPUT_RIGHT) |
                 towards(self->tile.row, order->y, INPUT_UP, INPUT_DOWN);
    bool in_picker = deed >= DEED_OPEN && deed <= DEED_BUY;
    if (deed == DEED_NONE) {
        return 0;
    }
    if (self->picking && (step || !in_picker)) {
        return INPUT_C;
    }
    if (self->picking && deed != DEED_OPEN && order->value < villager_card_count(self, level)) {
        step = towards(villager_card(self, level), order->value, INPUT_LEFT, INPUT_RIGHT);
    }
    if (step) {
        return step;
    }
    order->kind = DEED_NONE;
    return last_tap(deed, self, village_tower_at(world, self->tile) >= 0);
}

/* Each tap waits until the world has shown the last, so it never overshoots on a slow link. */
static Input carry_out(Order *order, const View *view) {
    const VillageWorld *world = view->current;
    const Villager *self = &world->players[view->seat];
    if (order->tap) {
        order->tap_seen |= self->held != 0;
        order->tap_age++;
        bool shown = (order->tap_seen && !self->held) || order->tap_age > TAP_PATIENCE_TICKS;
        if (order->tap_age < CURSOR_STEP_TICKS || !shown) {
            return order->tap_age < TAP_TICKS ? order->tap : 0;
        }
    }
    order->tap = next_tap(order, world, village_level(view->level), self);
    order->tap_age = 0;
    order->tap_seen = false;
    return order->tap;
}

const Pointing village_pointing = {point, back, carry_out};
