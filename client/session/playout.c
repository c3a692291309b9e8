#include "client/session/playout.h"

#include <math.h>
#include <string.h>

#include "shared/base/numbers.h"

enum {
    AVERAGE_SAMPLES = 32,
    /* A tick to blend towards, one that may be lost, and half to spare. */
    CUSHION_US = 5 * TICK_US / 2,
    CUSHION_PER_JITTER = 3,
    STEER_LIMIT_US = TICK_US / 30,
    JUMP_US = 12 * TICK_US,
};

void playout_hear(Playout *playout, int32_t tick, int64_t now) {
    double surprise = (double)(now - (int64_t)tick * TICK_US) - playout->arrival;
    bool jump = !playout->running || fabs(surprise) > JUMP_US;
    playout->running = true;
    playout->arrival += jump ? surprise : surprise / AVERAGE_SAMPLES;
    playout->jitter += jump ? 0 : (fabs(surprise) - playout->jitter) / AVERAGE_SAMPLES;
    double error =
        playout->arrival + CUSHION_US + CUSHION_PER_JITTER * playout->jitter - playout->origin;
    playout->origin += jump ? error : fmax(-STEER_LIMIT_US, fmin(error / 4, STEER_LIMIT_US));
}

int32_t playout_view(const Playout *playout, const History *history, int64_t now, View *view) {
    double position = ((double)now - playout->origin) / TICK_US;
    position = fmax(history->oldest, fmin(position, history->newest));
    int32_t current = (int32_t)ceil(position);
    view->previous = history_world(history, max_int(current - 1, history->oldest));
    view->current = view->confirmed = history_world(history, current);
    view->blend = (float)(position - (current - 1));
    return current;
}

bool playout_advance(Playout *playout, const Timeline *timeline, int32_t tick, EventList *events) {
    const History *history = &timeline->history;
    playout->shown = clamp_int(playout->shown, history->oldest, history->newest);
    if (playout->shown >= tick) {
        return false;
    }
    /* Running the tick again is cheaper than keeping every tick's events. */
    memcpy(timeline->incoming, history_world(history, playout->shown), history->world_size);
    playout->shown++;
    room_step_apply(history_step(history, playout->shown), history->mode, timeline->level,
                    timeline->incoming, events);
    return true;
}
