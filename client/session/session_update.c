/* One turn of a session: hear the server, then run the ticks that are due and tell it of them. */

#include "client/session/parts.h"

#include "shared/base/numbers.h"

enum {
    /* With no snapshots the prediction stops here, about where the server stops too. */
    MAX_LEAD_TICKS = TICKS_PER_SECOND,
    /* After a longer stall, the missed ticks are skipped and not played out. */
    CATCH_UP_TICKS = TICKS_PER_SECOND / 4,
    PACKETS_PER_UPDATE = 512,
    REMINDER_US = 2 * TICK_US,
};

static void hear_welcome(Session *session, Stream *packet, int64_t now) {
    if (!connection_hear_welcome(&session->connection, packet, now)) {
        return;
    }
    const Welcome *welcome = &session->connection.welcome;
    Timeline *timeline = &session->timeline;
    bool same_stay =
        timeline->started && welcome->rejoined && welcome->tick >= timeline->history.newest;
    if (!same_stay) {
        timeline->started = false;
        session->journal.newest_chat_id = 0;
        session->prediction.known[0] = session->prediction.known[1] =
            NULL; /* the seat may differ */
    }
    outbox_restart(&session->outbox, welcome, same_stay || welcome->moved);
    session->clock.running = false;
}

static void hear_level_chunk(Session *session, Stream *packet, int64_t now) {
    LevelChunk chunk = {0};
    stream_level_chunk(packet, &chunk);
    if (!stream_finish(packet)) {
        return;
    }
    Error error;
    ChunkOutcome outcome = level_source_hear(&session->timeline.levels, &chunk, now, &error);
    if (outcome == CHUNK_TAKEN) {
        connection_note_progress(&session->connection, now);
    } else if (outcome == CHUNK_INVALID) {
        connection_end(&session->connection, SESSION_LOST, error);
    }
}

static void confirm_ticks(Session *session, bool was_there) {
    Timeline *timeline = &session->timeline;
    EventList events;
    while (timeline_advance(timeline, &events)) {
        if (timeline->new_world) {
            journal_begin_world(&session->journal, timeline, was_there);
            slow_motion_forget(&session->slow_motion);
            session->events.count = 0;
        }
        journal_add_tick(&session->journal, timeline, &events);
        slow_motion_watch(&session->slow_motion, &timeline->history, &events);
        prediction_check(&session->prediction);
        for (int i = 0; session_predicts(session) && i < events.count; i++) {
            event_filter_offer(&session->events, &events.items[i], timeline->steps_run);
            event_add(&session->confirmed_events, events.items[i]);
        }
    }
    journal_add_snapshot(&session->journal, timeline);
}

static void hear_snapshot(Session *session, Stream *packet, int64_t now) {
    Connection *connection = &session->connection;
    Timeline *timeline = &session->timeline;
    bool was_there = timeline->started || connection->welcome.rejoined;
    int32_t near_tick =
        session->clock.running ? timeline->history.newest : connection->welcome.tick;
    if (!timeline_read(timeline, packet, near_tick)) {
        return;
    }
    connection->state = SESSION_JOINED;
    connection_note_progress(connection, now);
    session->snapshot_bytes = (int)packet->size;
    const SnapshotHeader *header = &timeline->header;
    playout_hear(&session->playout,
                 timeline->must_restart ? header->tick : timeline->history.newest + 1, now);
    confirm_ticks(session, was_there);
    /* What to ask for, if it must dial again. */
    connection->hello.in_match =
        timeline->room.stage == STAGE_MATCH && connection->welcome.seat != NO_SEAT;
    if (!timeline->room.code[0]) {
        connection->hello.code[0] = '\0';
    }
    outbox_hear(&session->outbox, header);
    /* A clock that the snapshots have overtaken is too wrong to steer. */
    if (!session->clock.running || clock_due_tick(&session->clock, now) < header->tick) {
        clock_start(&session->clock, header->tick, connection->round_trip, now);
    }
    clock_hear(&session->clock, &header->receipt, header->tick, now);
}

static void hear(Session *session, Packet bytes, int64_t now) {
    Stream packet = stream_reader(bytes.bytes, bytes.size);
    MessageKind kind = MESSAGE_KIND_COUNT;
    stream_kind(&packet, &kind);
    if (kind == MESSAGE_WELCOME) {
        hear_welcome(session, &packet, now);
    } else if (kind == MESSAGE_REFUSAL) {
        connection_hear_refusal(&session->connection, &packet, now);
    } else if (kind == MESSAGE_LEVEL_CHUNK && session->connection.welcomed) {
        hear_level_chunk(session, &packet, now);
    } else if (kind == MESSAGE_EVERY_TICK && session->connection.welcomed) {
        hear_snapshot(session, &packet, now);
    }
}

static void send_inputs(Session *session, int64_t now) {
    const Timeline *timeline = &session->timeline;
    InputMessage message = {.snapshot =
                                session->clock.running ? timeline->history.newest : NO_TICK};
    if (timeline->levels.download) {
        message.wants_level = true;
        message.order =
            download_order(timeline->levels.download, session->connection.round_trip, now);
    }
    outbox_fill(&session->outbox, &message);
    uint8_t bytes[CLIENT_PACKET_MAX_BYTES];
    Stream packet = message_begin(MESSAGE_EVERY_TICK, bytes, sizeof bytes);
    stream_inputs(&packet, &message, message.tick);
    connection_send(&session->connection, &packet);
    session->sent_at = now;
}

static void predict(Session *session) {
    if (!session_predicts(session)) {
        return;
    }
    const Session *mate = session->mate;
    int seat = session_seat(session);
    Prediction *prediction = &session->prediction;
    prediction->known[seat] = &session->outbox;
    prediction->known[1 - seat] = mate && mate->clock.running ? &mate->outbox : NULL;
    int32_t confirmed = session_room_tick(session);
    prediction_run_to(prediction,
                      clamp_int(session->outbox.tick, confirmed, confirmed + MAX_LEAD_TICKS));
}

static void run_tick(Session *session, int64_t now) {
    Input buttons = 0;
    if (session_seat(session) != NO_SEAT) {
        View view;
        session_live_view(session, now, &view);
        buttons = session->controller(session->context, &view);
    }
    int32_t tick = session->outbox.tick + 1;
    outbox_press(&session->outbox, tick, buttons);
    send_inputs(session, now);
    clock_sent(&session->clock, tick, now);
    predict(session);
}

static bool may_tick(const Session *session) {
    return session->clock.running &&
           session->outbox.tick < session_room_tick(session) + MAX_LEAD_TICKS;
}

static void run_due_ticks(Session *session, int64_t now) {
    Outbox *outbox = &session->outbox;
    int32_t due = min_int(clock_due_tick(session_clock(session), now),
                          session_room_tick(session) + MAX_LEAD_TICKS);
    if (due - outbox->tick > CATCH_UP_TICKS) {
        outbox_press(outbox, due - 1, outbox_input(outbox, outbox->tick));
    }
    predict(session);
    while (outbox->tick < due) {
        run_tick(session, now);
    }
}

/* Without prediction, events come as their ticks are shown, and a spectator is shown each tick. */
static void play_out(Session *session, int64_t now) {
    View view;
    int32_t tick = session_live_view(session, now, &view);
    EventList events;
    while (playout_advance(&session->playout, &session->timeline, tick, &events)) {
        for (int i = 0; i < events.count; i++) {
            event_add(&session->events.passed, events.items[i]);
        }
        if (view.seat == NO_SEAT && session->controller) {
            view.current = history_world(&session->timeline.history, session->playout.shown);
            view.previous = view.confirmed = view.current;
            session->controller(session->context, &view);
        }
    }
}

void session_update(Session *session, int64_t now) {
    Connection *connection = &session->connection;
    session->now = now;
    Packet packet;
    for (int i = 0; i < PACKETS_PER_UPDATE && !connection_has_ended(connection) &&
                    connection->link->receive(connection->link, &packet);
         i++) {
        hear(session, packet, now);
    }
    connection_update(connection, now);
    if (connection_has_ended(connection) || !connection->welcomed) {
        if (session->timeline.started) {
            predict(session); /* the last snapshot may have changed the world under it */
        }
        return;
    }
    if (session->clock.running) {
        run_due_ticks(session, now);
        if (!session_predicts(session)) {
            play_out(session, now);
        }
    }
    /* While no tick is due, the server must still hear that this client is there. */
    if (now - session->sent_at >= REMINDER_US) {
        send_inputs(session, now);
    }
}

int64_t session_next_due(const Session *session) {
    const Connection *connection = &session->connection;
    if (connection_has_ended(connection)) {
        return INT64_MAX;
    }
    if (!connection->welcomed) {
        return connection->next_hello_at;
    }
    int64_t reminder = session->sent_at + REMINDER_US;
    int64_t tick = clock_time_of(session_clock(session), session->outbox.tick + 1);
    return may_tick(session) && tick < reminder ? tick : reminder;
}
