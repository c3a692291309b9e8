/* The pup in a match: it keeps to heel, runs from rocks, and fetches food when whistled for. */
#include <stdlib.h>

#include "shared/modes/arena/step.h"

enum {
    FEAR_GAP = 12 * SUBPIXELS, /* to the side of a rock */
    FEAR_HEIGHT = 80 * SUBPIXELS,
    NO_ITEM = -1,
};

static int nearest_food(const ArenaWorld *world) {
    int nearest = NO_ITEM;
    for (int i = 0; i < ITEM_CAPACITY; i++) {
        const Item *item = &world->items[i];
        if ((item->kind == ITEM_FRUIT || item->kind == ITEM_MEAT) &&
            (nearest == NO_ITEM ||
             abs(item->x - world->pup.x) < abs(world->items[nearest].x - world->pup.x))) {
            nearest = i;
        }
    }
    return nearest;
}

static void sense_threat(const ArenaWorld *world, const ArenaLevel *level, PupSenses *senses) {
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        const Rock *rock = &world->rocks[i];
        if (rock->kind == ROCK_NONE) {
            continue;
        }
        Vector at = motion_position(&rock->motion, world->tick);
        int32_t distance = abs(at.x - world->pup.x);
        if (at.y > GROUND_Y - FEAR_HEIGHT &&
            distance < rock_masks(level, world->twist)[rock->kind].width * SUBPIXELS + FEAR_GAP &&
            (!senses->has_threat || distance < abs(senses->threat_x - world->pup.x))) {
            senses->has_threat = true;
            senses->threat_x = at.x;
            /* Cornered by a boulder, it jumps out of its skin. */
            senses->poked = rock_is_rolling(rock) && distance < 2 * FEAR_GAP;
        }
    }
}

PupSenses arena_pup_senses(const ArenaWorld *world, const ArenaLevel *level) {
    PupSenses senses = {.fetching = world->pup_fetching_for != 0};
    sense_threat(world, level, &senses);
    int food = senses.fetching && !world->pup_carrying ? nearest_food(world) : NO_ITEM;
    if (food != NO_ITEM) {
        senses.has_target = true;
        senses.target = (Vector){world->items[food].x, world->items[food].y};
        return senses;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Caveman *caveman = &world->cavemen[seat];
        bool wanted =
            senses.fetching ? world->pup_fetching_for == 1 + seat : caveman_is_active(caveman);
        if (wanted && (!senses.has_target ||
                       abs(caveman->x - world->pup.x) < abs(senses.target.x - world->pup.x))) {
            senses.has_target = true;
            senses.target = caveman_position(caveman);
        }
    }
    return senses;
}

static void bark(const ArenaStep *step) {
    const Pup *pup = &step->world->pup;
    step_report(step, EVENT_BARK, NO_SEAT, 0, (Vector){pup->x, pup->y}, 0);
}

void pup_fetch_step(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    PupSenses senses = arena_pup_senses(world, step->level);
    pup_step(&world->pup, &senses, step->tick);
    if (!world->pup_fetching_for) {
        return;
    }
    int seat = world->pup_fetching_for - 1;
    int food = world->pup_carrying ? NO_ITEM : nearest_food(world);
    if (!caveman_is_active(&world->cavemen[seat])) {
        world->pup_fetching_for = 0; /* it keeps what it has for the next to whistle */
    } else if (food != NO_ITEM) {
        if (pup_touches(&world->pup, item_position(&world->items[food], step->tick))) {
            world->pup_carrying = world->items[food].kind;
            world->items[food].kind = ITEM_NONE;
        }
    } else if (pup_touches(&world->pup, caveman_position(&world->cavemen[seat]))) {
        if (world->pup_carrying) {
            items_give(step, (ItemKind)world->pup_carrying, seat);
        }
        world->pup_carrying = ITEM_NONE;
        world->pup_fetching_for = 0;
        bark(step);
    }
}
