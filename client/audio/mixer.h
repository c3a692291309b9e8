/* Music and effects, mixed into one stream. It knows no device, so a test can listen to it. */
#pragma once

#include "client/audio/music.h"
#include "client/audio/sequencer.h"
#include "shared/base/asset.h"

/* No sample is ever larger than this. */
#define MIXER_CEILING 0.9F

enum {
    MIXER_GAPS = 16
};

/* A sound that must not begin again just yet. */
typedef struct {
    const Sound *sound;
    int blocks_left;
} Gap;

typedef struct {
    Synth synth;
    float volume; /* what the player chose, from 0 to 1 */
    float gain;   /* follows the volume gradually, since a jump would click */
} Bus;

typedef struct {
    /* Set these, and the buses' volumes, at any time between renders. */
    float urgency;
    Bus music, effects;

    const Asset *playing; /* the song's file, or NULL */
    Song song;
    bool quickens;
    Sequencer sequencer;
    float pace;
    Gap gaps[MIXER_GAPS];

    Stereo softened;            /* the state of the filter that takes the edge off */
    Stereo ahead[BLOCK_FRAMES]; /* mixed a block early, so that the limiter sees peaks coming */
    float limit;                /* the limiter's gain */
    Stereo ready[BLOCK_FRAMES];
    int ready_left;
} Mixer;

/* Checks the built-in songs. It starts at full volume, with no music. */
bool mixer_init(Mixer *mixer, Error *error);

/* A song that was not built in is silence. */
void mixer_set_music(Mixer *mixer, Music music);
void mixer_play(Mixer *mixer, Cue effect);
void mixer_render(Mixer *mixer, Stereo *frames, int count);
