/* A room inside this program, reached through memory. It has its own time, which stops at every
 * moment when something is due, so its link is perfect however unevenly the frames come. */
#pragma once

#include "client/play/player.h"
#include "server/server.h"
#include "shared/net/memory_net.h"

typedef struct {
    MemoryNet *net;
    Server *server;
    Player *players; /* SEAT_COUNT of them, which belong to the caller */
    int64_t now;
} LocalGame;

bool local_game_open(LocalGame *game, const ServerConfig *config, Player *players, Error *error);
void local_game_close(LocalGame *game);

Link *local_game_add_link(LocalGame *game);

void local_game_run(LocalGame *game, int64_t duration_us);
