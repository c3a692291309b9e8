#include "client/audio/effects.h"

#include <stddef.h>

#include "shared/base/numbers.h"
#include "shared/rules/look.h"

/* clang-format off */

/* Here and in each mode, what happens all the time is quiet, so that what matters stands out. */
static const Sound COMMON_SOUNDS[] = {
                             /* wave           pitch slide secs  volume fade  delay  vibr pan */
    [EVENT_COUNTDOWN]      = {{{WAVE_SQUARE,   69,  0,   0.16F, 0.2F,  0.4F, 0,     0,   0},
                               {WAVE_TRIANGLE, 57,  0,   0.16F, 0.25F, 0.6F, 0,     0,   0}}},
    [EVENT_GO]             = {{{WAVE_SQUARE,   81,  0,   0.5F,  0.19F, 0.8F, 0,     0.15F,0},
                               {WAVE_PULSE,    76,  0,   0.5F,  0.1F,  0.8F, 0,     0,   0},
                               {WAVE_TRIANGLE, 57,  0,   0.4F,  0.3F,  1,    0,     0,   0}}},
    [EVENT_ROUND_OVER]     = {{{WAVE_PULSE,    69,  0,   0.09F, 0.24F, 0.3F, 0,     0,   0},
                               {WAVE_PULSE,    73,  0,   0.09F, 0.24F, 0.3F, 0.09F, 0,   0},
                               {WAVE_PULSE,    76,  0,   0.09F, 0.24F, 0.3F, 0.18F, 0,   0},
                               {WAVE_PULSE,    81,  0,   0.6F,  0.24F, 1,    0.27F, 0,   0}}},
    [EVENT_MATCH_OVER]     = {{{WAVE_TRIANGLE, 50,  -16, 0.4F,  0.45F, 1,    0,     0,   0},
                               {WAVE_NOISE,    130, -12, 0.9F,  0.2F,  1,    0,     0,   0}}},
    [EVENT_WAVE_START]     = {{{WAVE_PULSE,    57,  0,   0.16F, 0.22F, 0.2F, 0,     0,   0},
                               {WAVE_PULSE,    57,  0,   0.1F,  0.22F, 0.2F, 0.19F, 0,   0},
                               {WAVE_PULSE,    64,  0,   0.6F,  0.24F, 0.7F, 0.32F, 0.3F,0},
                               {WAVE_TRIANGLE, 45,  0,   0.9F,  0.25F, 0.8F, 0,     0,   0}}},
    [EVENT_WAVE_CLEAR]     = {{{WAVE_SQUARE,   72,  0,   0.08F, 0.18F, 0.3F, 0,     0,   0},
                               {WAVE_SQUARE,   76,  0,   0.08F, 0.18F, 0.3F, 0.08F, 0,   0},
                               {WAVE_SQUARE,   79,  0,   0.08F, 0.18F, 0.3F, 0.16F, 0,   0},
                               {WAVE_SQUARE,   84,  0,   0.55F, 0.18F, 1,    0.24F, 0,   0}}},
    [EVENT_HIT]            = {{{WAVE_NOISE,    112, -36, 0.2F,  0.55F, 1,    0,     0,   0},
                               {WAVE_TRIANGLE, 55,  -24, 0.16F, 0.55F, 1,    0,     0,   0},
                               {WAVE_PULSE,    71,  -17, 0.28F, 0.28F, 0.8F, 0.02F, 1,   0}}},
};

static const Sound MENU_SOUNDS[MENU_SOUND_COUNT] = {
                             /* wave           pitch slide secs  volume fade  delay  vibr pan */
    [MENU_SOUND_MOVE]      = {{{WAVE_SQUARE,   76,  0,   0.045F,0.11F, 1,    0,     0,   0}}},
    [MENU_SOUND_CONFIRM]   = {{{WAVE_SQUARE,   74,  0,   0.05F, 0.13F, 0.3F, 0,     0,   0},
                               {WAVE_SQUARE,   81,  0,   0.13F, 0.13F, 1,    0.05F, 0,   0}}},
    [MENU_SOUND_BACK]      = {{{WAVE_SQUARE,   74,  0,   0.05F, 0.12F, 0.3F, 0,     0,   0},
                               {WAVE_SQUARE,   67,  0,   0.11F, 0.12F, 1,    0.05F, 0,   0}}},
    [MENU_SOUND_REFUSE]    = {{{WAVE_PULSE,    46,  0,   0.08F, 0.2F,  0.2F, 0,     0,   0},
                               {WAVE_PULSE,    45,  0,   0.13F, 0.2F,  0.5F, 0.1F,  0,   0}}},
    [MENU_SOUND_TYPE]      = {{{WAVE_TRIANGLE, 86,  -6,  0.025F,0.14F, 1,    0,     0,   0}}},
    [MENU_SOUND_NOTICE]    = {{{WAVE_TRIANGLE, 81,  0,   0.09F, 0.26F, 0.3F, 0,     0,   0},
                               {WAVE_TRIANGLE, 86,  0,   0.3F,  0.26F, 1,    0.09F, 0,   0}}},
    [MENU_SOUND_PAUSE]     = {{{WAVE_SQUARE,   81,  0,   0.06F, 0.11F, 0.3F, 0,     0,   0},
                               {WAVE_SQUARE,   76,  0,   0.06F, 0.11F, 0.3F, 0.06F, 0,   0},
                               {WAVE_SQUARE,   81,  0,   0.06F, 0.11F, 0.3F, 0.12F, 0,   0},
                               {WAVE_SQUARE,   76,  0,   0.2F,  0.11F, 1,    0.18F, 0,   0}}},
    [MENU_SOUND_CAMERA]    = {{{WAVE_NOISE,    130, 0,   0.03F, 0.26F, 1,    0,     0,   0},
                               {WAVE_NOISE,    120, 0,   0.06F, 0.26F, 1,    0.07F, 0,   0}}},
    [MENU_SOUND_BARK]      = {{{WAVE_PULSE,    72,  -10, 0.07F, 0.2F,  0.6F, 0,     0,   0},
                               {WAVE_NOISE,    102, -10, 0.05F, 0.14F, 1,    0,     0,   0},
                               {WAVE_PULSE,    75,  -11, 0.08F, 0.2F,  0.6F, 0.12F, 0,   0},
                               {WAVE_NOISE,    102, -10, 0.05F, 0.14F, 1,    0.12F, 0,   0}}},
};

/* clang-format on */

static const Sound SILENCE = {0};

/* Short of 1, because a sound in one ear only is tiring on headphones. */
static const float WIDEST_PAN = 0.8F;
static const float TWIN_PITCH = 3;

float effect_pan(int x) {
    return WIDEST_PAN * (2 * (float)clamp_int(x, 0, SCREEN_WIDTH) / SCREEN_WIDTH - 1);
}

float effect_pitch_of_id(int32_t id) {
    return (float)((uint32_t)id % 5) - 2;
}

float effect_pitch_of_step(int step) {
    static const float scale[EFFECT_SCALE_STEPS] = {0, 3, 5, 7, 10, 12, 15, 17};
    return scale[step];
}

static const Sound *find_sound(const Sound *by_kind, int count, int kind) {
    bool listed = kind >= 0 && kind < count && by_kind[kind].tones[0].wave != WAVE_NONE;
    return listed ? &by_kind[kind] : NULL;
}

Cue effect_for_event(const EventSounds *sounds, const Event *event) {
    const Sound *common = find_sound(COMMON_SOUNDS, COUNT_OF(COMMON_SOUNDS), event->kind);
    const Sound *own = sounds ? find_sound(sounds->by_kind, sounds->count, event->kind) : NULL;
    Cue cue = {.sound = own ? own : common ? common : &SILENCE, .volume = 1};
    if (event->kind == EVENT_HIT) {
        cue.spoken = true;
    }
    if (event->kind == EVENT_HIT || !common) { /* the other common events happen everywhere */
        cue.pan = effect_pan(event->x);
    }
    if (sounds && sounds->vary) {
        sounds->vary(&cue, event);
    }
    return cue;
}

Cue effect_in_voice(Cue cue, const int looks[SEAT_COUNT], int32_t seat) {
    static const struct {
        float pitch;
        Waveform timbre;
        float vibrato;
    } voices[LOOK_COUNT] = {
        {0, WAVE_NONE, 0}, {5, WAVE_NONE, 0}, {-7, WAVE_SQUARE, 0.4F}, {10, WAVE_REED, 0.9F}};
    if (cue.spoken && seat >= 0 && seat < SEAT_COUNT) {
        unsigned look = (unsigned)looks[seat] % LOOK_COUNT;
        bool twin = seat == 1 && looks[0] == looks[1];
        cue.pitch += voices[look].pitch + (twin ? TWIN_PITCH : 0);
        cue.timbre = voices[look].timbre;
        cue.vibrato = voices[look].vibrato;
    }
    return cue;
}

Cue effect_for_menu(MenuSound sound) {
    return (Cue){.sound = &MENU_SOUNDS[sound], .volume = 1};
}
