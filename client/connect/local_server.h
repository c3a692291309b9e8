/* A room inside this program, reached through memory. It has its own time, which stops at every
 * moment when something is due, so its link is perfect however unevenly the frames come. */
#pragma once

#include "client/connect/client.h"
#include "server/server.h"
#include "shared/net/memory_net.h"

typedef struct {
    MemoryNet *net;
    Server *server;
    Client *clients; /* SEAT_COUNT of them, which belong to the caller */
    int64_t now;
} LocalServer;

bool local_server_open(LocalServer *local, const ServerConfig *config, Client *clients,
                       Error *error);
void local_server_close(LocalServer *local);

Link *local_server_add_link(LocalServer *local);

void local_server_run(LocalServer *local, int64_t duration_us);
