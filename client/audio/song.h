/* Songs, and reading them from the notation that docs/sound.md describes. */
#pragma once

#include <stddef.h>

#include "client/audio/instruments.h"
#include "shared/base/error.h"

enum {
    BEAT_STEPS = 12,
    BAR_STEPS = 4 * BEAT_STEPS, /* divides into sixteenths and into triplets */
    DRUM_TRACK = INSTRUMENT_COUNT,
    TRACK_COUNT = INSTRUMENT_COUNT + 1,
    SONG_MAX_NOTES = 2048,
    SONG_MAX_PARTS = 16,
    SONG_MAX_ORDER = 64,
    PART_NAME_SIZE = 16,
};

typedef struct {
    uint16_t start, steps; /* `start` counts from the beginning of the part */
    uint8_t track;         /* an index into INSTRUMENTS, or DRUM_TRACK */
    uint8_t pitch;         /* on DRUM_TRACK, an index into DRUMS */
} Note;

typedef struct {
    char name[PART_NAME_SIZE];
    int first_note, note_count;
    int steps;                    /* the length of its longest track */
    int track_steps[TRACK_COUNT]; /* a shorter track repeats to fill the part */
} Part;

typedef struct {
    int tempo; /* beats a minute */
    Note notes[SONG_MAX_NOTES];
    int note_count;
    Part parts[SONG_MAX_PARTS];
    int part_count;
    uint8_t order[SONG_MAX_ORDER]; /* indexes into `parts` */
    int order_count;
    int loop_start; /* where in `order` to go on after the end; `order_count` to stop */
} Song;

/* `origin` names the text in errors. */
bool song_parse(const char *text, size_t size, const char *origin, Song *song, Error *error);
