/* Puts the settings to work. What the command line sets holds for one run, and is never saved. */
#pragma once

#include "client/screens/stack.h"

/* Reads the settings, keys and skins, and warns of whatever cannot be used. */
void preferences_load(App *app);

/* Hands volumes, shake and flashes to those who use them. */
void preferences_apply(App *app);

/* After a change: applies and saves. If saving fails, the change still holds for this run. */
void preferences_commit(App *app);

void preferences_load_skin(App *app, int seat);
void preferences_toggle_fullscreen(App *app);

/* The name of the first or second person at this machine. */
const char *preferences_name(const App *app, int player);

/* Whether the first person has a name of their own, not the one that every install begins with. */
bool preferences_has_own_name(const App *app);

/* Asks for that person's name, and saves it. */
void preferences_ask_name(App *app, int player);
