#include "client/session/prediction.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What is left of a correction after a tick: a twentieth after 100 ms. */
static const float nudge_kept = 0.6F;
/* Anything further is no correction but a new round, and is not smoothed. */
static const float longest_nudge_pixels = 96;

void prediction_init(Prediction *prediction, const Timeline *timeline, EventFilter *events) {
    *prediction = (Prediction){.timeline = timeline,
                               .events = events,
                               .previous = timeline_alloc_world(timeline),
                               .current = timeline_alloc_world(timeline)};
}

void prediction_free(Prediction *prediction) {
    free(prediction->previous);
    free(prediction->current);
}

static RoomStep assume(const Prediction *prediction, int32_t tick) {
    const Timeline *timeline = prediction->timeline;
    RoomStep step = history_step(&timeline->history, timeline->history.newest);
    step.ran = tick >= timeline->room.runs_from;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (prediction->known[seat] && !(step.inputs[seat] & INPUT_ABSENT)) {
            step.inputs[seat] = outbox_input(prediction->known[seat], tick);
        }
    }
    return step;
}

void prediction_check(Prediction *prediction) {
    const Timeline *timeline = prediction->timeline;
    int32_t tick = timeline->history.newest;
    prediction->stale = prediction->stale || timeline->surprised || timeline->header.has_room ||
                        tick > prediction->tick ||
                        !room_step_equal(history_step(&timeline->history, tick),
                                         prediction->assumed[tick % OUTBOX_TICKS]);
    prediction->world_replaced = prediction->world_replaced || timeline->new_world;
}

/* A verdict, or a hit on someone whose buttons are only guessed, waits for the server. */
static bool may_announce(const Prediction *prediction, const Event *event) {
    bool guessed = event->seat >= 0 && event->seat < SEAT_COUNT && !prediction->known[event->seat];
    const Mode *mode = prediction->timeline->history.mode;
    return !mode_event_is(mode, event->kind, EVENT_IS_VERDICT) &&
           !(guessed && mode_event_is(mode, event->kind, EVENT_HURTS));
}

static void step_until(Prediction *prediction, int32_t tick) {
    const Timeline *timeline = prediction->timeline;
    while (prediction->tick < tick) {
        RoomStep step = assume(prediction, ++prediction->tick);
        prediction->assumed[prediction->tick % OUTBOX_TICKS] = step;
        prediction->steps_run += step.ran;
        if (prediction->tick == tick) {
            memcpy(prediction->previous, prediction->current, timeline->history.world_size);
        }
        EventList events;
        room_step_apply(step, timeline->history.mode, timeline->level, prediction->current,
                        &events);
        for (int i = 0; i < events.count; i++) {
            if (may_announce(prediction, &events.items[i])) {
                event_filter_offer(prediction->events, &events.items[i], prediction->steps_run);
            }
        }
    }
}

static void restart_from_snapshot(Prediction *prediction) {
    const Timeline *timeline = prediction->timeline;
    memcpy(prediction->current, timeline_world(timeline), timeline->history.world_size);
    memcpy(prediction->previous, prediction->current, timeline->history.world_size);
    prediction->tick = timeline->history.newest;
    prediction->steps_run = timeline->steps_run;
}

/* Runs the same ticks again, and keeps the cavemen where they were drawn for now. */
static void correct(Prediction *prediction) {
    const Mode *mode = prediction->timeline->history.mode;
    int32_t tick = prediction->tick;
    MatchStatus before = mode->status(prediction->current);
    restart_from_snapshot(prediction);
    step_until(prediction, tick);
    MatchStatus after = mode->status(prediction->current);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float dx = (float)(before.seats[seat].x - after.seats[seat].x) / SUBPIXELS;
        float dy = (float)(before.seats[seat].y - after.seats[seat].y) / SUBPIXELS;
        prediction->corrections[seat] += (dx != 0 || dy != 0) && before.tick == after.tick;
        float x = prediction->nudge_x[seat] + dx;
        float y = prediction->nudge_y[seat] + dy;
        bool smooth = before.phase == after.phase && hypotf(x, y) < longest_nudge_pixels;
        prediction->nudge_x[seat] = smooth ? x : 0;
        prediction->nudge_y[seat] = smooth ? y : 0;
    }
}

void prediction_run_to(Prediction *prediction, int32_t tick) {
    if (prediction->world_replaced || tick < prediction->tick) {
        restart_from_snapshot(prediction);
        memset(prediction->nudge_x, 0, sizeof prediction->nudge_x);
        memset(prediction->nudge_y, 0, sizeof prediction->nudge_y);
    } else if (prediction->stale) {
        correct(prediction);
    }
    prediction->stale = prediction->world_replaced = false;
    if (tick > prediction->tick) {
        float kept = powf(nudge_kept, (float)(tick - prediction->tick));
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            prediction->nudge_x[seat] *= kept;
            prediction->nudge_y[seat] *= kept;
        }
        step_until(prediction, tick);
    }
}

void prediction_view(const Prediction *prediction, float blend, View *view) {
    view->previous = prediction->previous;
    view->current = prediction->current;
    view->confirmed = timeline_world(prediction->timeline);
    view->blend = blend;
    float kept = 1 + (nudge_kept - 1) * blend;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        view->nudge_x[seat] = prediction->nudge_x[seat] * kept;
        view->nudge_y[seat] = prediction->nudge_y[seat] * kept;
    }
}
