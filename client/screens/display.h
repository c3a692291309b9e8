/* All that drawing needs: the frame, what goes into it, and the time as animations see it. */
#pragma once

#include "client/draw/scene.h"

typedef struct {
    Canvas canvas;
    Art *art;
    Scene *scene;
    float seconds;       /* a running clock */
    float frame_seconds; /* since the frame before */
    int free_bottom;     /* the y at which this frame's hints and news begin */
    bool debug;          /* the F3 view is on */
} Display;

/* Moves the scene on by the frame's time multiplied by `speed`, and covers the canvas with it. */
void display_draw_world(Display *display, const View *view, float speed);
