/* Sine and cosine, to about a thousandth. The C library's differ in their last bit from one
 * platform to the next, which would move a pixel now and then; these are the same everywhere. */
#pragma once

#include <math.h>

static inline float wave_sin(float radians) {
    float turns = radians * 0.15915494F;
    float half_turns = 2 * (turns - floorf(turns + 0.5F)); /* from -1 to 1 */
    float parabola = 4 * half_turns * (1 - fabsf(half_turns));
    return parabola * (0.775F + 0.225F * fabsf(parabola));
}

static inline float wave_cos(float radians) {
    return wave_sin(radians + 1.5707964F);
}
