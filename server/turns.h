/* Taking turns at two seats: moving members from place to place, and a room's queue. */
#pragma once

#include "server/peers.h"

/* Gives a member the vacancy `to`, and has its client dial again. So a move is only a rejoin, and
 * no packet meant for the old place can reach the new. Neither seat may be in a match. */
void turns_move(Peers *peers, Place from, Place to);

/* Lets the first in the queue take a seat that is free, or that is being given up. */
void turns_serve_queue(Peers *peers, Room *room);
