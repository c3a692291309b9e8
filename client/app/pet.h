/* The title's mascot, let loose on the desktop.
 *
 * It knows only how to run left and right within the frame, so it is kept on a treadmill in the
 * middle. The pointer is shown to it as far off as it truly is, and each step that it takes goes
 * along the line to the pointer. Places are in the mascot's pixels, whatever its scale. */
#pragma once

#include <stdalign.h>
#include <stddef.h>

#include "client/modes/mascot.h"

enum {
    PET_WIDTH = 32, /* of the box that it is drawn in, with its body in the middle */
    PET_HEIGHT = 60,
};

typedef struct {
    const Mascot *mascot;
    alignas(max_align_t) uint8_t state[MASCOT_STATE_BYTES];
    Rect bounds;
    float x, y; /* the middle of its body */
    int side;   /* where it takes the pointer to be: -1 or 1 */
    Spot pointer;
    float interest_left, heart_left; /* in seconds */
    float seconds;
    bool asleep;
    Canvas canvas;
    Pixel pixels[PET_HEIGHT][PET_WIDTH]; /* how it looks; 0 is clear */
} Pet;

/* It starts beside the pointer, and stays within `bounds`. The caller frees it. */
Pet *pet_new(const Mascot *mascot, Rect bounds, Spot pointer);

/* Lets that much time go by, and draws it. */
void pet_update(Pet *pet, const Art *art, Spot pointer, float seconds);

void pet_click(Pet *pet);
