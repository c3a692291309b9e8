/* An enemy that falls near a caveman drops a coin, and the pup brings it to him. */
#include "shared/modes/village/route.h"
#include "shared/modes/village/step.h"

/* The nearest whose stones reach there, or NO_SEAT. */
static int finder_of(const VillageStep *step, Vector at) {
    int finder = NO_SEAT;
    int64_t reach = (int64_t)step->level->stones.range * SUBPIXELS;
    int64_t nearest = reach * reach + 1;
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int seat = (step->world->tick + turn) % SEAT_COUNT; /* so that ties are shared */
        const Villager *player = &step->world->players[seat];
        int64_t distance = distance_squared(tile_centre(player->tile), at);
        if (player->present && distance < nearest) {
            finder = seat;
            nearest = distance;
        }
    }
    return finder;
}

void coins_drop(const VillageStep *step, Vector at) {
    int seat = step->level->stones.coin ? finder_of(step, at) : NO_SEAT;
    for (int i = 0; seat != NO_SEAT && i < COIN_CAPACITY; i++) {
        if (!step->world->coins[i].lying) {
            step->world->coins[i] = (Coin){true, seat, clamp_int(at.x / SUBPIXELS, 0, SCREEN_WIDTH),
                                           clamp_int(at.y / SUBPIXELS, 0, SCREEN_HEIGHT)};
            return;
        }
    }
}

static Vector coin_position(const Coin *coin) {
    return (Vector){coin->x * SUBPIXELS, coin->y * SUBPIXELS};
}

static void run(const VillageStep *step, PupErrand errand, Vector to) {
    VillagePup *pup = &step->world->pup;
    Vector bed = village_pup_bed(step->level);
    Vector from = village_pup_position(step->level, pup, village_time(step->world));
    pup->errand = (int32_t)errand;
    pup->from_x = (from.x - bed.x) / SUBPIXELS;
    pup->from_y = (from.y - bed.y) / SUBPIXELS;
    pup->to_x = (to.x - bed.x) / SUBPIXELS;
    pup->to_y = (to.y - bed.y) / SUBPIXELS;
    pup->tick = village_time(step->world);
}

static void run_for_nearest_coin(const VillageStep *step, Vector at) {
    VillageWorld *world = step->world;
    int64_t nearest = INT64_MAX;
    for (int i = 0; i < COIN_CAPACITY; i++) {
        int64_t distance = distance_squared(at, coin_position(&world->coins[i]));
        if (world->coins[i].lying && distance < nearest) {
            nearest = distance;
            world->pup.coin = i;
        }
    }
    if (nearest != INT64_MAX) {
        run(step, PUP_FETCHES, coin_position(&world->coins[world->pup.coin]));
    }
}

void pup_fetch_coins(const VillageStep *step) {
    VillageWorld *world = step->world;
    VillagePup *pup = &world->pup;
    if (pup->errand != PUP_RESTS && village_time(world) < village_pup_arrival(pup)) {
        return;
    }
    Vector at = village_pup_position(step->level, pup, village_time(world));
    if (pup->errand == PUP_FETCHES) {
        world->coins[pup->coin].lying = false;
        pup->seat = world->coins[pup->coin].seat;
        run(step, PUP_CARRIES, tile_centre(world->players[pup->seat].tile));
    } else if (pup->errand == PUP_CARRIES) {
        villagers_pay(world, pup->seat, step->level->stones.coin);
        village_emit(step, EVENT_COIN_FETCHED, pup->seat, pup->coin, at, step->level->stones.coin);
        run(step, PUP_RESTS, village_pup_bed(step->level));
    } else {
        run_for_nearest_coin(step, at);
    }
}
