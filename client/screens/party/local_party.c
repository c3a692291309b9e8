#include "client/screens/party/local_party.h"

#include <string.h>

#include "shared/rules/look.h"

LocalParty local_party_start(PartyKind kind, const Settings *settings, uint32_t seed) {
    LocalParty party = {.kind = kind};
    for (int i = 0; i < settings->party_count; i++) {
        bracket_add(&party.bracket, settings->party[i]);
        party.line[i] = i;
        party.looks[i] = i % LOOK_COUNT;
    }
    bracket_draw(&party.bracket, seed);
    return party;
}

bool local_party_is_over(const LocalParty *party) {
    return party->kind == PARTY_CUP && bracket_round(&party->bracket) == 0;
}

static int next_match(const Bracket *bracket) {
    int match = bracket_round(bracket);
    while (match > 0 && bracket_is_decided(bracket, match)) {
        match++;
    }
    return match > 0 ? match : BRACKET_FINAL;
}

int local_party_seated(const LocalParty *party, int seat) {
    return party->kind == PARTY_CUP
               ? bracket_entrant(&party->bracket, next_match(&party->bracket), seat)
               : party->line[seat];
}

void local_party_advance(LocalParty *party, int winning_seat) {
    if (winning_seat == NO_SEAT) {
        return;
    }
    party->wins[local_party_seated(party, winning_seat)]++;
    if (party->kind == PARTY_CUP) {
        bracket_decide(&party->bracket, next_match(&party->bracket), winning_seat);
        return;
    }
    int *waiting = &party->line[SEAT_COUNT];
    int last = party->bracket.count - SEAT_COUNT - 1;
    int loser = party->line[1 - winning_seat];
    party->line[1 - winning_seat] = waiting[0];
    memmove(waiting, waiting + 1, (size_t)last * sizeof *waiting);
    waiting[last] = loser;
}
