#include "client/screens/room/orders.h"

#include "client/modes/view.h"

static Gesture gesture_of(const Command *command) {
    if (command->kind == COMMAND_POINT) {
        return GESTURE_HOVER;
    }
    return command->device == DEVICE_TOUCH ? GESTURE_TAP : GESTURE_CLICK;
}

bool orders_take(CurrentGame *current, const Command *command) {
    const Pointing *pointing = mode_view(current->view.mode)->pointing;
    if (!pointing || current->view.paused || current->reconnecting) {
        return false;
    }
    bool points = command->kind == COMMAND_POINT || command->kind == COMMAND_CLICK;
    bool taken = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int player = current_game_person_in(current, seat);
        if (player >= 0 && command->kind == COMMAND_BACK) {
            taken |= pointing->back(&current->people[player].order, &current->view, seat);
        } else if (player >= 0 && points && !taken) {
            taken = pointing->point(&current->people[player].order, &current->view, seat,
                                    (Spot){command->x, command->y}, gesture_of(command));
        }
    }
    return taken;
}

Input orders_buttons(Order *order, const View *view, Input pressed) {
    const Pointing *pointing = mode_view(view->mode)->pointing;
    if (pressed || !pointing || view->seat == NO_SEAT) {
        *order = (Order){0};
        return pressed;
    }
    return view->paused ? 0 : pointing->carry_out(order, view);
}
