/* The figures of the F3 view: how the link is doing, and where a frame's time goes. */
#pragma once

#include "client/screens/stack.h"

enum {
    DEBUG_GRAPH_SAMPLES = 100
};

typedef enum {
    PART_INPUT,
    PART_UPDATE,
    PART_DRAW,
    PART_SHOW,
    PART_COUNT
} FramePart;

typedef struct {
    float ping_ms, margin_ticks;
    int corrections;
} LinkSample;

/* Starts zeroed. */
typedef struct {
    bool shown;
    int64_t spent_us[PART_COUNT]; /* the main loop adds to these, and each frame clears them */
    float mean_ms[PART_COUNT];
    float mean_frame_seconds;
    LinkSample samples[DEBUG_GRAPH_SAMPLES]; /* oldest first */
    int64_t sample_due;
} DebugView;

/* Call it in every frame: it keeps count even while it is not shown. */
void debug_view_draw(App *app);
