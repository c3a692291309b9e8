/* A Village match between bots and a scene that draws it, with no window. */
#pragma once

#include "shared/modes/village/query.h"
#include "shared/rules/brain.h"
#include "tests/support/client/studio.h"

typedef struct {
    Devices devices; /* for real letters */
    Art *art;
    Scene *scene;
    Level *level;
    Brain *brains[SEAT_COUNT];
    VillageWorld world, previous; /* `world` is the view's current and confirmed one */
    View view;
    Canvas canvas;
} VillageStudio;

/* Starts in the countdown, with both seats' keys named. Aborts if anything cannot be opened. */
VillageStudio *village_studio_open(const char *level_name);
void village_studio_close(VillageStudio *studio);

/* Plays one tick and tells the scene. Returns false once the match is over. */
bool village_studio_step(VillageStudio *studio);

/* Draws the world, the HUD and the banners, as a screen does. */
void village_studio_draw(VillageStudio *studio);
