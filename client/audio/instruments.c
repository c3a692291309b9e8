#include "client/audio/instruments.h"

/* clang-format off */

/* The late, quiet tone of the lead and the flute is an echo. The bass has a thin pulse on top,
 * because small speakers make nothing of a low triangle. */
const Instrument INSTRUMENTS[INSTRUMENT_COUNT] = {
    /*           wave           pitch slide seconds volume  fade   delay  vibrato pan */
    {"lead",  {{{WAVE_PULSE,     0,    0,   0,      0.130F, 0.25F, 0,     0.18F,  -0.1F},
                {WAVE_SQUARE,    0,    0,   0,      0.022F, 0.6F,  0.15F, 0.18F,   0.6F}}}},
    {"flute", {{{WAVE_TRIANGLE,  0,    0,   0,      0.190F, 0.2F,  0,     0.22F,   0.1F},
                {WAVE_TRIANGLE,  0,    0,   0,      0.045F, 0.6F,  0.2F,  0.22F,  -0.6F}}}},
    {"horn",  {{{WAVE_SQUARE,    0,    0,   0,      0.045F, 0.25F, 0,     0.1F,    0.4F}}}},
    {"pluck", {{{WAVE_REED,      0,    0,   0.22F,  0.065F, 1,     0,     0,      -0.45F}}}},
    {"bones", {{{WAVE_TRIANGLE,  0,    0,   0.35F,  0.190F, 1,     0,     0,       0.25F},
                {WAVE_TRIANGLE, 24,    0,   0.05F,  0.050F, 1,     0,     0,       0.25F}}}},
    {"bass",  {{{WAVE_TRIANGLE,  0,    0,   0,      0.220F, 0.15F, 0,     0,       0},
                {WAVE_PULSE,     0,    0,   0,      0.035F, 0.6F,  0,     0,       0}}}},
};

const Instrument DRUMS[DRUM_COUNT] = {
    /* kick, snare, hat, open hat, low tom, middle tom, crash */
    {"k", {{{WAVE_TRIANGLE,  52, -26, 0.12F, 0.36F, 1, 0, 0,  0},
            {WAVE_NOISE,    100, -20, 0.02F, 0.12F, 1, 0, 0,  0}}}},
    {"s", {{{WAVE_NOISE,    122,  -6, 0.14F, 0.20F, 1, 0, 0,  0.1F},
            {WAVE_TRIANGLE,  57,  -8, 0.08F, 0.17F, 1, 0, 0,  0.1F}}}},
    {"h", {{{WAVE_NOISE,    138,   0, 0.04F, 0.06F, 1, 0, 0,  0.35F}}}},
    {"o", {{{WAVE_NOISE,    138,   0, 0.18F, 0.06F, 1, 0, 0,  0.35F}}}},
    {"l", {{{WAVE_TRIANGLE,  50,  -9, 0.22F, 0.30F, 1, 0, 0, -0.3F},
            {WAVE_NOISE,     90, -12, 0.04F, 0.10F, 1, 0, 0, -0.3F}}}},
    {"m", {{{WAVE_TRIANGLE,  58,  -8, 0.17F, 0.26F, 1, 0, 0,  0.3F},
            {WAVE_NOISE,     96, -12, 0.04F, 0.10F, 1, 0, 0,  0.3F}}}},
    {"c", {{{WAVE_NOISE,    134,  -5, 1.0F,  0.11F, 1, 0, 0, -0.25F}}}},
};

/* clang-format on */
