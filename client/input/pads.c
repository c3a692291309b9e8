#include "client/input/pads.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/numbers.h"

enum {
    /* A stick lets go later than it takes hold, so that one resting on the edge does not buzz. */
    STICK_ENGAGES = 14000,
    STICK_RELEASES = 10000,
};

static int find(const Pads *pads, int id) {
    for (int slot = 0; slot < PADS_MAX; slot++) {
        if (pads->slots[slot].plugged && pads->slots[slot].id == id) {
            return slot;
        }
    }
    return -1;
}

static int plug_in(Pads *pads, const InputEvent *event) {
    for (int slot = 0; slot < PADS_MAX; slot++) {
        if (!pads->slots[slot].plugged) {
            pads->slots[slot] = (Pad){.plugged = true,
                                      .on_screen = event->touch,
                                      .letters = event->letters,
                                      .id = event->pad};
            return slot;
        }
    }
    return -1;
}

static Input lean(int position, Input before, Input negative, Input positive) {
    Input toward = position < 0 ? negative : positive;
    return abs(position) > ((before & toward) ? STICK_RELEASES : STICK_ENGAGES) ? toward : 0;
}

static void move_stick(Pad *pad, int x, int y) {
    pad->stick_x = x;
    pad->stick_y = y;
    Input vertical = lean(pad->stick_y, pad->stick, INPUT_UP, INPUT_DOWN);
    /* A thumb that drifts while running must not jump or dig. */
    if (abs(pad->stick_y) < abs(pad->stick_x) && !(pad->stick & vertical)) {
        vertical = 0;
    }
    pad->stick = lean(pad->stick_x, pad->stick, INPUT_LEFT, INPUT_RIGHT) | vertical;
}

int pads_handle(Pads *pads, const InputEvent *event) {
    int slot = find(pads, event->pad);
    if (slot < 0) {
        return event->kind == INPUT_EVENT_PAD_ADDED ? plug_in(pads, event) : -1;
    }
    Pad *pad = &pads->slots[slot];
    switch (event->kind) {
    case INPUT_EVENT_PAD_REMOVED:
        *pad = (Pad){0};
        return slot;
    case INPUT_EVENT_PAD_DOWN:
        pad->buttons |= UINT32_C(1) << event->button;
        return slot;
    case INPUT_EVENT_PAD_UP:
        pad->buttons &= ~(UINT32_C(1) << event->button);
        return slot;
    case INPUT_EVENT_PAD_STICK_X:
        move_stick(pad, event->amount, pad->stick_y);
        return slot;
    case INPUT_EVENT_PAD_STICK_Y:
        move_stick(pad, pad->stick_x, event->amount);
        return slot;
    default:
        return -1;
    }
}

int pads_count(const Pads *pads) {
    int count = 0;
    for (int slot = 0; slot < PADS_MAX; slot++) {
        count += pads->slots[slot].plugged;
    }
    return count;
}

static Input if_held(const Pad *pad, PadButton button, Input input) {
    return (pad->buttons >> button & 1) ? input : 0;
}

Input pad_directions(const Pad *pad) {
    return pad->stick | if_held(pad, PAD_LEFT, INPUT_LEFT) | if_held(pad, PAD_RIGHT, INPUT_RIGHT) |
           if_held(pad, PAD_UP, INPUT_UP) | if_held(pad, PAD_DOWN, INPUT_DOWN);
}

Input pad_buttons(const Pad *pad, Input south) {
    return pad_directions(pad) | if_held(pad, PAD_SOUTH, south) | if_held(pad, PAD_WEST, INPUT_A) |
           if_held(pad, PAD_EAST, INPUT_B) | if_held(pad, PAD_NORTH, INPUT_C);
}

void pad_release(Pad *pad) {
    *pad = (Pad){.plugged = pad->plugged,
                 .on_screen = pad->on_screen,
                 .letters = pad->letters,
                 .id = pad->id};
}

const char *pad_cap(PadLetters letters, const char *xbox_cap) {
    static const char *const caps[][LETTERS_COUNT] = {
        {"A", "B", "\u2715"}, {"B", "A", "\u25cb"}, {"X", "Y", "\u25a1"},  {"Y", "X", "\u25b3"},
        {"LB", "L", "L1"},    {"RB", "R", "R1"},    {"Start", "+", "Opt"},
    };
    for (int i = 0; i < COUNT_OF(caps); i++) {
        if (strcmp(xbox_cap, caps[i][LETTERS_XBOX]) == 0) {
            return caps[i][letters];
        }
    }
    return xbox_cap;
}
