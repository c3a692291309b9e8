/* A server's Cup, as every screen there is told of it. It travels in snapshots when it changes. */
#pragma once

#include "shared/rules/bracket.h"

enum {
    NO_ENTRANT = -1
};

typedef enum {
    CUP_NONE,
    CUP_GATHERING, /* the bracket has the names so far, and is not drawn yet */
    CUP_PLAYING,
    CUP_OVER,
} CupStage;

typedef struct {
    CupStage stage;
    int wanted; /* it starts by itself with this many */
    Bracket bracket;
    int looks[BRACKET_MAX]; /* as whom each last played, for the podium */
} CupState;
