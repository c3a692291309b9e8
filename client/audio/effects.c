#include "client/audio/effects.h"

#include "shared/base/numbers.h"
#include "shared/modes/arena/arena_level.h"
#include "shared/rules/units.h"

/* clang-format off */

/* What happens all the time is quiet, so that what matters stands out. */
static const Sound EVENT_SOUNDS[EVENT_KIND_COUNT] = {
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
    [EVENT_ERUPTION]       = {{{WAVE_NOISE,    72,  -14, 2.4F,  0.75F, 1,    0,     3,   0},
                               {WAVE_NOISE,    104, -34, 1.3F,  0.4F,  1,    0,     0,   0},
                               {WAVE_TRIANGLE, 43,  -16, 1.2F,  0.45F, 1,    0,     1,   0},
                               {WAVE_REED,     45,  -5,  1.4F,  0.12F, 1,    0.1F,  1,   0}}},
    [EVENT_JUMP]           = {{{WAVE_PULSE,    57,  14,  0.13F, 0.16F, 0.7F, 0,     0,   0}}},
    [EVENT_LAND]           = {{{WAVE_TRIANGLE, 48,  -12, 0.07F, 0.3F,  1,    0,     0,   0},
                               {WAVE_NOISE,    92,  -14, 0.06F, 0.2F,  1,    0,     0,   0}}},
    [EVENT_HEAD_BOUNCE]    = {{{WAVE_TRIANGLE, 52,  26,  0.3F,  0.45F, 0.8F, 0,     3,   0},
                               {WAVE_SQUARE,   64,  24,  0.22F, 0.1F,  1,    0,     2,   0}}},
    [EVENT_HIT]            = {{{WAVE_NOISE,    112, -36, 0.2F,  0.55F, 1,    0,     0,   0},
                               {WAVE_TRIANGLE, 55,  -24, 0.16F, 0.55F, 1,    0,     0,   0},
                               {WAVE_PULSE,    71,  -17, 0.28F, 0.28F, 0.8F, 0.02F, 1,   0}}},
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
    [EVENT_BARK]           = {{{WAVE_PULSE,    72,  -10, 0.07F, 0.2F,  0.6F, 0,     0,   0},
                               {WAVE_NOISE,    102, -10, 0.05F, 0.14F, 1,    0,     0,   0},
                               {WAVE_PULSE,    75,  -11, 0.08F, 0.2F,  0.6F, 0.12F, 0,   0},
                               {WAVE_NOISE,    102, -10, 0.05F, 0.14F, 1,    0.12F, 0,   0}}},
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
};

static const Sound VILLAGE_HIT =
    {{{WAVE_TRIANGLE, 50,  -20, 0.25F, 0.55F, 1,    0,     0,   0},
      {WAVE_NOISE,    100, -28, 0.3F,  0.45F, 1,    0,     0,   0},
      {WAVE_SQUARE,   77,  0,   0.12F, 0.18F, 0.2F, 0.04F, 0,   0},
      {WAVE_SQUARE,   71,  -1,  0.3F,  0.18F, 0.8F, 0.17F, 0.5F,0}}};
static const Sound BOULDER_WARNING =
    {{{WAVE_TRIANGLE, 84,  -16, 0.5F,  0.12F, 0.6F, 0,     0,   0}}};
static const Sound BOULDER_LAND =
    {{{WAVE_TRIANGLE, 48,  -22, 0.3F,  0.55F, 1,    0,     0,   0},
      {WAVE_NOISE,    90,  -28, 0.4F,  0.55F, 1,    0,     0,   0}}};
static const Sound LAVA_WARNING =
    {{{WAVE_TRIANGLE, 48,  -14, 0.15F, 0.24F, 1,    0,     0,   0},
      {WAVE_NOISE,    100, 18,  0.3F,  0.09F, 1,    0,     0,   0}}};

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
};

/* clang-format on */

static const Sound SILENCE = {0};

/* Short of 1, because a sound in one ear only is tiring on headphones. */
static const float WIDEST_PAN = 0.8F;

/* Towers, and what they hit, come by the dozen: the ear gets a sample of them. */
static const float CROWD_GAP_SECONDS = 0.2F;

static bool happens_everywhere(EventKind kind) {
    return kind == EVENT_COUNTDOWN || kind == EVENT_GO || kind == EVENT_ROUND_OVER ||
           kind == EVENT_MATCH_OVER || kind == EVENT_WAVE_START || kind == EVENT_WAVE_CLEAR ||
           kind == EVENT_ERUPTION;
}

/* Lets the ear tell which rock is coming, how long a streak is, and who made the noise. */
static void vary(Cue *cue, const Event *event) {
    static const float STREAK_SCALE[] = {0, 3, 5, 7, 10, 12, 15, 17};
    switch (event->kind) {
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
        cue->pitch = (float)((uint32_t)event->id % 5) - 2;
        break;
    case EVENT_NEAR_MISS:
        cue->pitch = STREAK_SCALE[clamp_int(event->value, 1, COUNT_OF(STREAK_SCALE)) - 1];
        break;
    case EVENT_LAND:
        cue->volume = (float)clamp_int(event->value, SUBPIXELS, 4 * SUBPIXELS) / (4 * SUBPIXELS);
        break;
    case EVENT_SLING_SHOT:
    case EVENT_CATAPULT_SHOT:
    case EVENT_TAR_SHOT:
    case EVENT_SLING_IMPACT:
    case EVENT_CATAPULT_IMPACT:
    case EVENT_TAR_IMPACT:
        cue->pitch = (float)((uint32_t)event->id % 5) - 2;
        cue->gap = CROWD_GAP_SECONDS;
        break;
    case EVENT_ENEMY_KILLED:
        cue->pitch = STREAK_SCALE[(uint32_t)event->id % 4];
        cue->gap = CROWD_GAP_SECONDS;
        break;
    case EVENT_UPGRADE:
        cue->pitch = event->value > 2 ? 5 : 0;
        break;
    case EVENT_AIM:
    case EVENT_PICKER:
        cue->pitch = event->value < 0 ? -5 : STREAK_SCALE[event->value % COUNT_OF(STREAK_SCALE)];
        break;
    case EVENT_VOTE:
        cue->pitch = event->value ? 0 : -12;
        break;
    case EVENT_HIT:
        if (event->seat == NO_SEAT) {
            cue->sound = &VILLAGE_HIT;
            cue->gap = CROWD_GAP_SECONDS;
        }
        cue->pitch = event->seat == 1 ? 5 : 0;
        break;
    case EVENT_JUMP:
    case EVENT_OUT:
    case EVENT_CALL:
    case EVENT_TAUNT:
        cue->pitch = event->seat == 1 ? 5 : 0;
        break;
    default:
        break;
    }
}

Cue effect_for_event(const Event *event) {
    if ((unsigned)event->kind >= EVENT_KIND_COUNT) {
        return (Cue){.sound = &SILENCE};
    }
    Cue cue = {.sound = &EVENT_SOUNDS[event->kind], .volume = 1};
    if (!happens_everywhere(event->kind)) {
        cue.pan = WIDEST_PAN * (2 * (float)clamp_int(event->x, 0, SCREEN_WIDTH) / SCREEN_WIDTH - 1);
    }
    vary(&cue, event);
    return cue;
}

Cue effect_for_menu(MenuSound sound) {
    return (Cue){.sound = &MENU_SOUNDS[sound], .volume = 1};
}
