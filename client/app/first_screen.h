/* Where the game begins. */
#pragma once

#include "client/app/launch.h"
#include "client/screens/screen.h"

/* Opens the title, and over it whatever the launch asks for. False if that cannot be done. */
bool first_screen_open(ScreenContext *context, const Launch *launch, Error *error);
