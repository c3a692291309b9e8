/* A slow beginner, who does only what the tutorial's lines have said so far. */
#pragma once

#include "shared/modes/arena/journey/world.h"

enum {
    TUTORIAL_STAGES = 4
};

/* Starts zeroed. */
typedef struct {
    Input allowed; /* the buttons that a line has named */
    Input newest;  /* those that the last one named */
    Input held;
    int hold_ticks;
} Pupil;

/* At the start of each stage. */
void pupil_read(Pupil *pupil, const char *line);

/* It makes up its mind four times a second, and holds the buttons in between. */
Input pupil_think(Pupil *pupil, const ArenaWorld *world);
