/* What the people at this machine have in their hands. */
#pragma once

#include "client/input/command.h"

typedef struct {
    Controls controls;
    bool playing;       /* the top screen lets the cavemen obey their keys */
    Device device;      /* the one last used, whose keys the hints name */
    PadLetters letters; /* of the pad last used */
    int mouse_x, mouse_y;
    bool mouse_awake; /* it has moved in the last few seconds */
} InputState;

/* Those of the pad that moves that person's caveman. */
static inline PadLetters input_pad_letters(const InputState *input, int player) {
    for (int slot = 0; slot < PADS_MAX && input->controls.two_players; slot++) {
        const Pad *pad = &input->controls.pads.slots[slot];
        if (pad->plugged && controls_pad_player(&input->controls, slot) == player) {
            return pad->letters;
        }
    }
    return input->letters;
}
