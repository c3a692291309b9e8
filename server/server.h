/* The authority: it admits peers to rooms, passes on what they send, and ticks the rooms.
 * It is handed the time and a listener, and owns no clock or socket. Times are in microseconds. */
#pragma once

#include "server/notice.h"
#include "server/options.h"
#include "shared/net/link.h"
#include "shared/wire/discovery.h"
#include "shared/wire/ticket.h"

typedef struct {
    ServerOptions options;     /* the address is the listener's business */
    const LevelList *built_in; /* must outlive the server */
    uint64_t rules_fingerprint;
    bool one_screen;              /* local play, where pauses are neither counted nor owned */
    NoticeHandler *handle_notice; /* or NULL */
    void *context;
    Warnings *level_warnings; /* if not NULL, server_new adds them here and gives no notices */
    /* On the real clock it leaves the disk to a thread, and keeps its bans in a file. */
    bool in_real_time;
    /* Of the hosting player, or zeroed. He may remove the others, and his matches end with him. */
    Ticket host_ticket;
} ServerConfig;

typedef struct Server Server;

/* How many peers the listener of a server with this many rooms should allow. */
int server_peers_needed(int rooms);

/* Copies the config's text. NULL if the level cannot be read, or does not suit the mode. */
Server *server_new(const ServerConfig *config, Listener *listener, Error *error);

/* Tells everyone that the server is closing, and finishes the replays. With a state folder, it
 * saves the matches instead, and leaves their players dialling. */
void server_free(Server *server);

/* Reads what has arrived, then runs the ticks that are due and sends their snapshots. */
void server_update(Server *server, int64_t now);

/* When server_update is next due, if nothing arrives before; INT64_MAX while nobody is there. */
int64_t server_next_due(const Server *server);

/* Whether it has played all the matches that it was asked to, and delivered their results. */
bool server_is_finished(const Server *server);

/* What a LAN search is told. `info` starts zeroed. */
void server_describe(const Server *server, int first_room, ServerInfo *info);

/* From now on, whoever comes from the internet must know `secret`. */
void server_set_secret(Server *server, const char *secret);

/* Whether that address may be told who is here. */
bool server_may_list(const Server *server, Ip ip);

/* Carries out an operator's command. The caller owns the answer, which has "ok", and "error" if
 * that is false. */
json_t *server_command(Server *server, const char *line);

/* Its levels, which never change, so any thread may read them. */
LevelSpan server_levels(const Server *server);

/* The true world of a room, or NULL if it is not open. */
const void *server_world(const Server *server, int number);
