/* The pup on the title screen, which plays with the mouse. */
#pragma once

#include "client/screens/stack.h"
#include "shared/modes/arena/pup.h"

typedef struct {
    Pup pup;
    PupSenses senses;
    int32_t tick;
    float owed_ticks;
} TitlePup;

TitlePup title_pup_start(void);

/* True if the click at that pixel was on the pup. */
bool title_pup_poke(TitlePup *pet, int x, int y);

/* Moves it on by the frame's time, and draws it. */
void title_pup_draw(App *app, TitlePup *pet);
