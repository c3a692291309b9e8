#include "client/audio/synth.h"

#include <math.h>
#include <string.h>

#include "shared/base/numbers.h"

#define PI 3.14159265358979323846

enum {
    ATTACK_BLOCKS = 2,
    RELEASE_BLOCKS = 6,
    SPARE_VOICES = 12, /* kept for new tones to start on while old ones fade */
};

static const float BLOCKS_PER_SECOND = (float)SAMPLE_RATE / BLOCK_FRAMES;
static const float VIBRATO_HERTZ = 6.5F;
static const float VIBRATO_ONSET_SECONDS = 0.25F;

static void cut_short(Voice *voice) {
    if (voice->age <= 0) {
        voice->tone.wave = WAVE_NONE;
    }
    voice->end = min_int(voice->end, voice->age + RELEASE_BLOCKS);
}

static Voice *claim_voice(Synth *synth) {
    Voice *unused = NULL;
    Voice *oldest = NULL;
    int holding = 0;
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (voice->tone.wave == WAVE_NONE) {
            unused = voice;
        } else if (voice->end - voice->age > RELEASE_BLOCKS) {
            holding++;
            oldest = !oldest || voice->age > oldest->age ? voice : oldest;
        }
    }
    if (oldest && holding >= SYNTH_VOICES - SPARE_VOICES) {
        cut_short(oldest);
    }
    return unused;
}

/* Equal power, so a sound is as loud at the side as in the middle. */
static Stereo speakers_for(float pan) {
    float right = (fmaxf(-1, fminf(pan, 1)) + 1) / 2;
    return (Stereo){sqrtf(1 - right), sqrtf(right)};
}

void synth_play(Synth *synth, const Cue *cue) {
    for (int i = 0; i < SOUND_TONES && cue->sound->tones[i].wave != WAVE_NONE; i++) {
        Voice *voice = claim_voice(synth);
        if (!voice) {
            return;
        }
        Tone tone = cue->sound->tones[i];
        tone.pitch += cue->pitch;
        tone.volume *= cue->volume;
        if (cue->timbre != WAVE_NONE && tone.wave != WAVE_TRIANGLE && tone.wave != WAVE_NOISE) {
            tone.wave = cue->timbre;
            tone.vibrato += cue->vibrato;
        }
        float seconds = tone.seconds > 0 ? tone.seconds : cue->seconds;
        int length = max_int((int)(seconds * BLOCKS_PER_SECOND), ATTACK_BLOCKS + RELEASE_BLOCKS);
        *voice = (Voice){.tone = tone,
                         .age = -(int)(tone.delay * BLOCKS_PER_SECOND),
                         .length = length,
                         .end = length,
                         .speakers = speakers_for(tone.pan + cue->pan)};
    }
}

void synth_hush(Synth *synth) {
    for (int i = 0; i < SYNTH_VOICES; i++) {
        cut_short(&synth->voices[i]);
    }
}

static float loudness(const Voice *voice) {
    float attack = fminf((float)voice->age / ATTACK_BLOCKS, 1);
    float release = fminf((float)(voice->end - voice->age) / RELEASE_BLOCKS, 1);
    float left = 1 - voice->tone.fade * (float)voice->age / (float)voice->length;
    return voice->tone.volume * attack * release * left * left;
}

static float cycles_per_frame(const Voice *voice) {
    const Tone *tone = &voice->tone;
    float pitch = tone->pitch + tone->slide * (float)voice->age / (float)voice->length;
    if (tone->vibrato > 0) {
        float seconds = (float)voice->age / BLOCKS_PER_SECOND;
        pitch += tone->vibrato * fminf(seconds / VIBRATO_ONSET_SECONDS, 1) *
                 sinf(2 * (float)PI * VIBRATO_HERTZ * seconds);
    }
    return fminf(440 * exp2f((pitch - 69) / 12) / SAMPLE_RATE, 0.5F);
}

/* Rounds off a jump at phase 0 (PolyBLEP). A bare jump aliases into whistles that are off key. */
static float smooth_edge(float phase, float step) {
    if (phase < step) {
        float after = 1 - phase / step;
        return -after * after;
    }
    if (phase > 1 - step) {
        float before = 1 - (1 - phase) / step;
        return before * before;
    }
    return 0;
}

static float pulse(float phase, float step, float duty) {
    float since_fall = phase < duty ? phase - duty + 1 : phase - duty;
    float mean = 2 * duty - 1;
    return (phase < duty ? 1.0F : -1.0F) - mean + smooth_edge(phase, step) -
           smooth_edge(since_fall, step);
}

static float wave_at(const Voice *voice, float step) {
    switch (voice->tone.wave) {
    case WAVE_SQUARE:
        return pulse(voice->phase, step, 0.5F);
    case WAVE_PULSE:
        return pulse(voice->phase, step, 0.25F);
    case WAVE_REED:
        return pulse(voice->phase, step, 0.125F);
    case WAVE_TRIANGLE:
        return 1 - 4 * fabsf(voice->phase - 0.5F);
    default:
        return voice->noise[0] + (voice->noise[1] - voice->noise[0]) * voice->phase;
    }
}

static float random_point(uint32_t *random) {
    *random = *random * 1664525 + 1013904223;
    return (float)(*random >> 16) / 32768 - 1;
}

static void add_voice(Voice *voice, uint32_t *random, Stereo block[BLOCK_FRAMES]) {
    float step = cycles_per_frame(voice);
    float level = voice->level;
    voice->level = loudness(voice);
    float rise = (voice->level - level) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        level += rise;
        float sample = wave_at(voice, step) * level;
        block[i].left += sample * voice->speakers.left;
        block[i].right += sample * voice->speakers.right;
        voice->phase += step;
        if (voice->phase >= 1) {
            voice->phase -= 1;
            voice->noise[0] = voice->noise[1];
            voice->noise[1] = random_point(random);
        }
    }
}

void synth_render(Synth *synth, Stereo block[BLOCK_FRAMES]) {
    memset(block, 0, BLOCK_FRAMES * sizeof *block);
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (voice->tone.wave == WAVE_NONE || ++voice->age <= 0) {
            continue;
        }
        add_voice(voice, &synth->random, block);
        if (voice->age >= voice->end) {
            voice->tone.wave = WAVE_NONE;
        }
    }
}
