/* All that a server does for more than two friends: its own bots, queues and the Cup. */
#pragma once

#include "server/cup.h"
#include "server/options.h"

/* Starts zeroed. */
typedef struct {
    Cup cup;
    bool stays_open;
} Party;

/* The rooms in the options, or more if their Cup or their bots need more. */
int party_rooms_needed(const ServerOptions *options);

/* False if the options make no sense together. The rooms point into `party`, so it must not move.
 */
bool party_open(Party *party, Rooms *rooms, const ServerOptions *options, Error *error);

/* Once any saved matches have been resumed, since a bot may be in one. */
void party_seat_bots(Rooms *rooms, const ServerOptions *options);

/* Call it after the rooms have had their tick. */
void party_tick(Party *party, Peers *peers);

/* Whether the server has nothing more to do. */
bool party_is_over(const Party *party);
