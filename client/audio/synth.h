/* The synthesiser: a bank of voices, each of which plays one tone from start to end.
 *
 * Every tone rises from silence and returns to it, also when it is cut short, so nothing clicks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SAMPLE_RATE = 48000,
    BLOCK_FRAMES = 64, /* sound is made in blocks, and pitch and loudness are planned per block */
    SOUND_TONES = 4,
    SYNTH_VOICES = 48,
};

typedef enum {
    WAVE_NONE,
    WAVE_SQUARE,
    WAVE_PULSE, /* high for a quarter of the time */
    WAVE_REED,  /* for an eighth */
    WAVE_TRIANGLE,
    WAVE_NOISE, /* a rumble at pitch 60, a crunch at 100, a hiss at 130 */
} Waveform;

typedef struct {
    Waveform wave;
    float pitch;   /* in semitones, with middle C at 60 */
    float slide;   /* semitones gained by the end */
    float seconds; /* 0 lasts as long as the note */
    float volume;
    float fade;    /* 0 holds the volume, 1 dies away to nothing */
    float delay;   /* seconds before it starts */
    float vibrato; /* semitones either way */
    float pan;     /* -1 is left, 1 is right */
} Tone;

/* Tones that make one sound together: an effect, a drum or an instrument. */
typedef struct {
    Tone tones[SOUND_TONES];
} Sound;

/* One playing of a sound. */
typedef struct {
    const Sound *sound;
    float pitch, pan; /* added to each tone's own */
    float volume;     /* multiplies each tone's own */
    float seconds;    /* for tones without a length of their own */
    float gap;        /* the mixer drops it if it began the same sound less than this long ago */
    bool spoken;      /* by the caveman whom the event concerns, so it takes on his voice */
    Waveform timbre;  /* if set, replaces each of its pulses, whatever their width */
    float vibrato;    /* added to that of each pulse */
} Cue;

typedef struct {
    float left, right;
} Stereo;

typedef struct {
    Tone tone;       /* WAVE_NONE when the voice is free */
    int age;         /* in blocks; below 0 during the delay */
    int length, end; /* the ages at which it was meant to end, and at which it will */
    float level;     /* the loudness that the last block ended on */
    float phase;     /* 0 to 1 */
    float noise[2];  /* the random points that the noise is moving between */
    Stereo speakers; /* how much goes to each side */
} Voice;

/* Starts zeroed. */
typedef struct {
    Voice voices[SYNTH_VOICES];
    uint32_t random;
} Synth;

/* When voices run short, the oldest tones fade early to make room. */
void synth_play(Synth *synth, const Cue *cue);

/* Fades out everything within a few milliseconds. */
void synth_hush(Synth *synth);

/* Overwrites `block` with the sum of the voices, which may well exceed 1. */
void synth_render(Synth *synth, Stereo block[BLOCK_FRAMES]);
