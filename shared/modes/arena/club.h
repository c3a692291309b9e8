/* What a swing can strike, for the rules and for a bot that judges its moment. */
#pragma once

#include "shared/modes/arena/query.h"

/* Whether the rock is of a kind that this caveman's club can strike, and is not his own. */
static inline bool club_suits(const Caveman *caveman, int seat, const Rock *rock, int32_t tick) {
    bool too_heavy = rock->kind == ROCK_BOULDER && !rock_is_rolling(rock) &&
                     !caveman_has_great_club(caveman, tick);
    return rock->kind != ROCK_NONE && rock->kind != ROCK_LAVA_BOMB && !too_heavy &&
           rock_owner(rock) != seat;
}

/* Whether something of this size at `at` reaches into the swing of a caveman at `feet`. */
static inline bool club_reaches(Vector feet, int32_t facing, const Mask *mask, Vector at) {
    int32_t ahead = (at.x - feet.x) * facing;
    int32_t half_width = mask->width * SUBPIXELS / 2;
    return ahead + half_width >= -CLUB_BACK * SUBPIXELS &&
           ahead - half_width <= CLUB_FRONT * SUBPIXELS && at.y >= feet.y - CLUB_TOP * SUBPIXELS &&
           at.y - mask->height * SUBPIXELS <= feet.y;
}

static inline bool club_can_shove(const Caveman *rival, int32_t tick) {
    bool immune = rival->shove_tick > 0 && tick < rival->shove_tick + SHOVE_IMMUNE_TICKS;
    return caveman_is_active(rival) && !immune && !caveman_is_safe(rival, tick) &&
           !caveman_is_hidden(rival, tick);
}
