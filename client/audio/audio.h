/* The game's sound. Call these from one thread. None allocates, but for audio_open.
 *
 * Every function takes NULL for `audio` and then does nothing, so a game without an audio device
 * needs no special case. */
#pragma once

#include "client/audio/effects.h"
#include "client/audio/mixer.h"

/* What audio needs of its host. Each function is given `context`. */
typedef struct {
    void *context;
    /* From now until `close`, the host takes samples with mixer_render whenever it needs them.
     * False if there is no device. */
    bool (*open)(void *context, Mixer *mixer, Error *warning);
    void (*close)(void *context);
    /* Keeps the host out of the mixer meanwhile. NULL if it renders on the game's own thread. */
    void (*lock)(void *context);
    void (*unlock)(void *context);
} Speaker;

typedef struct Audio Audio;

/* Starts at full volume and with no music. NULL if the speaker does not open, or its `open` is
 * NULL: show `warning` once, and play on. */
Audio *audio_open(Speaker speaker, Error *warning);
void audio_close(Audio *audio);

/* Each from 0 (silent) to 1. */
void audio_set_volumes(Audio *audio, float music, float effects);

/* Whose voices the two seats have: at first, looks 0 and 1. */
void audio_set_looks(Audio *audio, int left, int right);

/* Plays the event's effect, panned to its x. `sounds` are its mode's own, or NULL. */
void audio_play_event(Audio *audio, const EventSounds *sounds, const Event *event);
void audio_play_menu(Audio *audio, MenuSound sound);

/* The same, panned to a column of the frame. */
void audio_play_menu_at(Audio *audio, MenuSound sound, int x);

/* Asking for what was last asked for changes nothing, so this may be called in every frame. */
void audio_set_music(Audio *audio, Music music);

/* How far music that quickens has done so, from 0 to 1. The tempo glides there. */
void audio_set_urgency(Audio *audio, float urgency);
