/* The path of a thrown stone, for the rules and for a bot that takes aim. */
#pragma once

#include "shared/modes/arena/motion.h"

/* The flight of a stone that leaves the hand of a caveman at `feet`. `direction` is the way that he
 * faces, or 0 for straight up. */
static inline Motion throw_motion(Vector feet, int32_t direction, int32_t tick) {
    if (direction == 0) {
        return motion_start(tick, (Vector){feet.x, feet.y - 20 * SUBPIXELS}, (Vector){0, -390}, 7);
    }
    return motion_start(tick, (Vector){feet.x, feet.y - 10 * SUBPIXELS},
                        (Vector){direction * 256, -64}, 4);
}
