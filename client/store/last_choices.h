/* What was last chosen in the menus and in this game's own lobbies, so that it need not be chosen
 * again. It is a part of the settings. */
#pragma once

#include "shared/rules/mode.h"

enum {
    LAST_LEVELS_MAX = 8
};

/* Zeroed, nothing has been chosen. */
typedef struct {
    int mode;                                      /* for mode_at() */
    char levels[LAST_LEVELS_MAX][LEVEL_NAME_SIZE]; /* by mode; "" for its first */
    OptionValues values;
    bool unlisted; /* a hosted game is hidden from the search */
    bool pads_swapped;
} LastChoices;

/* Modes and options go by their names. What does not fit this version is passed over. */
LastChoices last_choices_read(JsonPlace place);
json_t *last_choices_json(const LastChoices *choices);
