/* The gamepads that are plugged in, and what is held on each. */
#pragma once

#include "client/input/event.h"
#include "shared/rules/input.h"

enum {
    PADS_MAX = 4
};

typedef struct {
    bool plugged; /* else the slot is free */
    bool on_screen;
    PadLetters letters;
    int id;           /* the `pad` of its events */
    uint32_t buttons; /* a bit for each PadButton */
    int stick_x, stick_y;
    Input stick; /* where the stick leans */
} Pad;

/* Starts zeroed. A pad takes the lowest free slot, so one that comes back gets its player back. */
typedef struct {
    Pad slots[PADS_MAX];
} Pads;

/* Follows plugging, unplugging, buttons and sticks. Returns the slot concerned, or -1. */
int pads_handle(Pads *pads, const InputEvent *event);

int pads_count(const Pads *pads);

/* The stick and the D-pad alone, for menus. */
Input pad_directions(const Pad *pad);

/* All that a caveman obeys. */
Input pad_buttons(const Pad *pad, Input south);

void pad_release(Pad *pad);

/* What such a pad has printed where an Xbox pad has `xbox_cap`. Other text is returned as it is. */
const char *pad_cap(PadLetters letters, const char *xbox_cap);
