/* What the arena's own events sound like. */
#include "client/modes/arena/view.h"

#include "shared/modes/arena/world.h"

/* clang-format off */

static const Sound SOUNDS[] = {
                             /* wave           pitch slide secs  volume fade  delay  vibr pan */
    [EVENT_ERUPTION]       = {{{WAVE_NOISE,    72,  -14, 2.4F,  0.75F, 1,    0,     3,   0},
                               {WAVE_NOISE,    104, -34, 1.3F,  0.4F,  1,    0,     0,   0},
                               {WAVE_TRIANGLE, 43,  -16, 1.2F,  0.45F, 1,    0,     1,   0},
                               {WAVE_REED,     45,  -5,  1.4F,  0.12F, 1,    0.1F,  1,   0}}},
    [EVENT_JUMP]           = {{{WAVE_PULSE,    57,  14,  0.13F, 0.16F, 0.7F, 0,     0,   0}}},
    [EVENT_LAND]           = {{{WAVE_TRIANGLE, 48,  -12, 0.07F, 0.3F,  1,    0,     0,   0},
                               {WAVE_NOISE,    92,  -14, 0.06F, 0.2F,  1,    0,     0,   0}}},
    [EVENT_HEAD_BOUNCE]    = {{{WAVE_TRIANGLE, 52,  26,  0.3F,  0.45F, 0.8F, 0,     3,   0},
                               {WAVE_SQUARE,   64,  24,  0.22F, 0.1F,  1,    0,     2,   0}}},
    [EVENT_OUT]            = {{{WAVE_PULSE,    67,  -1,  0.13F, 0.22F, 0.3F, 0,     0,   0},
                               {WAVE_PULSE,    63,  -1,  0.13F, 0.22F, 0.3F, 0.14F, 0,   0},
                               {WAVE_PULSE,    58,  -14, 0.6F,  0.24F, 0.9F, 0.28F, 1,   0},
                               {WAVE_TRIANGLE, 46,  -14, 0.3F,  0.4F,  1,    0.28F, 0,   0}}},
    [EVENT_REVIVE]         = {{{WAVE_TRIANGLE, 60,  24,  0.35F, 0.32F, 0.2F, 0,     0.5F,0},
                               {WAVE_SQUARE,   84,  0,   0.1F,  0.14F, 0.4F, 0.33F, 0,   0},
                               {WAVE_SQUARE,   91,  0,   0.45F, 0.14F, 1,    0.43F, 0.2F,0}}},
    [EVENT_NEAR_MISS]      = {{{WAVE_NOISE,    108, 22,  0.1F,  0.16F, 1,    0,     0,   0},
                               {WAVE_TRIANGLE, 81,  0,   0.16F, 0.24F, 1,    0.02F, 0,   0}}},
    [EVENT_WARNING]        = {{{WAVE_TRIANGLE, 91,  -3,  0.05F, 0.06F, 1,    0,     0,   0}}},
    [EVENT_ROCK_LAND]      = {{{WAVE_NOISE,    104, -20, 0.07F, 0.2F,  1,    0,     0,   0},
                               {WAVE_TRIANGLE, 62,  -14, 0.05F, 0.16F, 1,    0,     0,   0}}},
    [EVENT_ROCK_SPLIT]     = {{{WAVE_NOISE,    120, -22, 0.14F, 0.34F, 1,    0,     0,   0},
                               {WAVE_REED,     76,  -9,  0.07F, 0.14F, 1,    0.02F, 0,   0},
                               {WAVE_REED,     83,  -9,  0.07F, 0.14F, 1,    0.07F, 0,   0}}},
    [EVENT_ROCK_SHATTER]   = {{{WAVE_NOISE,    128, -10, 0.1F,  0.28F, 1,    0,     0,   0},
                               {WAVE_REED,     91,  -4,  0.05F, 0.12F, 1,    0,     0,   0},
                               {WAVE_NOISE,    118, -16, 0.12F, 0.16F, 1,    0.07F, 0,   0}}},
    [EVENT_LEDGE_BREAK]    = {{{WAVE_NOISE,    104, -26, 0.25F, 0.5F,  1,    0,     0,   0},
                               {WAVE_NOISE,    94,  -20, 0.2F,  0.38F, 1,    0.12F, 0,   0},
                               {WAVE_NOISE,    86,  -18, 0.35F, 0.34F, 1,    0.24F, 0,   0},
                               {WAVE_TRIANGLE, 47,  -14, 0.25F, 0.4F,  1,    0,     0,   0}}},
    [EVENT_LEDGE_MEND]     = {{{WAVE_TRIANGLE, 55,  0,   0.05F, 0.2F,  0.3F, 0,     0,   0},
                               {WAVE_TRIANGLE, 62,  0,   0.05F, 0.2F,  0.3F, 0.05F, 0,   0},
                               {WAVE_TRIANGLE, 67,  0,   0.14F, 0.2F,  1,    0.1F,  0,   0}}},
    [EVENT_FIRE]           = {{{WAVE_NOISE,    84,  26,  0.16F, 0.3F,  0.3F, 0,     0,   0},
                               {WAVE_NOISE,    116, -14, 0.55F, 0.2F,  1,    0.1F,  5,   0}}},
    [EVENT_PICK_UP_STONE]  = {{{WAVE_SQUARE,   67,  0,   0.04F, 0.13F, 0.5F, 0,     0,   0},
                               {WAVE_SQUARE,   74,  0,   0.08F, 0.13F, 1,    0.045F,0,   0}}},
    [EVENT_THROW]          = {{{WAVE_NOISE,    96,  30,  0.15F, 0.28F, 0.8F, 0,     0,   0},
                               {WAVE_TRIANGLE, 62,  14,  0.1F,  0.18F, 1,    0,     0,   0}}},
    [EVENT_DAZE]           = {{{WAVE_TRIANGLE, 66,  -16, 0.08F, 0.5F,  1,    0,     0,   0},
                               {WAVE_SQUARE,   88,  -4,  0.42F, 0.09F, 0.8F, 0.06F, 3,   0}}},
    [EVENT_BIRD_HIT]       = {{{WAVE_REED,     86,  6,   0.07F, 0.2F,  0.2F, 0,     0,   0},
                               {WAVE_REED,     91,  -15, 0.24F, 0.2F,  0.8F, 0.08F, 2,   0},
                               {WAVE_NOISE,    122, -8,  0.2F,  0.14F, 1,    0,     0,   0}}},
    [EVENT_EAT_FRUIT]      = {{{WAVE_SQUARE,   81,  0,   0.06F, 0.14F, 0.3F, 0,     0,   0},
                               {WAVE_SQUARE,   88,  0,   0.24F, 0.14F, 1,    0.06F, 0,   0}}},
    [EVENT_EAT_MEAT]       = {{{WAVE_NOISE,    98,  -16, 0.07F, 0.32F, 1,    0,     0,   0},
                               {WAVE_NOISE,    94,  -16, 0.07F, 0.32F, 1,    0.11F, 0,   0},
                               {WAVE_TRIANGLE, 72,  0,   0.1F,  0.3F,  0.3F, 0.2F,  0,   0},
                               {WAVE_TRIANGLE, 79,  0,   0.3F,  0.3F,  1,    0.3F,  0.2F,0}}},
    [EVENT_DIG]            = {{{WAVE_NOISE,    102, -14, 0.07F, 0.3F,  1,    0,     0,   0},
                               {WAVE_NOISE,    96,  -14, 0.07F, 0.3F,  1,    0.08F, 0,   0},
                               {WAVE_NOISE,    90,  -14, 0.09F, 0.3F,  1,    0.16F, 0,   0}}},
    [EVENT_SURFACE]        = {{{WAVE_TRIANGLE, 50,  22,  0.09F, 0.35F, 0.6F, 0,     0,   0},
                               {WAVE_NOISE,    98,  10,  0.1F,  0.16F, 1,    0,     0,   0}}},
    [EVENT_METER_FULL]     = {{{WAVE_REED,     76,  0,   0.05F, 0.18F, 0.3F, 0,     0,   0},
                               {WAVE_REED,     81,  0,   0.05F, 0.18F, 0.3F, 0.05F, 0,   0},
                               {WAVE_REED,     85,  0,   0.05F, 0.18F, 0.3F, 0.1F,  0,   0},
                               {WAVE_REED,     88,  0,   0.4F,  0.18F, 1,    0.15F, 0,   0}}},
    [EVENT_CALL]           = {{{WAVE_PULSE,    50,  7,   0.14F, 0.28F, 0,    0,     0,   0},
                               {WAVE_PULSE,    57,  -2,  0.45F, 0.28F, 0.7F, 0.14F, 0.8F,0},
                               {WAVE_SQUARE,   45,  0,   0.55F, 0.13F, 0.8F, 0,     0.4F,0}}},
    [EVENT_TAUNT]          = {{{WAVE_REED,     67,  -1,  0.11F, 0.2F,  0.3F, 0,     0,   0},
                               {WAVE_REED,     64,  -1,  0.11F, 0.2F,  0.3F, 0.13F, 0,   0},
                               {WAVE_REED,     69,  -1,  0.09F, 0.2F,  0.3F, 0.26F, 0,   0},
                               {WAVE_REED,     67,  -3,  0.22F, 0.2F,  0.7F, 0.37F, 1,   0}}},
    [EVENT_WHISTLE]        = {{{WAVE_TRIANGLE, 88,  7,   0.1F,  0.22F, 0.1F, 0,     0,   0},
                               {WAVE_TRIANGLE, 86,  12,  0.18F, 0.22F, 0.5F, 0.14F, 0,   0}}},
    [EVENT_WIND_UP]        = {{{WAVE_PULSE,    48,  9,   0.17F, 0.1F,  0,    0,     0,   0},
                               {WAVE_NOISE,    88,  14,  0.18F, 0.08F, 0,    0,     0,   0}}},
    [EVENT_SWING]          = {{{WAVE_NOISE,    124, -34, 0.16F, 0.3F,  0.9F, 0,     0,   0}}},
    [EVENT_STRIKE]         = {{{WAVE_NOISE,    126, -30, 0.07F, 0.7F,  1,    0,     0,   0},
                               {WAVE_TRIANGLE, 57,  -22, 0.12F, 0.6F,  1,    0,     0,   0},
                               {WAVE_SQUARE,   69,  0,   0.24F, 0.2F,  1,    0,     0,   0},
                               {WAVE_TRIANGLE, 81,  0,   0.34F, 0.2F,  1,    0.01F, 0,   0}}},
    [EVENT_LAUNCH]         = {{{WAVE_NOISE,    92,  26,  0.24F, 0.24F, 1,    0,     0,   0},
                               {WAVE_REED,     57,  12,  0.2F,  0.11F, 1,    0,     0,   0}}},
    [EVENT_MISS]           = {{{WAVE_TRIANGLE, 45,  -10, 0.08F, 0.3F,  1,    0,     0,   0},
                               {WAVE_PULSE,    60,  -7,  0.2F,  0.11F, 0.8F, 0.05F, 0.5F,0}}},
    [EVENT_TOTTER]         = {{{WAVE_TRIANGLE, 72,  -20, 0.07F, 0.55F, 1,    0,     0,   0},
                               {WAVE_PULSE,    60,  5,   0.38F, 0.15F, 0.2F, 0.06F, 2.5F,0}}},
    [EVENT_SHOVE]          = {{{WAVE_NOISE,    100, -24, 0.12F, 0.36F, 1,    0,     0,   0},
                               {WAVE_PULSE,    69,  -14, 0.28F, 0.17F, 0.8F, 0,     0,   0}}},
    [EVENT_GIFT_DROP]      = {{{WAVE_REED,     93,  3,   0.05F, 0.11F, 0.4F, 0,     0,   0},
                               {WAVE_TRIANGLE, 96,  -14, 0.4F,  0.13F, 0.8F, 0.07F, 0,   0}}},
    [EVENT_GIFT]           = {{{WAVE_SQUARE,   72,  0,   0.06F, 0.15F, 0.3F, 0,     0,   0},
                               {WAVE_SQUARE,   79,  0,   0.06F, 0.15F, 0.3F, 0.06F, 0,   0},
                               {WAVE_SQUARE,   84,  0,   0.06F, 0.15F, 0.3F, 0.12F, 0,   0},
                               {WAVE_TRIANGLE, 91,  0,   0.4F,  0.24F, 1,    0.18F, 0.4F,0}}},
    [EVENT_SHELL_BREAK]    = {{{WAVE_TRIANGLE, 64,  -3,  0.16F, 0.55F, 1,    0,     0,   0},
                               {WAVE_SQUARE,   77,  -2,  0.08F, 0.16F, 1,    0,     0,   0},
                               {WAVE_NOISE,    122, -14, 0.25F, 0.26F, 1,    0.05F, 6,   0}}},
    [EVENT_FLUTTER]        = {{{WAVE_NOISE,    112, 8,   0.05F, 0.16F, 1,    0,     0,   0},
                               {WAVE_NOISE,    116, 8,   0.05F, 0.16F, 1,    0.07F, 0,   0},
                               {WAVE_TRIANGLE, 74,  14,  0.18F, 0.2F,  0.8F, 0,     1,   0}}},
    [EVENT_STAMPEDE]       = {{{WAVE_NOISE,    76,  -6,  0.95F, 0.6F,  0.6F, 0,     9,   0},
                               {WAVE_TRIANGLE, 38,  -2,  0.9F,  0.4F,  0.6F, 0,     5,   0},
                               {WAVE_REED,     79,  7,   0.18F, 0.12F, 0.6F, 0.1F,  2,   0}}},
    [EVENT_TWIST]          = {{{WAVE_TRIANGLE, 81,  0,   0.14F, 0.2F,  0.5F, 0.2F,  0,   0},
                               {WAVE_TRIANGLE, 87,  0,   0.14F, 0.2F,  0.5F, 0.32F, 0,   0},
                               {WAVE_TRIANGLE, 93,  0,   0.45F, 0.2F,  1,    0.44F, 0.8F,0}}},
    [EVENT_LAVA]           = {{{WAVE_NOISE,    62,  20,  0.95F, 0.5F,  0.3F, 0,     4,   0},
                               {WAVE_PULSE,    52,  6,   0.3F,  0.18F, 0.2F, 0,     0,   0},
                               {WAVE_PULSE,    52,  6,   0.3F,  0.18F, 0.2F, 0.4F,  0,   0}}},
    [EVENT_GUST]           = {{{WAVE_NOISE,    92,  14,  0.45F, 0.12F, 0,    0,     1,   0},
                               {WAVE_NOISE,    106, -12, 0.55F, 0.14F, 1,    0.4F,  2,   0},
                               {WAVE_TRIANGLE, 76,  5,   0.9F,  0.04F, 0.7F, 0,     0.6F,0}}},
    [EVENT_GEYSER]         = {{{WAVE_TRIANGLE, 45,  19,  0.1F,  0.24F, 1,    0,     0,   0},
                               {WAVE_NOISE,    112, 16,  0.75F, 0.16F, 0.9F, 0.03F, 0,   0}}},
    [EVENT_ON_TARGET]      = {{{WAVE_TRIANGLE, 55,  -20, 0.14F, 0.6F,  1,    0,     0,   0},
                               {WAVE_SQUARE,   76,  0,   0.08F, 0.16F, 0.3F, 0.06F, 0,   0},
                               {WAVE_SQUARE,   83,  0,   0.3F,  0.16F, 1,    0.14F, 0.2F,0}}},
    [EVENT_CRACK]          = {{{WAVE_NOISE,    124, -18, 0.12F, 0.45F, 1,    0,     0,   0},
                               {WAVE_REED,     70,  -9,  0.3F,  0.2F,  0.9F, 0.08F, 1,   0}}},
    [EVENT_ROAR]           = {{{WAVE_NOISE,    78,  -12, 0.9F,  0.45F, 0.7F, 0,     8,   0},
                               {WAVE_PULSE,    40,  8,   0.2F,  0.26F, 0,    0,     1,   0},
                               {WAVE_PULSE,    48,  -11, 0.7F,  0.26F, 0.8F, 0.2F,  2,   0}}},
};

static const Sound BOULDER_WARNING =
    {{{WAVE_TRIANGLE, 84,  -16, 0.5F,  0.12F, 0.6F, 0,     0,   0}}};
static const Sound BOULDER_LAND =
    {{{WAVE_TRIANGLE, 48,  -22, 0.3F,  0.55F, 1,    0,     0,   0},
      {WAVE_NOISE,    90,  -28, 0.4F,  0.55F, 1,    0,     0,   0}}};
static const Sound LAVA_WARNING =
    {{{WAVE_TRIANGLE, 48,  -14, 0.15F, 0.24F, 1,    0,     0,   0},
      {WAVE_NOISE,    100, 18,  0.3F,  0.09F, 1,    0,     0,   0}}};
static const Sound HORN =
    {{{WAVE_SQUARE,   50,  2,   0.22F, 0.2F,  0,    0,     0,   0},
      {WAVE_SQUARE,   57,  0,   0.7F,  0.22F, 0.6F, 0.22F, 0.3F,0},
      {WAVE_PULSE,    45,  0,   0.9F,  0.16F, 0.6F, 0,     0.2F,0}}};

/* clang-format on */

/* Lets the ear tell which rock is coming, how long a streak or a rally is, and who made the noise.
 */
static void vary(Cue *cue, const Event *event) {
    switch (event->kind) {
    case EVENT_ERUPTION:
    case EVENT_TWIST:
    case EVENT_LAVA:
        cue->pan = 0;
        break;
    case EVENT_WARNING:
        if (event->value == ROCK_BOULDER) {
            cue->sound = &BOULDER_WARNING;
        } else if (event->value == ROCK_LAVA_BOMB) {
            cue->sound = &LAVA_WARNING;
        }
        break;
    case EVENT_ROCK_LAND:
        if (event->value == ROCK_BOULDER) {
            cue->sound = &BOULDER_LAND;
        }
        cue->pitch = effect_pitch_of_id(event->id);
        break;
    case EVENT_NEAR_MISS:
        cue->pitch = effect_pitch_of_step(clamp_int(event->value, 1, EFFECT_SCALE_STEPS) - 1);
        break;
    case EVENT_STRIKE:
    case EVENT_LAUNCH: {
        int step = clamp_int(event->value, 1, EFFECT_SCALE_STEPS) - 1;
        cue->pitch = effect_pitch_of_step(step);
        cue->volume = 1 + (float)step / 16;
        break;
    }
    case EVENT_GIFT:
        if (event->value == ITEM_HORN) {
            cue->sound = &HORN;
        } else {
            cue->pitch = effect_pitch_of_id(event->value);
        }
        break;
    case EVENT_GUST:
    case EVENT_STAMPEDE: /* from the side that it comes from */
        cue->pan = effect_pan(event->value > 0 ? 0 : SCREEN_WIDTH);
        break;
    case EVENT_LAND:
        cue->volume = (float)clamp_int(event->value, SUBPIXELS, 4 * SUBPIXELS) / (4 * SUBPIXELS);
        break;
    case EVENT_JUMP:
    case EVENT_OUT:
    case EVENT_CALL:
    case EVENT_TAUNT:
    case EVENT_WIND_UP:
    case EVENT_MISS:
    case EVENT_TOTTER:
    case EVENT_SHOVE:
        cue->spoken = true;
        break;
    case EVENT_BARK: /* the same pup as on the title screen */
        cue->sound = effect_for_menu(MENU_SOUND_BARK).sound;
        break;
    default:
        break;
    }
}

const EventSounds arena_sounds = {SOUNDS, COUNT_OF(SOUNDS), vary};
