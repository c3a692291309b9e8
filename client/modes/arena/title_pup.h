/* The pup on the title screen and the desktop, which plays with the mouse. */
#pragma once

#include "client/modes/mascot.h"
#include "shared/modes/arena/pup.h"

typedef struct {
    Pup pup;
    PupSenses senses;
    int32_t tick;
    float owed_ticks;
} TitlePup;

extern const Mascot title_pup;
