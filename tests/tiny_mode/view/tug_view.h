/* How a tug of war looks: a block for each pull, in a row for each seat. */
#pragma once

#include "client/modes/view.h"

static inline Rect tug_block(int seat, int pull) {
    return (Rect){40 + 24 * pull, 150 + 20 * seat, 20, 16};
}

/* How many pulls the painter has been told of. */
extern int tug_pulls_shown;

extern const ModeView tug_view;
