#include "shared/replay/playback.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    /* Time within a tick is counted in microseconds times TICKS_PER_SECOND, which is exact. */
    WHOLE_TICK = US_PER_SECOND,
    ADVANCE_MAX_US = 10 * US_PER_SECOND,
};

struct Playback {
    Replay *replay;
    void *previous;
    int64_t progress; /* from `previous` towards the replay's world, up to WHOLE_TICK */
    bool ran_out;
};

static void keep_as_previous(Playback *playback) {
    const FieldTable *fields = replay_summary(playback->replay)->mode->fields;
    memcpy(playback->previous, replay_world(playback->replay), fields_size(fields));
}

Playback *playback_open(const char *path, Error *error) {
    Replay *replay = replay_open(path, error);
    if (!replay) {
        return NULL;
    }
    Playback *playback = memory_alloc(1, sizeof *playback);
    playback->replay = replay;
    playback->previous = memory_alloc(1, fields_size(replay_summary(replay)->mode->fields));
    playback_seek(playback, 0);
    return playback;
}

void playback_close(Playback *playback) {
    if (playback) {
        replay_close(playback->replay);
        free(playback->previous);
        free(playback);
    }
}

const Replay *playback_replay(const Playback *playback) {
    return playback->replay;
}

void playback_advance(Playback *playback, int64_t elapsed_us, EventList *events) {
    const Frame *frame = replay_frame(playback->replay);
    events->count = 0;
    playback->progress += clamp_int64(elapsed_us, 0, ADVANCE_MAX_US) * TICKS_PER_SECOND;
    while (playback->progress > WHOLE_TICK) {
        int32_t tick = frame->tick;
        keep_as_previous(playback);
        if (!replay_next(playback->replay)) {
            playback->ran_out = true;
            playback->progress = WHOLE_TICK;
            return;
        }
        if (frame->tick > tick + 1) { /* a gap: cut, rather than slide across it */
            keep_as_previous(playback);
        }
        playback->progress -= WHOLE_TICK;
        for (int i = 0; i < frame->events.count; i++) {
            event_add(events, frame->events.items[i]);
        }
    }
}

void playback_seek(Playback *playback, int32_t tick) {
    bool forward = tick > playback_tick(playback);
    replay_seek(playback->replay, tick);
    if (forward && playback_tick(playback) < tick) { /* into a gap, so on to its far side */
        replay_next(playback->replay);
    }
    keep_as_previous(playback);
    playback->progress = WHOLE_TICK;
    playback->ran_out = false;
}

int32_t playback_tick(const Playback *playback) {
    return replay_frame(playback->replay)->tick;
}

bool playback_at_end(const Playback *playback) {
    return playback->ran_out ||
           playback_tick(playback) >= replay_summary(playback->replay)->last_tick;
}

View playback_view(const Playback *playback) {
    const ReplaySummary *summary = replay_summary(playback->replay);
    return (View){.mode = summary->mode,
                  .level = replay_level(playback->replay),
                  .previous = playback->previous,
                  .current = replay_world(playback->replay),
                  .confirmed = replay_world(playback->replay),
                  .blend = (float)playback->progress / WHOLE_TICK,
                  .names = {summary->names[0], summary->names[1]},
                  .seat = NO_SEAT};
}
