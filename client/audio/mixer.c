#include "client/audio/mixer.h"

#include <math.h>
#include <string.h>

static const float URGENT_PACE = 1.3F;
static const float SOFTENING = 0.65F; /* a low-pass filter at about 8 kHz */

/* The most that each may change in one block. */
static const float GAIN_STEP = 0.05F;
static const float PACE_STEP = 0.0002F;
static const float LIMIT_RECOVERY = 0.004F;

static bool parse_song(const Asset *file, Song *song, Error *error) {
    return song_parse(file->bytes, file->size, file->name, song, error);
}

bool mixer_init(Mixer *mixer, Error *error) {
    memset(mixer, 0, sizeof *mixer);
    mixer->music.volume = mixer->effects.volume = mixer->pace = mixer->limit = 1;
    for (int i = 0; i < music_assets.count; i++) {
        if (!parse_song(&music_assets.files[i], &mixer->song, error)) {
            return false;
        }
    }
    return true;
}

static const Asset *find_song(const char *name) {
    for (int i = 0; name && i < music_assets.count; i++) {
        if (strcmp(music_assets.files[i].name, name) == 0) {
            return &music_assets.files[i];
        }
    }
    return NULL;
}

void mixer_set_music(Mixer *mixer, Music music) {
    const Asset *file = find_song(music.song);
    mixer->quickens = music.quickens;
    if (file == mixer->playing) {
        return;
    }
    synth_hush(&mixer->music.synth);
    mixer->playing = file;
    Error none; /* mixer_init has checked every song */
    bool parsed = file && parse_song(file, &mixer->song, &none);
    mixer->sequencer = (Sequencer){.song = parsed ? &mixer->song : NULL};
    mixer->pace = 1;
}

/* False if the sound's last gap is still open, or too many others are. */
static bool open_gap(Mixer *mixer, const Cue *effect) {
    Gap *unused = NULL;
    for (Gap *gap = mixer->gaps; gap < mixer->gaps + MIXER_GAPS; gap++) {
        if (gap->blocks_left == 0) {
            unused = gap;
        } else if (gap->sound == effect->sound) {
            return false;
        }
    }
    if (unused) {
        *unused = (Gap){effect->sound, (int)(effect->gap * SAMPLE_RATE / BLOCK_FRAMES)};
    }
    return unused != NULL;
}

void mixer_play(Mixer *mixer, Cue effect) {
    if (effect.gap <= 0 || open_gap(mixer, &effect)) {
        synth_play(&mixer->effects.synth, &effect);
    }
}

static float approach(float value, float target, float step) {
    return fmaxf(value - step, fminf(target, value + step));
}

static float within_unit(float value) {
    return fmaxf(0, fminf(value, 1));
}

/* Adds `from` to `to`, with a gain that slides across the block. */
static void add_scaled(Stereo *to, const Stereo *from, float first_gain, float last_gain) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = first_gain + (last_gain - first_gain) * (float)(i + 1) / BLOCK_FRAMES;
        to[i].left += from[i].left * gain;
        to[i].right += from[i].right * gain;
    }
}

static void add_bus(Bus *bus, Stereo *sum) {
    Stereo block[BLOCK_FRAMES];
    synth_render(&bus->synth, block);
    /* Squared, so that each notch of a volume control sounds like about the same step. */
    float volume = within_unit(bus->volume);
    float gain = approach(bus->gain, volume * volume, GAIN_STEP);
    add_scaled(sum, block, bus->gain, gain);
    bus->gain = gain;
}

static float soften(float *state, float sample) {
    *state += (sample - *state) * SOFTENING;
    if (fabsf(*state) < 1e-9F) {
        *state = 0; /* true silence, and none of the tiny numbers that processors are slow at */
    }
    return *state;
}

/* The largest gain, up to 1, that keeps the block under the ceiling. */
static float headroom(const Stereo *block) {
    const float safe = MIXER_CEILING - 0.001F; /* leaves room for rounding */
    float peak = safe;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        /* Not fmaxf, which would be a call into libm for each sample. */
        float left = fabsf(block[i].left), right = fabsf(block[i].right);
        float louder = left > right ? left : right;
        peak = louder > peak ? louder : peak;
    }
    return safe / peak;
}

static void mix_block(Mixer *mixer) {
    for (Gap *gap = mixer->gaps; gap < mixer->gaps + MIXER_GAPS; gap++) {
        gap->blocks_left -= gap->blocks_left > 0;
    }
    float urgency = mixer->quickens ? within_unit(mixer->urgency) : 0;
    mixer->pace = approach(mixer->pace, 1 + (URGENT_PACE - 1) * urgency, PACE_STEP);
    sequencer_advance(&mixer->sequencer, &mixer->music.synth, mixer->pace);

    Stereo next[BLOCK_FRAMES] = {0};
    add_bus(&mixer->music, next);
    add_bus(&mixer->effects, next);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        next[i].left = soften(&mixer->softened.left, next[i].left);
        next[i].right = soften(&mixer->softened.right, next[i].right);
    }

    /* The gain is low enough at both ends of the block that goes out, so also all through it. */
    float limit = fminf(headroom(mixer->ahead), headroom(next));
    limit = fminf(limit, mixer->limit + LIMIT_RECOVERY);
    memset(mixer->ready, 0, sizeof mixer->ready);
    add_scaled(mixer->ready, mixer->ahead, mixer->limit, limit);
    mixer->limit = limit;
    mixer->ready_left = BLOCK_FRAMES;
    memcpy(mixer->ahead, next, sizeof next);
}

void mixer_render(Mixer *mixer, Stereo *frames, int count) {
    for (int i = 0; i < count; i++) {
        if (mixer->ready_left == 0) {
            mix_block(mixer);
        }
        frames[i] = mixer->ready[BLOCK_FRAMES - mixer->ready_left--];
    }
}
