/* What players choose before a match, besides its mode and level. A mode lists its options, and the
 * wire, the room, the lobby and the command line all walk those lists. */
#pragma once

#include <stdbool.h>

#include "shared/base/error.h"
#include "shared/rules/units.h"

enum {
    OPTIONS_MAX = 16, /* of all the modes together */
};

typedef struct {
    char value[64];   /* in a menu: "3 hearts" */
    char summary[64]; /* in the line about the next match: "first to 3"; or "" to be left out */
} OptionWords;        /* translated */

OptionWords option_words(const char *value, const char *summary);

/* Modes that list the same one share its value. */
typedef struct {
    const char *name;    /* "rounds" */
    int min, max, usual; /* each within a signed byte */
    bool per_seat;       /* each player chooses for their own seat */
    bool staggered;      /* the usual value of seat 1 is one more than that of seat 0 */
    bool splits_scores;  /* it is 0 or 1, and each has a top ten of its own */

    const char *label; /* English, as is the help. Of its row; a seat's own row has the player's
                          name instead */
    const char *help;
    const char *icon; /* a sprite of which the lobby shows that many by the name, or NULL */
    OptionWords (*words)(int value);
    const char *usage; /* the help for `--name N`, which fixes it; NULL if there is no such flag */
    const char *const *value_names; /* what that flag takes, from `min` on; NULL for numbers */
} ModeOption;

/* Reads the value of its flag. The error says what there is to choose from. */
bool option_parse(const ModeOption *option, const char *typed, int *value, Error *error);

/* The options of all the modes, each once. */
int option_count(void);
const ModeOption *option_at(int index);
int option_index(const ModeOption *option);

/* A value for each. Zeroed, they all have their usual one. */
typedef struct {
    int offsets[OPTIONS_MAX][SEAT_COUNT];
} OptionValues;

/* `seat` matters only if the option is per seat. Setting it for NO_SEAT sets it for all. A value is
 * brought into the option's range. */
int option_get(const OptionValues *values, const ModeOption *option, int seat);
void option_set(OptionValues *values, const ModeOption *option, int seat, int value);
