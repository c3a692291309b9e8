/* What the people at this machine have in their hands. */
#pragma once

#include "client/input/command.h"

typedef struct {
    Controls controls;
    bool playing;  /* the top screen lets the cavemen obey their keys */
    Device device; /* the one last used, whose keys the hints name */
    int mouse_x, mouse_y;
    bool mouse_awake; /* it has moved in the last few seconds */
} InputState;
