/* One client's stay on a server: it joins, sends buttons, and turns snapshots into a view.
 * It is handed the time and a link, and owns no clock or socket. Times are in microseconds. */
#pragma once

#include "shared/net/link.h"
#include "shared/rules/report.h"
#include "shared/rules/view.h"
#include "shared/wire/cup_state.h"
#include "shared/wire/room_state.h"
#include "shared/wire/ticket.h"

/* Called once a tick, with the newest predicted world, for the buttons of the next tick.
 * A spectator's is called once for each confirmed tick, and its answer is ignored. */
typedef Input Controller(void *context, const View *view);

typedef struct {
    const char *name;
    const char *password; /* or NULL */
    int room;             /* or ANY_ROOM */
    const char *code;     /* of a private room, or NULL */
    bool spectate;
    bool no_predict;
    Ticket ticket;        /* from an earlier run, or zeroed */
    int64_t join_us;      /* how long to wait for a first answer, if longer than usual */
    int64_t reconnect_us; /* how long to keep trying once the server falls silent */
    Controller *controller;
    void *context;
    const LevelList *built_in; /* levels that need not be fetched; must outlive the session */
    LevelSpan own_server;      /* more of them, if the server is in this program */
    uint64_t rules_fingerprint;
    const char *record_folder; /* where to record each match, or NULL */
} SessionConfig;

typedef enum {
    SESSION_JOINING,
    SESSION_JOINED,
    SESSION_RECONNECTING, /* the view stays as it was */
    /* The session has ended, for one of these reasons. */
    SESSION_LEFT,
    SESSION_CLOSED, /* the server stopped, and said so */
    SESSION_LOST,
    SESSION_SEAT_GONE, /* it came back too late for its match; there may be a result to take */
    SESSION_KICKED,    /* by the host, or for being idle on a full server */
    SESSION_UNREACHABLE,
    SESSION_FULL,        /* also when the room asked for is full */
    SESSION_TURNED_AWAY, /* there is no such room, or no more may come from this address */
    SESSION_WRONG_PASSWORD,
    SESSION_WRONG_VERSION,
    SESSION_WRONG_KEY,
    SESSION_BANNED,
} SessionState;

typedef struct {
    float rtt_ms;
    float loss;         /* of inputs on their way to the server, 0 to 1 */
    float margin_ticks; /* how early they arrive */
    int lead_ticks;     /* how far the prediction runs ahead of the newest snapshot */
    int corrections;    /* times that a snapshot moved the player's own caveman */
    int snapshot_bytes; /* size of the newest */
    int desyncs;        /* times that the rules here and on the server disagreed; a bug unless 0 */
} SessionStats;

typedef struct Session Session;

/* Copies the config's text. `link` must outlive the session. */
Session *session_new(const SessionConfig *config, Link *link, int64_t now);
void session_free(Session *session);

/* Reads what has arrived, runs the ticks that are due and sends their inputs. */
void session_update(Session *session, int64_t now);

/* When session_update is next due, if nothing arrives before. */
int64_t session_next_due(const Session *session);

/* Gives up the seat. In a match between rivals that is a forfeit. */
void session_leave(Session *session);

/* Ends a join that the link knows to be hopeless. */
void session_give_up(Session *session, SessionState state, const Error *why);

/* For two people at one screen: `session` predicts with `mate`'s real buttons, not a guess.
 * Update `mate` first. */
void session_share_screen(Session *session, const Session *mate);

/* Queues a request, which reaches the room once and in order; the room may ignore it. */
void session_request(Session *session, RequestKind kind, int value);
void session_set_option(Session *session, const ModeOption *option, int value);
void session_rename(Session *session, const char *name);
void session_chat(Session *session, const char *text);

/* Whether a request is still on its way, so that the room's state does not show it yet. */
bool session_is_requesting(const Session *session);

SessionState session_state(const Session *session);

static inline bool session_has_ended(const Session *session) {
    return session_state(session) >= SESSION_LEFT;
}

/* Whether the server is sending it to another place, so that the room is about to be replaced. */
bool session_is_moving(const Session *session);

/* Why it ended and what to do, as one line for the user. */
const Error *session_ending(const Session *session);

/* How much has come of a level that it is fetching, in percent; -1 if it is not. */
int session_level_progress(const Session *session);

/* False until the first snapshot, which is when the state becomes SESSION_JOINED. */
bool session_view(const Session *session, int64_t now, View *view);

/* These describe the newest snapshot. The room is NULL before the first. */
const RoomState *session_room(const Session *session);
int32_t session_room_tick(const Session *session);
int session_room_number(const Session *session);
int session_seat(const Session *session);           /* NO_SEAT for a spectator */
int session_member(const Session *session);         /* as in its Welcome */
int session_place_in_queue(const Session *session); /* from 1; 0 if it is not waiting for a seat */
const CupState *session_cup(const Session *session);
int session_entrant(const Session *session);             /* in that Cup, or NO_ENTRANT */
const char *session_last_replay(const Session *session); /* the path of a result's, or "" */
SessionStats session_stats(const Session *session);

/* Each of these hands over what is new since the last call, and each thing only once. */
void session_take_events(Session *session, EventList *events);
void session_take_confirmed_events(Session *session, EventList *events); /* never a wrong guess */
bool session_take_result(Session *session, MatchResult *result);
bool session_take_chat(Session *session, ChatLine *line);
bool session_take_warning(Session *session, Error *warning); /* a replay could not be written */
