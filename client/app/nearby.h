/* Runs the search for games nearby, for a screen that wants it. */
#pragma once

#include "client/screens/screen.h"

/* It is open while such a screen is, unless a game has been entered from there. It asks only while
 * that screen is on top, so nothing is broadcast unless the list can be seen. */
void nearby_update(NearbyGames *nearby, Ip only_ip, ScreenContext *context);

void nearby_close(NearbyGames *nearby);
