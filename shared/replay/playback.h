/* A replay in motion, for a viewer: it turns time into views and events, as a session does. */
#pragma once

#include "shared/replay/reader.h"
#include "shared/rules/view.h"

typedef struct Playback Playback;

/* Stands at the first tick. NULL on failure. */
Playback *playback_open(const char *path, Error *error);

/* Takes NULL. */
void playback_close(Playback *playback);

/* For its summary, which has the first and last ticks, and its marks. */
const Replay *playback_replay(const Playback *playback);

/* Lets `elapsed_us` of the match go by, so scale that by the speed, and do not call it while
 * paused. Overwrites `events` with what happened. Allocates nothing. */
void playback_advance(Playback *playback, int64_t elapsed_us, EventList *events);

/* Jumps to the nearest recorded tick, in the direction of travel. A single step is a jump to
 * playback_tick() plus or minus 1. */
void playback_seek(Playback *playback, int32_t tick);

int32_t playback_tick(const Playback *playback);
bool playback_at_end(const Playback *playback);
View playback_view(const Playback *playback);
