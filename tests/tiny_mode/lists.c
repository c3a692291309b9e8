/* The game's two lists with one more mode in each, linked in place of the real ones. */
#include "client/modes/arena/view.h"
#include "client/modes/village/view.h"
#include "shared/modes/arena/world.h"
#include "shared/modes/village/world.h"
#include "tests/tiny_mode/rules/tug.h"
#include "tests/tiny_mode/view/tug_view.h"

const Mode *const mode_list[] = {&versus_mode,  &survival_mode, &village_mode,
                                 &journey_mode, &tug_mode,      NULL};
const ModeView *const MODE_VIEWS[] = {&versus_view,  &survival_view, &village_view,
                                      &journey_view, &tug_view,      NULL};
