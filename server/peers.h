/* A server's connections: who is a stranger, who holds which place, and what each may send.
 * Times are in microseconds. */
#pragma once

#include "server/password.h"
#include "server/rooms.h"

enum {
    /* A stranger who has not been admitted by then is dropped, and so is the longest-waiting one
     * whenever the connections are about to run out. */
    STRANGER_PATIENCE_US = 5 * 1000 * 1000,
    SPARE_PEERS = 32,
};

typedef struct {
    bool connected;
    Ip ip;
    LinkKind link;
    int64_t since;
    Place place; /* no place for a stranger */
} Peer;

typedef struct {
    Rooms *rooms;
    PasswordCheck password;
    Peer *items; /* by the listener's number */
    int connected, strangers;
} Peers;

Peers peers_make(Rooms *rooms, const char *password);

/* Tells each that the server is closing. */
void peers_free(Peers *peers);

void peers_handle(Peers *peers, const PeerEvent *event, int64_t now);
void peers_drop_stale_strangers(Peers *peers, int64_t now);

/* Has the member's client, if it is connected, dial again at once. */
void peers_redirect(Peers *peers, const Member *member);

/* Frees the place, and drops the connection that holds it, if any. */
void peers_dismiss(Peers *peers, Place place, const char *reason);
