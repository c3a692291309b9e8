/* Finding the games on the LAN, without ever waiting. Queries go out only during search_update,
 * to each adapter's own broadcast address and to this machine, on all the default ports. */
#pragma once

#include <jansson.h>

#include "shared/net/address.h"
#include "shared/wire/discovery.h"

enum {
    SEARCH_MAX_GAMES = 64,
    SEARCH_MAX_ROOMS = 128,      /* kept of each game */
    SEARCH_LIST_US = 1200 * 1000 /* long enough to have asked four times, for a one-off list */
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

/* `only_ip` is the one address to ask, or IP_ANY for the whole LAN. `fingerprint` is this build's
 * protocol_fingerprint. NULL if no socket can be had. */
Search *search_open(uint32_t only_ip, uint64_t fingerprint, Error *error);

/* Takes NULL. */
void search_close(Search *search);

/* Reads the answers, asks again when that is due, and forgets games that have been silent for a
 * few seconds. Call it every frame, with platform_now_us(). */
void search_update(Search *search, int64_t now);

/* Updates for `duration_us`, sleeping in between. A stop signal ends it early. */
void search_run(Search *search, int64_t duration_us);

/* Each game once, however many adapters it was heard on, in the order in which they were found.
 * A pointer holds until the next update; `info.id` tells a game from one update to the next. */
int search_count(const Search *search);
const FoundGame *search_game(const Search *search, int index);

/* What `caveman --list` prints for a game. The caller owns it. */
json_t *search_game_json(const FoundGame *game);
