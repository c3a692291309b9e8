/* The gifts that birds drop, and the stampede that a horn calls. */
#include <stdlib.h>

#include "shared/modes/arena/step.h"

enum {
    GIFT_POINTS = 50,
};

void gifts_drop(const ArenaStep *step) {
    Bird *bird = &step->world->bird;
    if (bird->gift != ITEM_NONE) {
        Vector at = motion_position(&bird->motion, step->tick);
        items_drop(step, (ItemKind)bird->gift, at);
        step_report(step, EVENT_GIFT_DROP, NO_SEAT, 0, at, bird->gift);
        bird->gift = ITEM_NONE;
    }
}

/* The herd comes from behind him, at his rival. */
static void blow_horn(const ArenaStep *step, int seat) {
    const Caveman *caveman = &step->world->cavemen[seat];
    int32_t direction = sign_int(step->world->cavemen[1 - seat].x - caveman->x);
    step->world->stampedes[seat] =
        (Stampede){direction ? direction : caveman->facing, step->tick + STAMPEDE_WARNING_TICKS};
}

void gifts_give(const ArenaStep *step, ItemKind kind, int seat) {
    Caveman *caveman = &step->world->cavemen[seat];
    if (kind == ITEM_SHELL) {
        caveman->shell = true;
    } else if (kind == ITEM_FEATHER) {
        caveman->feather_until = step->tick + GIFT_TICKS;
    } else if (kind == ITEM_GREAT_CLUB) {
        caveman->great_club_until = step->tick + GIFT_TICKS;
    } else {
        blow_horn(step, seat);
    }
    count_up(&caveman->statistics.gifts);
    player_reward(step, seat, GIFT_POINTS, 0);
    step_report_player(step, EVENT_GIFT, seat, (int32_t)kind);
}

static void trample(const ArenaStep *step, int seat) {
    Stampede *stampede = &step->world->stampedes[seat];
    const Caveman *rival = &step->world->cavemen[1 - seat];
    Vector at = stampede_position(stampede, step->tick);
    if (step->tick == stampede->tick) {
        step_report(step, EVENT_STAMPEDE, seat, 0, at, stampede->direction);
    }
    if (abs(at.x - ARENA_WIDTH / 2) > (ARENA_WIDTH + STAMPEDE_LENGTH * SUBPIXELS) / 2) {
        stampede->direction = 0;
    } else if (hazards_can_hit(step, 1 - seat) && !caveman_is_hidden(rival, step->tick) &&
               abs(rival->x - at.x) < STAMPEDE_LENGTH * SUBPIXELS / 2 &&
               rival->y - LEG_ROOM > GROUND_Y - STAMPEDE_HEIGHT * SUBPIXELS) {
        hazards_hit(step, 1 - seat, rival->x - stampede->direction,
                    step->world->survival ? NO_SEAT : seat);
    }
}

void gifts_step(const ArenaStep *step) {
    const Bird *bird = &step->world->bird;
    if (bird->flying && step->tick == bird->drop_tick) {
        gifts_drop(step);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (step->world->stampedes[seat].direction) {
            trample(step, seat);
        }
    }
}
