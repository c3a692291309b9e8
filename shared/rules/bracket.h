/* A knockout: who meets whom, and who is left. A server's Cup and one at a single machine both keep
 * one of these. */
#pragma once

#include "shared/base/text.h"

enum {
    BRACKET_MIN = 3,
    BRACKET_MAX = 32,
    BRACKET_FINAL = 1, /* the number of the last match */
    /* A slot holds an entrant's number, or one of these. */
    BRACKET_UNDECIDED = -1,
    BRACKET_BYE = -2,
};

/* Starts zeroed. Match `m` is between slots `2m` and `2m + 1`, and its winner goes into slot `m`.
 * So the matches of a round are those from `r` to `2r - 1`, for a power of two `r`. */
typedef struct {
    int count;
    char names[BRACKET_MAX][NAME_SIZE];
    int8_t slots[2 * BRACKET_MAX];
} Bracket;

/* Before the draw. A name that is taken gets a number, so that no two are alike. */
void bracket_add(Bracket *bracket, const char *name);
void bracket_remove(Bracket *bracket, int entrant);

/* Shuffles two or more entrants into the first round. Those without a rival go through. */
void bracket_draw(Bracket *bracket, uint32_t seed);

/* The number of slots in the first round, which is also the number of the first of them. */
int bracket_size(const Bracket *bracket);

/* The first match of the earliest round that is unfinished; 0 once there is a champion. */
int bracket_round(const Bracket *bracket);

static inline int bracket_entrant(const Bracket *bracket, int match, int side) {
    return bracket->slots[2 * match + side];
}

static inline bool bracket_is_decided(const Bracket *bracket, int match) {
    return bracket->slots[match] != BRACKET_UNDECIDED;
}

void bracket_decide(Bracket *bracket, int match, int winning_side);

/* Whether that entrant has lost a match. */
bool bracket_is_out(const Bracket *bracket, int entrant);

/* Lists the entrants by how far they came, the champion first, and returns how many. */
int bracket_standings(const Bracket *bracket, int order[BRACKET_MAX]);
