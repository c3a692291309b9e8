/* Who plays with whom, on a server that strangers share. */
#pragma once

#include "server/peers.h"

enum {
    STRANDED_TICKS = 20 * TICKS_PER_SECOND, /* ready, with no sign of life from the partner */
    IDLE_TICKS = 120 * TICKS_PER_SECOND,    /* after which a seat may be needed more by another */
};

/* As rooms_find_vacancy. But a player who is stranded comes first, and is taken to a new room to
 * meet the newcomer. */
Place matchmaking_find_place(Peers *peers, int number, bool spectate);

/* Sends away the player who has been idle longest, in that room or in ANY_ROOM. Nobody is taken
 * from a match that is running. False if nobody has been idle for long enough. */
bool matchmaking_remove_idler(Peers *peers, int number);

/* Carries out this room's requests for another partner or a private room. */
void matchmaking_serve(Peers *peers, Room *room);
