/* A creature that a mode lends to the title screen and the desktop, to play with the mouse. */
#pragma once

#include "client/draw/art.h"

enum {
    MASCOT_STATE_BYTES = 256
};

typedef struct {
    float seconds, frame_seconds; /* a running clock, and the time since the frame before */
    bool mouse_awake;
    int mouse_x, mouse_y;
    bool debug;
} MascotFrame;

typedef struct {
    Spot feet;  /* in the frame */
    int ground; /* their y, when it is not in the air */
    bool asleep;
} MascotPose;

/* `state` begins zeroed. */
typedef struct {
    void (*start)(void *state);
    /* True if the click at that pixel was on it. */
    bool (*poke)(void *state, int x, int y);
    /* Moves it on by the frame's time, and draws it. */
    void (*draw)(void *state, Canvas *canvas, const Art *art, const MascotFrame *frame);
    MascotPose (*pose)(const void *state);
    /* Moves it sideways, and its plans with it, so that it notices nothing. */
    void (*carry)(void *state, int pixels);
} Mascot;
