/* A page of one of a level's tables, as a menu. */
#pragma once

#include "client/screens/editor/workbench.h"

void table_screen_open(ScreenContext *context, Workbench *bench, FormPage page);

/* For a PNG that was handed to the editor. A page about one picture takes it at once; otherwise the
 * user is asked what it is for. */
void table_take_picture(ScreenContext *context, Workbench *bench, const char *name, const void *png,
                        size_t size);
