/* The figures of the F3 view: how the link is doing, and where a frame's time goes. */
#pragma once

#include "client/app/frame_part.h"
#include "client/screens/room/current_game.h"

enum {
    DEBUG_GRAPH_SAMPLES = 100
};

typedef struct {
    float ping_ms, margin_ticks;
    int corrections;
} LinkSample;

/* Starts zeroed. */
typedef struct {
    int64_t spent_us[PART_COUNT]; /* the host adds to these, and each frame clears them */
    float mean_ms[PART_COUNT];
    float mean_frame_seconds;
    LinkSample samples[DEBUG_GRAPH_SAMPLES]; /* oldest first */
    int64_t sample_due;
} DebugView;

/* Call it in every frame: it keeps count even while it is not shown. `over_match` is
 * whether a match is being played right under it. */
void debug_view_draw(DebugView *debug, Display *display, const CurrentGame *current, int64_t now,
                     bool over_match);
