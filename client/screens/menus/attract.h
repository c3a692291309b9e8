/* The match between two bots that plays, silently, behind the menus. */
#pragma once

#include "client/connect/game.h"
#include "client/screens/stack.h"

/* Starts zeroed. */
typedef struct {
    Game *game;
    int64_t clock; /* its own, which runs only while it is seen */
} Attract;

/* Moves it on by the frame's time, and draws it. */
void attract_draw(App *app);

void attract_close(Attract *attract);
