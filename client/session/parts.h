/* What a session is made of. Private to this folder: session_update.c moves it along, and
 * session.c answers questions about it. */
#pragma once

#include "client/session/clock.h"
#include "client/session/connection.h"
#include "client/session/journal.h"
#include "client/session/playout.h"
#include "client/session/prediction.h"
#include "client/session/slow_motion.h"

struct Session {
    Controller *controller;
    void *context;
    bool no_predict;
    EventList confirmed_events; /* not yet taken; once it is full, newer ones are dropped */
    const Session *mate;
    int64_t now; /* of the last update */
    int64_t sent_at;
    int snapshot_bytes;

    Connection connection; /* are we in? */
    Timeline timeline;     /* what is certain */
    Clock clock;           /* which tick is it? */
    Outbox outbox;         /* what we have pressed and asked */
    Prediction prediction; /* what is probably happening now, or else */
    Playout playout;       /* what certainly happened a moment ago */
    EventFilter events;
    SlowMotion slow_motion;
    Journal journal;
};

static inline bool session_predicts(const Session *session) {
    return !session->no_predict && session->connection.welcome.seat != NO_SEAT;
}

/* Two at one screen tick together, by one clock. */
static inline const Clock *session_clock(const Session *session) {
    const Session *mate = session->mate;
    return mate && mate->clock.running ? &mate->clock : &session->clock;
}

/* The view without slow motion. Returns the room tick of `view->current`. */
int32_t session_live_view(const Session *session, int64_t now, View *view);
