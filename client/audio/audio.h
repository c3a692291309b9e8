/* The game's sound. Call these from one thread. None allocates, but for audio_open.
 *
 * Every function takes NULL for `audio` and then does nothing, so a game without an audio device
 * needs no special case. */
#pragma once

#include <stdbool.h>

#include "shared/base/error.h"
#include "shared/rules/event.h"

typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_LOBBY,
    MUSIC_MATCH,
    MUSIC_VILLAGE,
    /* Jingles play once, and silence follows. */
    MUSIC_VICTORY,
    MUSIC_DEFEAT,
    MUSIC_DRAW,
    MUSIC_HIGH_SCORE,
    MUSIC_COUNT
} Music;

typedef enum {
    MENU_SOUND_MOVE,
    MENU_SOUND_CONFIRM,
    MENU_SOUND_BACK,
    MENU_SOUND_REFUSE,
    MENU_SOUND_TYPE,
    MENU_SOUND_NOTICE, /* someone came, or said something */
    MENU_SOUND_PAUSE,
    MENU_SOUND_CAMERA,
    MENU_SOUND_COUNT
} MenuSound;

typedef struct Audio Audio;

/* Starts SDL's audio subsystem and opens the default device, at full volume and with no music.
 * NULL if there is none: show `warning` once, and play on. */
Audio *audio_open(Error *warning);
void audio_close(Audio *audio);

/* Each from 0 (silent) to 1. */
void audio_set_volumes(Audio *audio, float music, float effects);

/* Plays the event's effect, panned to its x. */
void audio_play_event(Audio *audio, const Event *event);
void audio_play_menu(Audio *audio, MenuSound sound);

/* Asking for what was last asked for changes nothing, so this may be called in every frame. */
void audio_set_music(Audio *audio, Music music);

/* How far the match theme has quickened, from 0 to 1. The tempo glides there. */
void audio_set_urgency(Audio *audio, float urgency);
