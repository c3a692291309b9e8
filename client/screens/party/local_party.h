/* People who take turns at this machine's two seats. */
#pragma once

#include "client/store/settings.h"
#include "shared/rules/bracket.h"

typedef enum {
    PARTY_NONE,
    PARTY_WINNER_STAYS,
    PARTY_CUP,
} PartyKind;

/* People go by their number in the bracket, which holds the names for either kind. */
typedef struct {
    PartyKind kind;
    Bracket bracket;
    int looks[BRACKET_MAX];
    int wins[PARTY_MAX];
    int line[PARTY_MAX]; /* when the winner stays on: the two seats, and then those who wait */
} LocalParty;

/* For the names in the settings, of which there must be BRACKET_MIN or more. */
LocalParty local_party_start(PartyKind kind, const Settings *settings, uint32_t seed);

/* Only a Cup ends. */
bool local_party_is_over(const LocalParty *party);

/* Who has that seat in the next match, while it is not over. */
int local_party_seated(const LocalParty *party, int seat);

/* Ends that match. After a draw, which is NO_SEAT, the same two play again. */
void local_party_advance(LocalParty *party, int winning_seat);
