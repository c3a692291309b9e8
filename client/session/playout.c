#include "client/session/playout.h"

#include <math.h>
#include <string.h>

#include "shared/base/numbers.h"

static const float average_ticks = 32;
static const float cushion_ticks = 1.5F;
static const float cushion_per_spread = 3;
static const float steer_limit = 0.03F;
static const float jump_ticks = 12;

void playout_measure(Playout *playout, int32_t lead) {
    float surprise = (float)lead - playout->lead;
    bool jump = playout->delay == 0 || fabsf(surprise) > jump_ticks;
    if (jump) {
        playout->lead = (float)lead;
    } else {
        playout->lead += surprise / average_ticks;
        playout->spread += (fabsf(surprise) - playout->spread) / average_ticks;
    }
    float error =
        playout->lead + cushion_ticks + cushion_per_spread * playout->spread - playout->delay;
    playout->delay += jump ? error : fmaxf(-steer_limit, fminf(error, steer_limit));
}

int32_t playout_view(const Playout *playout, const History *history, int32_t tick, float blend,
                     View *view) {
    float offset = blend - playout->delay;
    float whole_ticks = floorf(offset);
    int32_t wanted = tick + (int32_t)whole_ticks + 1;
    int32_t current = clamp_int(wanted, history->oldest, history->newest);
    view->previous = history_world(history, max_int(current - 1, history->oldest));
    view->current = view->confirmed = history_world(history, current);
    view->blend = wanted == current ? offset - whole_ticks : 1;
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
    step_apply(history_step(history, playout->shown), history->mode, timeline->level,
               timeline->incoming, events);
    return true;
}
