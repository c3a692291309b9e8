/* What a host tells the game of its user. */
#pragma once

#include <stdbool.h>

#include "client/input/key.h"

/* Each names the members of InputEvent that it sets. */
typedef enum {
    INPUT_EVENT_QUIT,
    INPUT_EVENT_FOCUS_LOST,
    INPUT_EVENT_MINIMIZED,
    INPUT_EVENT_KEY_DOWN,      /* key, repeat, paste, alt */
    INPUT_EVENT_KEY_UP,        /* key */
    INPUT_EVENT_TEXT,          /* text */
    INPUT_EVENT_POINTER_MOVE,  /* x, y, dragging */
    INPUT_EVENT_POINTER_PRESS, /* x, y, secondary, touch */
    INPUT_EVENT_WHEEL,         /* amount: above 0 for away from the user */
    INPUT_EVENT_PAD_ADDED,     /* pad, letters, touch; until then, its other events are ignored */
    INPUT_EVENT_PAD_REMOVED,   /* pad */
    INPUT_EVENT_PAD_DOWN,      /* pad, button */
    INPUT_EVENT_PAD_UP,        /* pad, button */
    INPUT_EVENT_PAD_STICK_X,   /* pad, amount: up to PAD_STICK_MAX either way; right is positive */
    INPUT_EVENT_PAD_STICK_Y,   /* the same; down is positive */
    INPUT_EVENT_FILE,          /* path: of one that was dropped on the window */
} InputEventKind;

typedef enum {
    PAD_SOUTH, /* A on an Xbox pad */
    PAD_EAST,  /* B */
    PAD_WEST,  /* X */
    PAD_NORTH, /* Y */
    PAD_SELECT,
    PAD_START,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT
} PadButton;

/* What is printed on a pad's buttons. They do the same on all, by their position. */
typedef enum {
    LETTERS_XBOX,
    LETTERS_NINTENDO,
    LETTERS_PLAYSTATION,
    LETTERS_COUNT
} PadLetters;

enum {
    INPUT_EVENT_TEXT_SIZE = 32,
    PAD_STICK_MAX = 32767,
};

typedef struct {
    InputEventKind kind;
    Key key;
    bool repeat;                      /* the key is being held */
    bool paste;                       /* with its modifiers, it is the host's shortcut for that */
    bool alt;                         /* Alt or the system's own key is held */
    char text[INPUT_EVENT_TEXT_SIZE]; /* whole letters of UTF-8 */
    int x, y;                         /* in the frame's pixels, though perhaps outside it */
    bool dragging;                    /* the main button is held */
    bool secondary;                   /* the right mouse button */
    bool touch; /* it is a finger, or a pad whose buttons are drawn on a touch screen */
    int pad;    /* any number by which the host tells its pads apart */
    PadButton button;
    PadLetters letters;
    int amount;
    const char *path;
} InputEvent;
