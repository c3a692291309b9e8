/* A server's connections: who is a stranger, who holds which place, and what each may send.
 * Times are in microseconds. */
#pragma once

#include "server/rooms.h"

enum {
    /* A stranger who has not been admitted by then is dropped, and so is the longest-waiting one
     * whenever the connections are about to run out. */
    STRANGER_PATIENCE_US = 5 * 1000 * 1000,
    GUESSER_PATIENCE_US = 20 * 1000 * 1000, /* for one who has been told to wait with a password */
    SPARE_PEERS = 32,
};

typedef struct {
    bool connected;
    Ip ip;
    LinkKind link;
    int64_t since;
    int64_t asked_at; /* when a guess of its was last put off */
    Place place;      /* no place for a stranger */
} Peer;

static inline bool peer_is_stranger(const Peer *peer) {
    return peer->connected && !peer->place.member;
}

typedef struct {
    Rooms *rooms;
    Peer *items; /* by the listener's number */
    int limit;   /* none from this number on has ever been used */
    int connected, strangers;
} Peers;

Peers peers_make(Rooms *rooms);

/* Tells each that the server is closing; but not those whose match or Cup will go on after it. */
void peers_free(Peers *peers, bool matches_go_on);

/* True if it was a stranger's hello, which it leaves in `hello` for the caller to answer. */
bool peers_handle(Peers *peers, const PeerEvent *event, Hello *hello, int64_t now);

/* The answers. Every refusal but REFUSAL_TOO_MANY_GUESSES also drops the connection. */
void peers_admit(Peers *peers, int number, Place place, const Hello *hello);
void peers_refuse(Peers *peers, int number, RefusalMessage *refusal);
void peers_turn_away(Peers *peers, int number, RefusalReason reason);

/* Frees the place, and tells its member why: now, or when he comes back. */
void peers_expel(Peers *peers, Place place, RefusalReason reason);

void peers_drop_stale_strangers(Peers *peers, int64_t now);

/* Has the member's client, if it is connected, dial again at once. */
void peers_redirect(Peers *peers, const Member *member);

/* Frees the place, and drops the connection that holds it, if any. */
void peers_dismiss(Peers *peers, Place place, const char *reason);
