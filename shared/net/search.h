/* A list of the games nearby, which keeps itself fresh without ever waiting. */
#pragma once

#include <jansson.h>

#include "shared/net/address.h"
#include "shared/wire/discovery.h"

enum {
    SEARCH_MAX_GAMES = 64,
    SEARCH_MAX_ROOMS = 128, /* kept of each game */
};

typedef struct {
    Endpoint endpoint; /* where to join */
    ServerInfo info;   /* but for its rooms, which are gathered from all its answers below */
    int ping_ms;
    bool compatible;
    int room_count;
    RoomInfo rooms[SEARCH_MAX_ROOMS]; /* those with someone in them, in order of number */
} FoundGame;

typedef struct Search Search;
struct Search {
    /* Reads the answers, asks again when that is due, and forgets games that have been silent for a
     * few seconds. Call it every frame. */
    void (*update)(Search *search, int64_t now);
    void (*close)(Search *search);

    /* Each game once, however many adapters it was heard on, in the order in which they were found.
     * `info.id` tells a game from one update to the next. */
    int count;
    FoundGame games[SEARCH_MAX_GAMES];
};

/* Where to join it, with the key that it gave. */
Address search_game_address(const FoundGame *game);

/* What `caveman --list` prints for a game. The caller owns it. */
json_t *search_game_json(const FoundGame *game);
