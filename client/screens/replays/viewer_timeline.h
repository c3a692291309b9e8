/* The replay viewer's state, and its timeline. */
#pragma once

#include "client/screens/display.h"
#include "client/screens/widgets/hints.h"
#include "shared/replay/playback.h"

enum {
    VIEWER_BAR_TOP = HINTS_TOP - 13
};

#define VIEWER_TRACK ((Rect){78, VIEWER_BAR_TOP + 5, 196, 4})

typedef struct {
    Playback *playback;
    float speed;
    bool paused;
    bool dragging; /* along the timeline */
    int64_t updated_at;
} ViewerScreen;

/* The bar at the bottom: speed, time, and the track with the hits marked. */
void viewer_draw_timeline(Display *display, const ViewerScreen *viewer);

/* The tick that the track has at that x. */
int32_t viewer_tick_at(const ViewerScreen *viewer, int x);
