/* SDL's events as the game's own. */
#pragma once

#include <SDL.h>

#include "client/input/event.h"

/* False for one that means nothing to the game. Mouse positions are passed on as they are. It opens
 * and closes gamepads as they come and go. */
bool events_translate(const SDL_Event *from, InputEvent *event);
