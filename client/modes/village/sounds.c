/* What Village's own events sound like. */
#include "client/modes/village/view.h"

#include "shared/modes/village/events.h"

/* clang-format off */

static const Sound SOUNDS[] = {
                             /* wave           pitch slide secs  volume fade  delay  vibr pan */
    [EVENT_HIT]            = {{{WAVE_TRIANGLE, 50,  -20, 0.25F, 0.55F, 1,    0,     0,   0},
                               {WAVE_NOISE,    100, -28, 0.3F,  0.45F, 1,    0,     0,   0},
                               {WAVE_SQUARE,   77,  0,   0.12F, 0.18F, 0.2F, 0.04F, 0,   0},
                               {WAVE_SQUARE,   71,  -1,  0.3F,  0.18F, 0.8F, 0.17F, 0.5F,0}}},
    [EVENT_BUILD]          = {{{WAVE_TRIANGLE, 55,  -9,  0.07F, 0.42F, 1,    0,     0,   0},
                               {WAVE_NOISE,    98,  -16, 0.05F, 0.24F, 1,    0,     0,   0},
                               {WAVE_TRIANGLE, 60,  -9,  0.07F, 0.42F, 1,    0.1F,  0,   0},
                               {WAVE_SQUARE,   74,  0,   0.22F, 0.14F, 1,    0.2F,  0,   0}}},
    [EVENT_UPGRADE]        = {{{WAVE_TRIANGLE, 57,  -9,  0.07F, 0.4F,  1,    0,     0,   0},
                               {WAVE_PULSE,    69,  0,   0.07F, 0.18F, 0.3F, 0.06F, 0,   0},
                               {WAVE_PULSE,    74,  0,   0.07F, 0.18F, 0.3F, 0.13F, 0,   0},
                               {WAVE_PULSE,    81,  0,   0.3F,  0.18F, 1,    0.2F,  0.2F,0}}},
    [EVENT_SELL]           = {{{WAVE_NOISE,    100, -24, 0.22F, 0.28F, 1,    0,     0,   0},
                               {WAVE_SQUARE,   86,  0,   0.06F, 0.12F, 0.4F, 0.12F, 0,   0},
                               {WAVE_SQUARE,   81,  0,   0.22F, 0.12F, 1,    0.19F, 0,   0}}},
    [EVENT_AIM]            = {{{WAVE_REED,     74,  0,   0.03F, 0.16F, 0.5F, 0,     0,   0},
                               {WAVE_REED,     81,  0,   0.07F, 0.16F, 1,    0.05F, 0,   0}}},
    [EVENT_REFUSED]        = {{{WAVE_PULSE,    50,  -1,  0.08F, 0.22F, 0.2F, 0,     0,   0},
                               {WAVE_PULSE,    45,  -2,  0.16F, 0.22F, 0.5F, 0.1F,  0,   0}}},
    [EVENT_PICKER]         = {{{WAVE_SQUARE,   74,  0,   0.05F, 0.12F, 1,    0,     0,   0}}},
    [EVENT_SLING_SHOT]     = {{{WAVE_NOISE,    110, 16,  0.05F, 0.07F, 1,    0,     0,   0},
                               {WAVE_TRIANGLE, 76,  7,   0.04F, 0.05F, 1,    0,     0,   0}}},
    [EVENT_CATAPULT_SHOT]  = {{{WAVE_TRIANGLE, 45,  12,  0.13F, 0.1F,  1,    0,     1,   0},
                               {WAVE_NOISE,    88,  14,  0.1F,  0.06F, 1,    0,     0,   0}}},
    [EVENT_TAR_SHOT]       = {{{WAVE_TRIANGLE, 52,  19,  0.07F, 0.1F,  0.7F, 0,     0,   0}}},
    [EVENT_SLING_IMPACT]   = {{{WAVE_NOISE,    106, -18, 0.035F,0.08F, 1,    0,     0,   0}}},
    [EVENT_CATAPULT_IMPACT]= {{{WAVE_TRIANGLE, 46,  -16, 0.16F, 0.13F, 1,    0,     0,   0},
                               {WAVE_NOISE,    88,  -22, 0.18F, 0.14F, 1,    0,     0,   0}}},
    [EVENT_TAR_IMPACT]     = {{{WAVE_TRIANGLE, 64,  -20, 0.09F, 0.08F, 1,    0,     0,   0},
                               {WAVE_NOISE,    94,  -10, 0.1F,  0.05F, 1,    0,     0,   0}}},
    [EVENT_ENEMY_KILLED]   = {{{WAVE_PULSE,    66,  -14, 0.07F, 0.07F, 1,    0,     0,   0},
                               {WAVE_TRIANGLE, 86,  0,   0.1F,  0.08F, 1,    0.05F, 0,   0}}},
    [EVENT_VOTE]           = {{{WAVE_PULSE,    62,  0,   0.1F,  0.2F,  0.2F, 0,     0,   0},
                               {WAVE_PULSE,    69,  0,   0.3F,  0.2F,  0.8F, 0.11F, 0.3F,0}}},
    [EVENT_FIRE_SHOT]      = {{{WAVE_NOISE,    80,  18,  0.14F, 0.07F, 1,    0,     0,   0}}},
    [EVENT_FIRE_IMPACT]    = {{{WAVE_NOISE,    92,  -12, 0.3F,  0.09F, 1,    0,     0,   0}}},
    [EVENT_STONE_THROWN]   = {{{WAVE_NOISE,    104, 12,  0.06F, 0.07F, 1,    0,     0,   0}}},
    [EVENT_COIN_FETCHED]   = {{{WAVE_SQUARE,   88,  0,   0.05F, 0.08F, 0.4F, 0,     0,   0},
                               {WAVE_SQUARE,   93,  0,   0.14F, 0.08F, 1,    0.05F, 0,   0}}},
    [EVENT_HEALED]         = {{{WAVE_REED,     76,  7,   0.16F, 0.06F, 1,    0,     0.4F,0}}},
    [EVENT_SPLIT]          = {{{WAVE_TRIANGLE, 58,  22,  0.09F, 0.12F, 1,    0,     0,   0}}},
    [EVENT_HURRY]          = {{{WAVE_PULSE,    67,  12,  0.14F, 0.18F, 0.6F, 0,     0,   0}}},
};

/* clang-format on */

/* Towers, and what they hit, come by the dozen: the ear gets a sample of them. */
static const float CROWD_GAP_SECONDS = 0.2F;

static void vary(Cue *cue, const Event *event) {
    switch (event->kind) {
    case EVENT_SLING_SHOT:
    case EVENT_CATAPULT_SHOT:
    case EVENT_TAR_SHOT:
    case EVENT_SLING_IMPACT:
    case EVENT_CATAPULT_IMPACT:
    case EVENT_TAR_IMPACT:
    case EVENT_FIRE_SHOT:
    case EVENT_FIRE_IMPACT:
    case EVENT_STONE_THROWN:
    case EVENT_HEALED:
    case EVENT_SPLIT:
        cue->pitch = effect_pitch_of_id(event->id);
        cue->gap = CROWD_GAP_SECONDS;
        break;
    case EVENT_ENEMY_KILLED:
        cue->pitch = effect_pitch_of_step((int)((uint32_t)event->id % 4));
        cue->gap = CROWD_GAP_SECONDS;
        break;
    case EVENT_UPGRADE:
        cue->pitch = event->value > 2 ? 5 : 0;
        break;
    case EVENT_AIM:
    case EVENT_PICKER:
        cue->pitch =
            event->value < 0 ? -5 : effect_pitch_of_step(event->value % EFFECT_SCALE_STEPS);
        break;
    case EVENT_VOTE:
    case EVENT_HURRY:
        cue->pitch = event->value ? 0 : -12;
        break;
    case EVENT_HIT:
        cue->gap = CROWD_GAP_SECONDS;
        break;
    default:
        break;
    }
}

const EventSounds village_sounds = {SOUNDS, COUNT_OF(SOUNDS), vary};
