#include "shared/modes/arena/bot/sight.h"

#include <string.h>

#include "shared/modes/arena/rock.h"

void sight_take(Sight *sight, const ArenaWorld *world, const ArenaLevel *level, int seat) {
    sight->level = level;
    sight->task = (Task){0};
    sight->tick = world->tick;
    sight->playing = world->phase == PHASE_PLAYING;
    sight->seat = seat;
    sight->round_over = world->phase == PHASE_ROUND_OVER;
    sight->survival = world->survival;
    sight->duel = world->duel;
    sight->has_lava = arena_has_lava(world, level);
    sight->twist = world->twist;
    sight->round_tick = world->round_tick;
    sight->first_gust = arena_wind(world, level) ? arena_mirror(world) : 0; /* once it blows */
    sight->self = world->cavemen[seat];
    sight->other = world->cavemen[1 - seat];
    sight->other.buttons = 0;
    sight->other.jump_until = 0;
    sight->bird = world->bird;
    sight->bird.drop_tick = 0;
    sight->stampede = world->stampedes[1 - seat];
    sight->pup_is_busy = world->pup_fetching_for != 0;
    memcpy(sight->ledge_mend_ticks, world->ledge_mend_ticks, sizeof sight->ledge_mend_ticks);

    sight->rock_count = sight->fire_count = sight->item_count = sight->stone_count = 0;
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        if (world->rocks[i].kind != ROCK_NONE && !rock_is_homing(world, &world->rocks[i]) &&
            rock_threatens(&world->rocks[i], seat, world->duel)) {
            sight->rocks[sight->rock_count++] = world->rocks[i];
        }
    }
    for (int i = 0; i < FIRE_CAPACITY; i++) {
        if (fire_is_burning(&world->fires[i], world->tick)) {
            sight->fires[sight->fire_count++] = world->fires[i];
        }
    }
    for (int i = 0; i < ITEM_CAPACITY; i++) {
        if (world->items[i].kind != ITEM_NONE) {
            sight->items[sight->item_count++] = world->items[i];
        }
    }
    for (int i = 0; i < STONE_CAPACITY && !world->survival; i++) {
        if (world->stones[i].thrower == 2 - seat) {
            sight->stones[sight->stone_count++] = world->stones[i].motion;
        }
    }
}
