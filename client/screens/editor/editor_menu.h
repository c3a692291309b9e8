/* Naming the level, sharing it, and leaving the editor. */
#pragma once

#include "client/screens/editor/workbench.h"

/* The editor's own screen must be on top. */
void editor_menu_open(ScreenContext *context, Workbench *bench);
