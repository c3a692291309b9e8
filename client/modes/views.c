/* The list of views. A new mode adds its own here. */
#include "client/modes/arena/view.h"
#include "client/modes/village/view.h"

const ModeView *const MODE_VIEWS[] = {&versus_view, &survival_view, &village_view, &journey_view,
                                      NULL};
