/* The weather's part of a tick. How it moves a caveman is in caveman.c. */
#include "shared/modes/arena/step.h"

static void flood(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    if (lava_age(arena_round_ticks(world)) == -LAVA_WARNING_TICKS) {
        step_announce(step, EVENT_LAVA, NO_SEAT, 0);
    }
    int32_t surface = GROUND_Y - arena_lava_height(world, step->level);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        if (caveman->y - LEG_ROOM > surface && hazards_can_hit(step, seat)) {
            hazards_hit(step, seat, caveman->x, NO_SEAT);
            /* High enough to reach a ledge, so that one slip need not cost two hearts. */
            caveman_fling(caveman, (Vector){0, -BOUNCE_SPEED}, step->tick);
        }
    }
}

void weather_step(const ArenaStep *step) {
    int32_t wind = terrain_wind(&step->terrain, step->tick);
    if (wind != 0 && terrain_wind(&step->terrain, step->tick - 1) == 0) {
        step_announce(step, EVENT_GUST, NO_SEAT, sign_int(wind));
    }
    for (int i = 0; i < step->level->geyser_count; i++) {
        const Geyser *geyser = &step->level->geysers[i];
        if (geyser_age(geyser, step->tick) == 0) {
            step_report(step, EVENT_GEYSER, NO_SEAT, i, (Vector){geyser->x * SUBPIXELS, GROUND_Y},
                        i);
        }
    }
    if (arena_has_lava(step->world, step->level)) {
        flood(step);
    }
}
