/* The replay viewer's state, and its timeline. */
#pragma once

#include "client/screens/display.h"
#include "client/screens/replays/clip.h"
#include "client/screens/widgets/hints.h"
#include "shared/platform/files.h"
#include "shared/replay/playback.h"

enum {
    VIEWER_BAR_TOP = HINTS_TOP - 13
};

#define VIEWER_TRACK ((Rect){78, VIEWER_BAR_TOP + 5, 196, 4})

typedef struct {
    char path[PATH_SIZE];
    Playback *playback;
    float speed;
    bool paused;
    bool dragging;     /* along the timeline */
    bool level_is_new; /* so it can be kept */
    bool marking;      /* a stretch for a clip, from `marked_tick` to the one that is shown */
    int32_t marked_tick;
    int64_t updated_at;
} ViewerScreen;

/* The bar at the bottom: speed, time, and the track with the hits marked. */
void viewer_draw_timeline(Display *display, const ViewerScreen *viewer);

/* What is being marked, in either direction, up to the longest that the viewer saves. */
Stretch viewer_stretch(const ViewerScreen *viewer);

/* The tick that the track has at that x. */
int32_t viewer_tick_at(const ViewerScreen *viewer, int x);
