/* A server on a real socket and the real clock: caveman-server's loop, and the game's when it
 * hosts. */
#pragma once

#include "server/server.h"

typedef struct ServerLoop ServerLoop;

/* Takes the first free port of the `port_count` from the one in the options. NULL on failure. */
ServerLoop *server_loop_open(const ServerConfig *config, int port_count, Error *error);
void server_loop_close(ServerLoop *loop);

int server_loop_port(const ServerLoop *loop);

/* Serves until its matches are played, or until `should_stop`, which it asks at least every 0.6 s
 * and after any signal. */
void server_loop_run(ServerLoop *loop, bool (*should_stop)(void *context), void *context);
