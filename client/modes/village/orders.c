/* Village by pointing: from a click to an order, and from that to taps of the buttons. */
#include "client/modes/village/drawing.h"
#include "client/modes/village/view.h"

enum {
    TAP_TICKS = 3, /* long enough to outlast a skipped tick */
    TAP_PATIENCE_TICKS = TICKS_PER_SECOND,
};

typedef enum {
    ORDER_NONE,
    ORDER_CLOSE,
} OrderKind;

static bool back(Order *order, const View *view, int seat) {
    const VillageWorld *world = view->current;
    if (world->players[seat].picking) {
        order->kind = ORDER_CLOSE;
    }
    return world->players[seat].picking;
}

static Input next_tap(Order *order, const Villager *self) {
    bool closes = order->kind == ORDER_CLOSE && self->picking;
    order->kind = ORDER_NONE;
    return closes ? INPUT_C : 0;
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
    order->tap = next_tap(order, self);
    order->tap_age = 0;
    order->tap_seen = false;
    return order->tap;
}

const Pointing village_pointing = {back, carry_out};
