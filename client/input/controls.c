#include "client/input/controls.h"

#include <string.h>

int controls_pad_player(const Controls *controls, int slot) {
    return controls->two_players ? (slot + controls->pads_swapped) % SEAT_COUNT : 0;
}

static Input thumb_of(const Controls *controls) {
    return controls->thumb ? controls->thumb : INPUT_UP;
}

static Input key_buttons(const Controls *controls, int player, Key key) {
    if (controls->two_players) {
        return bindings_buttons(&controls->bindings, player, key);
    }
    Input either = bindings_buttons(&controls->bindings, 0, key) |
                   bindings_buttons(&controls->bindings, 1, key);
    if (!either && key == KEY_SPACE) {
        either = thumb_of(controls);
    }
    return player == 0 ? either : 0;
}

static Input held_buttons(const Controls *controls, int player) {
    Input held = 0;
    for (int key = 0; key < KEY_COUNT; key++) {
        if (controls->keys[key]) {
            held |= key_buttons(controls, player, (Key)key);
        }
    }
    for (int slot = 0; slot < PADS_MAX; slot++) {
        if (controls_pad_player(controls, slot) == player) {
            held |= pad_buttons(&controls->pads.slots[slot], thumb_of(controls));
        }
    }
    return held;
}

/* The key-up events go to whichever window has the focus now. */
static void release_everything(Controls *controls) {
    memset(controls->keys, 0, sizeof controls->keys);
    for (int slot = 0; slot < PADS_MAX; slot++) {
        pad_release(&controls->pads.slots[slot]);
    }
    controls_forget_taps(controls);
}

int controls_handle(Controls *controls, const InputEvent *event) {
    int slot = pads_handle(&controls->pads, event);
    bool down = event->kind == INPUT_EVENT_KEY_DOWN;
    if ((down || event->kind == INPUT_EVENT_KEY_UP) && event->key < KEY_COUNT) {
        controls->keys[event->key] = down;
    } else if (event->kind == INPUT_EVENT_FOCUS_LOST) {
        release_everything(controls);
    } else if (slot < 0) {
        return slot;
    }
    for (int player = 0; player < SEAT_COUNT; player++) {
        Hands *hands = &controls->hands[player];
        Input held = held_buttons(controls, player);
        hands->pressed |= held & (Input)~hands->held;
        hands->held = held;
    }
    return slot;
}

void controls_set_thumb(Controls *controls, Input thumb) {
    if (thumb != controls->thumb) {
        controls->thumb = thumb;
        for (int player = 0; player < SEAT_COUNT; player++) {
            controls->hands[player].held = held_buttons(controls, player);
        }
    }
}

Input controls_take(Controls *controls, int player) {
    Hands *hands = &controls->hands[player];
    /* Let go and pressed again between two ticks: the rules must see the gap to see the press. */
    Input again = hands->pressed & hands->given;
    hands->given = (hands->held | hands->pressed) & (Input)~again;
    hands->pressed = again;
    return hands->given;
}

void controls_forget_taps(Controls *controls) {
    for (int player = 0; player < SEAT_COUNT; player++) {
        controls->hands[player].pressed = 0;
    }
}

void controls_rumble(const Controls *controls, int player, float strength, int milliseconds) {
    const InputHost *host = &controls->host;
    for (int slot = 0; slot < PADS_MAX && host->rumble; slot++) {
        const Pad *pad = &controls->pads.slots[slot];
        if (pad->plugged && controls_pad_player(controls, slot) == player) {
            host->rumble(host->context, pad->id, strength, milliseconds);
        }
    }
}
