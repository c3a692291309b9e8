/* A server on real sockets and the real clock: caveman-server's loop, and the game's when it
 * hosts. */
#pragma once

#include "server/server.h"
#include "shared/net/forwarding.h"
#include "shared/platform/socket.h"

typedef struct ServerLoop ServerLoop;

/* Takes the first free port of the `port_count` from the one in the options. If its twin on TCP is
 * taken, that is only a warning. NULL on failure. */
ServerLoop *server_loop_open(const ServerConfig *config, int port_count, Error *error);
void server_loop_close(ServerLoop *loop);

/* Where this machine can join it. This and the invitations have its key in their fragments. */
Address server_loop_address(const ServerLoop *loop);

/* Lists where friends can, and returns how many places that is: at least one. */
int server_loop_invitations(const ServerLoop *loop, Address *invitations, int capacity);

/* Whether it has its TCP port, and whether a browser that goes there gets the game. */
bool server_loop_has_web(const ServerLoop *loop);
bool server_loop_serves_page(const ServerLoop *loop);

Server *server_loop_server(const ServerLoop *loop);

/* Has the loop ask the router to let the internet in, as the option `public` does from the start.
 * Any thread may call these three, and none waits. */
void server_loop_invite_internet(ServerLoop *loop);
Forwarding server_loop_forwarding(const ServerLoop *loop);
ForwardingText server_loop_forwarding_text(const ServerLoop *loop, Forwarding forwarding);

/* From now on a sleep also ends when `socket` can be read, which `should_stop` must then do. */
void server_loop_wake_for(ServerLoop *loop, Socket socket);

/* Serves until its matches are played, or until `should_stop`, which it asks at least every 0.6 s
 * and after each sleep. */
void server_loop_run(ServerLoop *loop, bool (*should_stop)(void *context), void *context);
