/* One knockout on a server. Players gather in the lobbies. Then each round's matches run at once,
 * one to a room, while everyone else watches.
 *
 * An entrant is known by his ticket. Each tick the Cup looks at where everyone is and moves them to
 * where they should be, so leaving, dropping out and coming back need no cases of their own. */
#pragma once

#include "server/peers.h"

enum {
    WALKOVER_TICKS = 60 * TICKS_PER_SECOND, /* to come to a match and be ready */
    CUP_REMATCHES = 2, /* of a drawn match; after them the score decides, or else a toss */
    CUP_RESULT_TICKS = 6 * TICKS_PER_SECOND, /* for which a result stays before anyone is moved */
    PODIUM_TICKS = 10 * TICKS_PER_SECOND,
};

/* A match of the present round. */
typedef struct {
    bool playing;
    int draws;
    int32_t walkover_at;
    int32_t shown_until; /* its result */
} Pairing;

/* Starts zeroed, but for the state's stage and number wanted. Ticks are its own. */
typedef struct {
    CupState state;
    Ticket tickets[BRACKET_MAX];
    int32_t tick;
    int round; /* as bracket_round; its match `round + n` is played in room `n` */
    Pairing pairings[BRACKET_MAX / 2];
    int32_t ended_at;
} Cup;

/* Call it after the rooms have had their tick. */
void cup_tick(Cup *cup, Peers *peers);

/* Whether it is over, and its podium has had time to reach everyone. */
bool cup_is_finished(const Cup *cup);

/* Whether this room's match has yet to be decided. */
bool cup_awaits_room(const Cup *cup, int number);
