#include "client/session/parts.h"

#include "shared/base/memory.h"
#include "shared/base/numbers.h"

Session *session_new(const SessionConfig *config, Link *link, int64_t now) {
    Session *session = memory_alloc(1, sizeof *session);
    session->controller = config->controller;
    session->context = config->context;
    session->no_predict = config->no_predict;
    session->now = now;
    session->connection = connection_open(config, link, now);
    timeline_init(&session->timeline, config->built_in);
    session->timeline.levels.own_server = config->own_server;
    prediction_init(&session->prediction, &session->timeline, &session->events);
    session->slow_motion = slow_motion_make(world_shapes_largest(session->timeline.shapes));
    session->journal.record_folder = memory_copy_text(config->record_folder);
    session->journal.rules_fingerprint = config->rules_fingerprint;
    return session;
}

void session_free(Session *session) {
    journal_free(&session->journal);
    slow_motion_free(&session->slow_motion);
    prediction_free(&session->prediction);
    timeline_free(&session->timeline);
    free(session);
}

void session_leave(Session *session) {
    connection_end(&session->connection, SESSION_LEFT, error_of("You left the game."));
}

void session_give_up(Session *session, SessionState state, const Error *why) {
    connection_end(&session->connection, state, *why);
}

void session_share_screen(Session *session, const Session *mate) {
    session->mate = mate;
}

void session_request(Session *session, RequestKind kind, int value) {
    Request request = {.kind = kind, .value = clamp_int(value, INT8_MIN, INT8_MAX)};
    outbox_request(&session->outbox, &request);
}

void session_set_option(Session *session, const ModeOption *option, int value) {
    Request request = {.kind = REQUEST_OPTION,
                       .option = option_index(option),
                       .value = clamp_int(value, option->min, option->max)};
    outbox_request(&session->outbox, &request);
}

void session_rename(Session *session, const char *name) {
    Request request = {.kind = REQUEST_RENAME};
    text_clean(request.text, sizeof request.text, name, NAME_MAX_LETTERS);
    outbox_request(&session->outbox, &request);
}

void session_chat(Session *session, const char *text) {
    Request request = {.kind = REQUEST_CHAT};
    text_clean(request.text, sizeof request.text, text, CHAT_MAX_LETTERS);
    outbox_request(&session->outbox, &request);
}

bool session_is_requesting(const Session *session) {
    return session->outbox.request_count > 0;
}

SessionState session_state(const Session *session) {
    return session->connection.state;
}

bool session_is_moving(const Session *session) {
    const Connection *connection = &session->connection;
    return connection->state == SESSION_JOINED &&
           (!connection->welcomed || !session->timeline.started);
}

const Error *session_ending(const Session *session) {
    return &session->connection.message;
}

const RoomState *session_room(const Session *session) {
    return session->timeline.level ? &session->timeline.room : NULL;
}

int32_t session_room_tick(const Session *session) {
    return session->timeline.history.newest;
}

int session_room_number(const Session *session) {
    return session->connection.welcome.room;
}

int session_seat(const Session *session) {
    return session->connection.welcome.seat;
}

int session_member(const Session *session) {
    return session->connection.welcome.member;
}

int session_place_in_queue(const Session *session) {
    const RoomState *room = &session->timeline.room;
    for (int i = 0; i < room->queue_length; i++) {
        if (room->queue[i] == session->connection.welcome.member) {
            return i + 1;
        }
    }
    return 0;
}

const CupState *session_cup(const Session *session) {
    return &session->timeline.cup;
}

int session_entrant(const Session *session) {
    return session->timeline.cup.stage == CUP_NONE ? NO_ENTRANT : session->timeline.entrant;
}

int32_t session_live_view(const Session *session, int64_t now, View *view) {
    const Timeline *timeline = &session->timeline;
    const RoomState *room = &timeline->room;
    *view = (View){
        .mode = timeline->history.mode, .level = timeline->level, .seat = session_seat(session)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        view->names[seat] =
            room->stage == STAGE_LOBBY ? room->seats[seat].name : room->seats[seat].played_as;
    }
    int32_t tick = session->prediction.tick;
    if (session_predicts(session) && tick >= timeline->history.newest) {
        const Clock *clock = session_clock(session);
        float blend = clock->running ? clock_blend(clock, session->outbox.tick, now) : 1;
        prediction_view(&session->prediction, blend, view);
    } else {
        tick = playout_view(&session->playout, &timeline->history, now, view);
    }
    view->paused = room_state_is_paused(room, tick);
    return tick;
}

bool session_view(const Session *session, int64_t now, View *view) {
    if (!session_room(session)) {
        return false;
    }
    session_live_view(session, now, view);
    slow_motion_show(&session->slow_motion, view);
    return true;
}

const char *session_last_replay(const Session *session) {
    return session->journal.finished.path;
}

int session_level_progress(const Session *session) {
    const Download *download = session->timeline.levels.download;
    return download ? download_percent(download) : -1;
}

SessionStats session_stats(const Session *session) {
    const Clock *clock = &session->clock;
    int seat = session_seat(session);
    return (SessionStats){
        .rtt_ms = (float)(clock->round_trip / 1000),
        .loss = (float)clock_loss(clock),
        .margin_ticks = (float)clock->margin_ticks,
        .lead_ticks = max_int(session->outbox.tick - session_room_tick(session), 0),
        .corrections = seat == NO_SEAT ? 0 : session->prediction.corrections[seat],
        .snapshot_bytes = session->snapshot_bytes,
        .desyncs = session->timeline.desyncs};
}

void session_take_events(Session *session, EventList *events) {
    *events = session->events.passed;
    session->events.passed.count = 0;
    if (session_room(session)) {
        View live;
        session_live_view(session, session->now, &live);
        slow_motion_replace_events(&session->slow_motion, &live, events);
    }
}

void session_take_confirmed_events(Session *session, EventList *events) {
    session_take_events(session, events);
    if (session_predicts(session)) {
        *events = session->confirmed_events;
        session->confirmed_events.count = 0;
    }
}

bool session_take_result(Session *session, MatchResult *result) {
    MatchResult *missed = &session->connection.missed;
    if (missed->mode) {
        *result = *missed;
        missed->mode = NULL;
        return true;
    }
    return journal_take_result(&session->journal, result);
}

bool session_take_chat(Session *session, ChatLine *line) {
    return journal_take_chat(&session->journal, line);
}

bool session_take_warning(Session *session, Error *warning) {
    return recorder_take_failure(&session->journal.recorder, warning);
}
