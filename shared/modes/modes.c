/* The list of modes. A new mode adds itself here, and its view in client/modes/views.c. */
#include "shared/modes/arena/world.h"
#include "shared/modes/village/world.h"

const Mode *const mode_list[] = {&versus_mode, &survival_mode, &village_mode, &journey_mode, NULL};
