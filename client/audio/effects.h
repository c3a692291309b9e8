/* What each event and each menu action sounds like. */
#pragma once

#include "client/audio/synth.h"
#include "shared/rules/event.h"
#include "shared/rules/units.h"

typedef enum {
    MENU_SOUND_MOVE,
    MENU_SOUND_CONFIRM,
    MENU_SOUND_BACK,
    MENU_SOUND_REFUSE,
    MENU_SOUND_TYPE,
    MENU_SOUND_NOTICE, /* someone came, or said something */
    MENU_SOUND_PAUSE,
    MENU_SOUND_CAMERA,
    MENU_SOUND_BARK,
    MENU_SOUND_COUNT
} MenuSound;

/* A mode's own sounds. */
typedef struct {
    const Sound *by_kind; /* where one is left empty, the sound that all modes share is played */
    int count;
    /* Fits the cue to the event, whose values may be anything. May be NULL. */
    void (*vary)(Cue *cue, const Event *event);
} EventSounds;

/* `sounds` may be NULL. Safe for any values in the event; a kind without a sound gives silence. */
Cue effect_for_event(const EventSounds *sounds, const Event *event);
Cue effect_for_menu(MenuSound sound);

/* A spoken cue, in the voice of the character in `seat`; any other as it is. Of two with one look,
 * the second speaks higher. */
Cue effect_in_voice(Cue cue, const int looks[SEAT_COUNT], int32_t seat);

/* The pan of a sound made in that column of the frame. */
float effect_pan(int x);

/* Pitches for a `vary` to give: one of five close ones, so that things of a
 * kind do not all sound alike, and a step, from 0 to EFFECT_SCALE_STEPS - 1, of a scale that fits
 * any music. */
enum {
    EFFECT_SCALE_STEPS = 8
};
float effect_pitch_of_id(int32_t id);
float effect_pitch_of_step(int step);
