#include "client/session/slow_motion.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"

enum {
    NOT_PLAYING = -1
};

SlowMotion slow_motion_make(size_t largest_world) {
    return (SlowMotion){.worlds = memory_alloc(CLIP_TICKS + 1, largest_world)};
}

void slow_motion_free(SlowMotion *clip) {
    free(clip->worlds);
}

void slow_motion_forget(SlowMotion *clip) {
    *clip = (SlowMotion){.worlds = clip->worlds};
}

static uint8_t *frame(const SlowMotion *clip, int index) {
    return clip->worlds + (size_t)index * clip->world_size;
}

void slow_motion_watch(SlowMotion *clip, const History *history, const EventList *events) {
    const void *world = history_world(history, history->newest);
    for (int i = 0; i < events->count; i++) {
        if (mode_event_is(history->mode, events->items[i].kind, EVENT_MAY_DECIDE)) {
            slow_motion_forget(clip);
            clip->hit = events->items[i];
            clip->hit_room_tick = history->newest;
            clip->hit_world_tick = history->mode->status(world).tick;
        }
    }
    if (clip->hit_room_tick == 0 || history->newest != clip->hit_room_tick + CLIP_TICKS_AFTER ||
        history->mode->status(world).phase != PHASE_ROUND_OVER) {
        return;
    }
    clip->world_size = history->world_size;
    for (int i = 0; i <= CLIP_TICKS; i++) {
        int32_t tick = max_int(history->newest - CLIP_TICKS + i, history->oldest);
        memcpy(frame(clip, i), history_world(history, tick), clip->world_size);
    }
    clip->captured = true;
}

/* The clip goes by the live world's ticks, so a pause stops it too. */
static int ticks_played(const SlowMotion *clip, const View *live) {
    if (!clip->captured) {
        return NOT_PLAYING;
    }
    MatchStatus status = live->mode->status(live->current);
    int played = status.tick - clip->hit_world_tick - CLIP_DELAY_TICKS;
    bool playing =
        status.phase == PHASE_ROUND_OVER && played >= 0 && played < CLIP_TICKS * CLIP_SLOWNESS;
    return playing ? played : NOT_PLAYING;
}

void slow_motion_show(const SlowMotion *clip, View *view) {
    int played = ticks_played(clip, view);
    if (played == NOT_PLAYING) {
        return;
    }
    view->previous = frame(clip, played / CLIP_SLOWNESS);
    view->current = frame(clip, played / CLIP_SLOWNESS + 1);
    view->blend =
        ((float)(played % CLIP_SLOWNESS) + (view->paused ? 0 : view->blend)) / CLIP_SLOWNESS;
    memset(view->nudge_x, 0, sizeof view->nudge_x);
    memset(view->nudge_y, 0, sizeof view->nudge_y);
    view->slow_motion = true;
}

void slow_motion_replace_events(SlowMotion *clip, const View *live, EventList *events) {
    int played = ticks_played(clip, live);
    if (played == NOT_PLAYING) {
        return;
    }
    events->count = 0;
    if (!clip->hit_shown && played >= (CLIP_TICKS_BEFORE - 1) * CLIP_SLOWNESS) {
        clip->hit_shown = true;
        event_add(events, clip->hit);
    }
}
