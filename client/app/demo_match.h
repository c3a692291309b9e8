/* The match between two bots that plays, silently, behind the menus. */
#pragma once

#include "client/connect/game.h"
#include "client/screens/display.h"

/* Starts zeroed. */
typedef struct {
    Game *game;
    int64_t clock; /* its own, which runs only while it is seen */
} DemoMatch;

/* Moves it on by the frame's time, and draws it. */
void demo_match_draw(DemoMatch *demo, Display *display);

void demo_match_close(DemoMatch *demo);
