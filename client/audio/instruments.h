/* The band that plays the songs. */
#pragma once

#include "client/audio/synth.h"

enum {
    INSTRUMENT_COUNT = 6,
    DRUM_COUNT = 7,
};

typedef struct {
    const char *name; /* as a song spells it */
    Sound sound;
} Instrument;

/* A note's pitch is added to an instrument's sound. A drum's sound is played as it stands. */
extern const Instrument INSTRUMENTS[INSTRUMENT_COUNT];
extern const Instrument DRUMS[DRUM_COUNT];
