/* Getting a place on a server and keeping it: the hello, refusals, silence and dialling again.
 * Times are in microseconds. */
#pragma once

#include "client/session/session.h"
#include "shared/wire/messages.h"

enum {
    JOIN_PATIENCE_US = 4500 * 1000,
    /* After this much silence the link is made anew, in case its address has stopped working. */
    REDIAL_US = 1500 * 1000,
    /* Once the link is up, a server is known to be there, and may be slow or busy. */
    ANSWER_PATIENCE_US = 20 * 1000 * 1000,
};

typedef struct {
    Link *link;
    Hello hello;
    int64_t join_us, reconnect_us;
    SessionState state;
    Error message; /* why it ended */

    bool welcomed;
    Welcome welcome;
    int64_t round_trip; /* a first guess, from the hello */
    bool told_to_wait;
    bool link_was_up, heard_since_dial;
    MatchResult missed; /* of a match that went on without it; its mode is NULL if there is none */

    int64_t heard_at;    /* the last real progress: a snapshot, or a piece of the level */
    int64_t progress_at; /* the same, or any step of the handshake */
    int64_t updated_at;
    int64_t first_hello_at;
    int64_t next_hello_at;
} Connection;

Connection connection_open(const SessionConfig *config, Link *link, int64_t now);

/* Says hello, dials again or gives up, as the time asks. */
void connection_update(Connection *connection, int64_t now);

/* These two read the rest of a packet of their kind. The first is true for the first welcome since
 * it dialled. */
bool connection_hear_welcome(Connection *connection, Stream *packet, int64_t now);
void connection_hear_refusal(Connection *connection, Stream *packet, int64_t now);

void connection_note_progress(Connection *connection, int64_t now);

/* Finishes and sends a packet. False if the link is not up. */
bool connection_send(Connection *connection, Stream *packet);

/* Says goodbye, and ends in `state`. */
void connection_end(Connection *connection, SessionState state, Error why);

static inline bool connection_has_ended(const Connection *connection) {
    return connection->state >= SESSION_LEFT;
}
