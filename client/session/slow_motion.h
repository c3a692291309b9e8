/* Shows the hit on a player that decided a round again, slowly, during the pause that follows the
 * round. */
#pragma once

#include "shared/rules/view.h"
#include "shared/wire/history.h"

enum {
    CLIP_TICKS_BEFORE = 30,
    CLIP_TICKS_AFTER = 8,
    CLIP_TICKS = CLIP_TICKS_BEFORE + CLIP_TICKS_AFTER,
    CLIP_SLOWNESS = 3,
    CLIP_DELAY_TICKS = 55, /* from the hit to its second showing, to read who won */
};

typedef struct {
    uint8_t *worlds; /* CLIP_TICKS + 1 of them */
    size_t world_size;
    Event hit;
    int32_t hit_room_tick; /* 0 for none */
    int32_t hit_world_tick;
    bool captured, hit_shown;
} SlowMotion;

SlowMotion slow_motion_make(size_t largest_world);
void slow_motion_free(SlowMotion *clip);

/* For when the world is replaced. */
void slow_motion_forget(SlowMotion *clip);

/* Call this for each tick as it is confirmed. */
void slow_motion_watch(SlowMotion *clip, const History *history, const EventList *events);

/* Puts the clip in place of the live view, if it is playing. */
void slow_motion_show(const SlowMotion *clip, View *view);

/* While the clip is playing, puts its hit in place of the live events. */
void slow_motion_replace_events(SlowMotion *clip, const View *live, EventList *events);
