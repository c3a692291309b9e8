/* The authority: it admits peers to rooms, passes on what they send, and ticks the rooms.
 * It is handed the time and a listener, and owns no clock or socket. Times are in microseconds. */
#pragma once

#include "server/notice.h"
#include "server/options.h"
#include "shared/net/link.h"
#include "shared/wire/discovery.h"

typedef struct {
    ServerOptions options;     /* the address is the listener's business */
    const LevelList *built_in; /* must outlive the server */
    uint64_t rules_fingerprint;
    bool one_screen;              /* local play, where pauses are neither counted nor owned */
    NoticeHandler *handle_notice; /* or NULL */
    void *context;
} ServerConfig;

typedef struct Server Server;

/* How many peers the listener of a server with this many rooms should allow. */
int server_peers_needed(int rooms);

/* Copies the config's text. NULL if the level cannot be read, or does not suit the mode. */
Server *server_new(const ServerConfig *config, Listener *listener, Error *error);

/* Tells everyone that the server is closing, and finishes the replays. */
void server_free(Server *server);

/* Reads what has arrived, then runs the ticks that are due and sends their snapshots. */
void server_update(Server *server, int64_t now);

/* When server_update is next due, if nothing arrives before; INT64_MAX while nobody is there. */
int64_t server_next_due(const Server *server);

/* Whether it has played all the matches that it was asked to, and delivered their results. */
bool server_is_finished(const Server *server);

/* What a LAN search is told. `info` starts zeroed. */
void server_describe(const Server *server, int first_room, ServerInfo *info);

/* The true world of a room, or NULL if it is not open. */
const void *server_world(const Server *server, int number);
