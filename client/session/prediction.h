/* The whole world, run forward from the newest snapshot to the tick on which the player's next
 * input will count. The caveman and the rocks are then seen at the same instant. */
#pragma once

#include "client/session/event_filter.h"
#include "client/session/outbox.h"
#include "client/session/timeline.h"
#include "shared/rules/view.h"

typedef struct {
    const Timeline *timeline;
    EventFilter *events;
    /* Whose buttons are known. A seat with NULL is taken to hold its last confirmed ones. */
    const Outbox *known[SEAT_COUNT];

    int32_t tick;
    int32_t steps_run;
    void *previous, *current;
    RoomStep assumed[OUTBOX_TICKS]; /* by tick */
    bool stale, world_replaced;

    float nudge_x[SEAT_COUNT], nudge_y[SEAT_COUNT];
    int corrections[SEAT_COUNT];
} Prediction;

/* It keeps both pointers. */
void prediction_init(Prediction *prediction, const Timeline *timeline, EventFilter *events);
void prediction_free(Prediction *prediction);

/* Call this for each tick as it is confirmed. */
void prediction_check(Prediction *prediction);

/* Brings the prediction to `tick`. It starts again from the newest snapshot only if something that
 * it assumed has turned out wrong. */
void prediction_run_to(Prediction *prediction, int32_t tick);

/* Fills in the worlds, the blend and the nudges. */
void prediction_view(const Prediction *prediction, float blend, View *view);
