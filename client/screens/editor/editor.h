/* The editor's main screen: the level itself, between two bars of buttons. */
#pragma once

#include "client/screens/editor/workbench.h"

/* Takes over `draft`, even if it fails because such a level cannot be edited. */
bool editor_screen_open(ScreenContext *context, Draft *draft, Error *error);

/* The level that is being edited, under whichever screens. NULL if there is none. */
Workbench *editor_workbench(const Stack *stack);
