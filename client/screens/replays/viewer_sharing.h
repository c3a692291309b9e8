/* Taking a clip or the level from a replay. The bottom of the viewer is full, so these have a strip
 * of hints at the top, which gets out of the way while the match is being watched. */
#pragma once

#include "client/screens/replays/viewer_timeline.h"
#include "client/screens/screen.h"

/* False if the command is none of theirs. */
bool viewer_sharing_command(ScreenContext *context, ViewerScreen *viewer, const Command *command);
void viewer_sharing_draw(ScreenContext *context, const ViewerScreen *viewer);
