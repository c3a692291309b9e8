#include "shared/rules/bracket.h"

#include <string.h>

#include "shared/base/name.h"
#include "shared/rules/random.h"

static bool is_taken(const Bracket *bracket, const char *name) {
    for (int i = 0; i < bracket->count; i++) {
        if (names_look_alike(name, bracket->names[i])) {
            return true;
        }
    }
    return false;
}

void bracket_add(Bracket *bracket, const char *name) {
    if (bracket->count == BRACKET_MAX) {
        return;
    }
    char *own = bracket->names[bracket->count];
    for (int number = 1; number == 1 || is_taken(bracket, own); number++) {
        name_with_number(own, name, number > 1 ? number : 0);
    }
    bracket->count++;
}

void bracket_remove(Bracket *bracket, int entrant) {
    bracket->count--;
    memmove(bracket->names + entrant, bracket->names + entrant + 1,
            (size_t)(bracket->count - entrant) * NAME_SIZE);
}

int bracket_size(const Bracket *bracket) {
    int size = 2;
    while (size < bracket->count) {
        size *= 2;
    }
    return size;
}

/* Counts to `limit`, a power of two, in an order that jumps from one half to the other. */
static int spread(int index, int limit) {
    int mirrored = 0;
    for (int bit = 1; bit < limit; bit *= 2) {
        mirrored = 2 * mirrored + ((index & bit) != 0);
    }
    return mirrored;
}

void bracket_draw(Bracket *bracket, uint32_t seed) {
    int8_t order[BRACKET_MAX] = {0};
    for (int i = 0; i < bracket->count; i++) {
        int other = random_between(random_bits(seed, 0, (uint32_t)i), 0, i);
        order[i] = order[other];
        order[other] = (int8_t)i;
    }
    memset(bracket->slots, BRACKET_UNDECIDED, sizeof bracket->slots);
    int matches = bracket_size(bracket) / 2;
    for (int i = 0; i < matches; i++) { /* the byes come last, and so fall evenly on the halves */
        int match = matches + spread(i, matches);
        bool has_rival = matches + i < bracket->count;
        bracket->slots[2 * match] = order[i];
        bracket->slots[2 * match + 1] = (int8_t)(has_rival ? order[matches + i] : BRACKET_BYE);
        if (!has_rival) {
            bracket_decide(bracket, match, 0);
        }
    }
}

int bracket_round(const Bracket *bracket) {
    for (int round = bracket_size(bracket) / 2; round > 0; round /= 2) {
        for (int match = round; match < 2 * round; match++) {
            if (!bracket_is_decided(bracket, match)) {
                return round;
            }
        }
    }
    return 0;
}

void bracket_decide(Bracket *bracket, int match, int winning_side) {
    bracket->slots[match] = bracket->slots[2 * match + winning_side];
}

/* The furthest slot that the entrant has reached, or 0 if he is in none. */
static int best_slot(const Bracket *bracket, int entrant) {
    for (int slot = BRACKET_FINAL; slot < 2 * bracket_size(bracket); slot++) {
        if (bracket->slots[slot] == entrant) {
            return slot;
        }
    }
    return 0;
}

bool bracket_is_out(const Bracket *bracket, int entrant) {
    int slot = best_slot(bracket, entrant);
    return slot > BRACKET_FINAL && bracket_is_decided(bracket, slot / 2);
}

int bracket_standings(const Bracket *bracket, int order[BRACKET_MAX]) {
    int count = 0;
    for (int slot = BRACKET_FINAL; slot < 2 * bracket_size(bracket); slot++) {
        int entrant = (int)bracket->slots[slot];
        if (entrant >= 0 && best_slot(bracket, entrant) == slot) {
            order[count++] = entrant;
        }
    }
    return count;
}
