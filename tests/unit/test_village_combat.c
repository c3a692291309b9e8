/* Village's towers against its enemies: shots, splash, slowing, bounties and targets. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include "shared/base/numbers.h"
#include "shared/modes/village/grid.h"
#include "shared/modes/village/route.h"
#include "shared/rules/random.h"
#include "tests/support/crowd.h"
#include "tests/support/hamlet.h"

/* At x 72, y 104. A range of 48 covers the path from 35 to 125 pixels along. */
static const Tile post = {4, 6};

static int32_t pixels_along(const Hamlet *h, const Enemy *enemy) {
    return village_enemy_distance(&h->world, h->map, enemy, h->world.tick) / SUBPIXELS;
}

static void a_shot_flies_to_where_its_target_will_be_and_hurts_only_it(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    const Tower *tower = hamlet_add_tower(h, GUN, 0, post);
    const Enemy *enemy = hamlet_add_enemy(h, WALKER, 0);
    const Enemy *behind = hamlet_add_enemy(h, WALKER, 0);
    assert_int_equal(hamlet_run_until(h, EVENT_SLING_SHOT), 35);
    hamlet_run(h, 6, 0);
    assert_true(village_shot_is_flying(h->map, tower, h->world.tick));
    Vector halfway = village_shot_position(h->map, tower, h->world.tick);
    assert_int_equal(halfway.x, (72 + 39) * SUBPIXELS / 2);
    assert_int_equal(halfway.y, (104 + 120) * SUBPIXELS / 2);
    assert_int_equal(enemy->health, 30);
    assert_int_equal(hamlet_run_until(h, EVENT_SLING_IMPACT), 6);
    assert_false(village_shot_is_flying(h->map, tower, h->world.tick));
    assert_int_equal(h->last[EVENT_SLING_IMPACT].x, pixels_along(h, enemy) - 8);
    assert_int_equal(enemy->health, 20);
    assert_int_equal(behind->health, 30);
    assert_int_equal(hamlet_run_until(h, EVENT_SLING_SHOT), 60 - 12);
}

static void a_shot_at_the_dead_misses_whoever_takes_their_slot(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_add_tower(h, GUN, 0, post);
    Enemy *enemy = hamlet_add_enemy(h, WALKER, 80);
    hamlet_run_until(h, EVENT_SLING_SHOT);
    enemy->distance = 0;
    hamlet_run_until(h, EVENT_SLING_IMPACT);
    assert_int_equal(enemy->health, 30);
}

static void armour_blunts_a_hit_but_never_stops_it(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    Tower *tower = hamlet_add_tower(h, GUN, 0, post);
    const Enemy *tank = hamlet_add_enemy(h, TANK, 60);
    hamlet_run_until(h, EVENT_SLING_IMPACT);
    assert_int_equal(tank->health, 99);
    tower->level = 2;
    hamlet_run_until(h, EVENT_SLING_IMPACT);
    assert_int_equal(tank->health, 91);
    assert_int_equal(h->me->statistics.damage, 9);
}

static void a_splash_hurts_all_on_the_ground_within_it(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_add_tower(h, BOMB, 1, post)->aim = AIM_WEAKEST;
    hamlet_add_enemy(h, WALKER, 60)->health = 5;
    const Enemy *inside = hamlet_add_enemy(h, WALKER, 76);
    const Enemy *outside = hamlet_add_enemy(h, WALKER, 43);
    Enemy *flier = hamlet_add_enemy(h, FLIER, 60);
    flier->health = 1;
    hamlet_run_until(h, EVENT_CATAPULT_IMPACT);
    assert_int_equal(inside->health, 0);
    assert_int_equal(outside->health, 30);
    assert_int_equal(flier->health, 1);
    assert_int_equal(h->other->statistics.kills, 2);
    assert_int_equal(h->other->statistics.damage, 35);
    assert_int_equal(h->other->money, 120);
    assert_int_equal(h->me->money, 100);
}

static Vector heading_of(const Hamlet *h, const Enemy *enemy) {
    int32_t distance = village_enemy_distance(&h->world, h->map, enemy, h->world.tick);
    return route_leg(village_enemy_route(h->map, enemy), distance)->heading;
}

static void fliers_go_straight_and_only_some_towers_reach_them(void **state) {
    Hamlet *h = hamlet_open(state, "{'paths': [[[0, 3], [2, 3], [2, 7], [9, 7]]], 'trees': []}");
    hamlet_add_tower(h, BOMB, 0, post);
    hamlet_add_tower(h, GUN, 0, (Tile){5, 6});
    const Enemy *flier = hamlet_add_enemy(h, FLIER, 0);
    /* From [-8, 56] to [160, 112] is three across for one down, and 177 pixels. */
    hamlet_run(h, 100, 0);
    Vector at = village_enemy_position(&h->world, h->map, flier, h->world.tick);
    assert_int_equal(at.x / SUBPIXELS, 86);
    assert_int_equal(at.y / SUBPIXELS, 87);
    assert_int_equal(heading_of(h, flier).y * 10 / HEADING_UNIT, 3);
    assert_int_equal(hamlet_run_until(h, EVENT_HIT), 78);
    assert_int_equal(h->counts[EVENT_CATAPULT_SHOT], 0);
    assert_int_equal(h->me->statistics.damage, 20);
}

static void walkers_turn_at_each_waypoint(void **state) {
    Hamlet *h = hamlet_open(state, "{'paths': [[[14, 14], [14, 6], [10, 6]]]}");
    const Enemy *enemy = hamlet_add_enemy(h, WALKER, 0);
    hamlet_run(h, 9 * TILE_SIZE - 1, 0);
    assert_int_equal(heading_of(h, enemy).y, -HEADING_UNIT);
    Vector at = village_enemy_position(&h->world, h->map, enemy, h->world.tick + 1 + TILE_SIZE);
    Vector expected = tile_centre((Tile){13, 6});
    assert_memory_equal(&at, &expected, sizeof at);
    assert_int_equal(hamlet_run_until(h, EVENT_HIT), 1 + 4 * TILE_SIZE);
}

static void a_walking_enemy_changes_no_word(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_add_enemy(h, WALKER, 0);
    VillageWorld before = h->world;
    hamlet_run(h, 100, 0);
    before.tick += 100;
    assert_memory_equal(&before, &h->world, sizeof before);
}

static void tar_slows_for_a_while(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_add_tower(h, GLUE, 0, post);
    const Enemy *enemy = hamlet_add_enemy(h, WALKER, 43);
    hamlet_run_until(h, EVENT_TAR_IMPACT);
    assert_int_equal(pixels_along(h, enemy), 50);
    hamlet_run(h, 118, 0);
    assert_int_equal(pixels_along(h, enemy), 109);
    assert_true(village_enemy_is_slowed(enemy, h->world.tick));
    hamlet_run(h, 12, 0);
    assert_int_equal(pixels_along(h, enemy), 120);
    assert_false(village_enemy_is_slowed(enemy, h->world.tick));
    assert_int_equal(enemy->health, 30);
}

static void slowings_do_not_add_up_and_only_new_delay_earns_credit(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    const Enemy *tank = hamlet_add_enemy(h, TANK, 60);
    const struct {
        int level, owner, slow, ticks_left, credit;
    } hits[] = {
        {1, 0, 50, 120, 10}, /* a second lost is a tenth of its 100 health */
        {1, 1, 50, 120, 1},  /* the same again adds only the 7 ticks between the two */
        {2, 1, 75, 113, 6},  /* a stronger one takes over the time that was left */
        {1, 0, 75, 106, 10}, /* a weaker one does nothing */
    };
    for (int i = 0; i < COUNT_OF(hits); i++) {
        hamlet_add_tower(h, GLUE, hits[i].owner, post)->level = hits[i].level;
        hamlet_run_until(h, EVENT_TAR_IMPACT);
        assert_int_equal(tank->slow, hits[i].slow);
        assert_int_equal(tank->tick - h->world.tick, hits[i].ticks_left);
        assert_int_equal(tank->credit[hits[i].owner], hits[i].credit);
    }
}

static void a_bounty_is_split_by_damage_and_slowing(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_add_tower(h, GUN, 0, post);
    hamlet_add_tower(h, GUN, 1, post)->level = 2;
    hamlet_add_enemy(h, WALKER, 40);
    hamlet_run_until(h, EVENT_ENEMY_KILLED);
    assert_int_equal(h->me->money, 103);
    assert_int_equal(h->other->money, 107);
    assert_int_equal(h->last[EVENT_ENEMY_KILLED].seat, 1);

    h = hamlet_open(state, "{}");
    hamlet_add_tower(h, GLUE, 0, post);
    hamlet_add_tower(h, GUN, 1, post)->level = 3;
    hamlet_add_enemy(h, WALKER, 40);
    hamlet_run_until(h, EVENT_ENEMY_KILLED);
    assert_int_equal(h->me->money, 101);
    assert_int_equal(h->other->money, 109);
    assert_int_equal(h->me->score, 1);
}

static void no_coin_of_a_bounty_is_lost_even_to_one_who_left(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    for (int i = 0; i < 200; i++) {
        bool alone = i % 2;
        h->world.towers[0].level = 0;
        h->me->money = h->other->money = 0;
        h->other->present = !alone;
        hamlet_add_tower(h, GUN, 0, post);
        Enemy *tank = hamlet_add_enemy(h, TANK, 60);
        tank->health = 1;
        tank->credit[0] = i / 20;
        tank->credit[1] = i % 20;
        hamlet_run_until(h, EVENT_ENEMY_KILLED);
        assert_int_equal(h->me->money + h->other->money, 9);
        double fair = alone ? 0 : 9.0 * tank->credit[1] / (tank->credit[0] + tank->credit[1]);
        assert_true(h->other->money >= fair - 0.5 && h->other->money <= fair + 0.5);
        hamlet_run(h, 1, 0);
    }
}

static void each_aim_picks_its_own_target(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_add_enemy(h, WALKER, 130)->health = 1;  /* out of range */
    hamlet_add_enemy(h, WALKER, 120)->health = 20; /* furthest along, but in range only 85 ticks */
    const Enemy *chosen[AIM_COUNT];
    chosen[AIM_NEAREST] = hamlet_add_enemy(h, WALKER, 78);
    chosen[AIM_STRONGEST] = hamlet_add_enemy(h, TANK, 40);
    chosen[AIM_FIRST] = hamlet_add_enemy(h, TANK, 60); /* in range for 100 */
    chosen[AIM_WEAKEST] = hamlet_add_enemy(h, WALKER, 50);
    h->world.enemies[h->world.enemy_end - 1].health = 2;
    for (int aim = 0; aim < AIM_COUNT; aim++) {
        hamlet_add_tower(h, GUN, 0, post)->aim = aim;
    }
    hamlet_run(h, 1, 0);
    for (int aim = 0; aim < AIM_COUNT; aim++) {
        assert_int_equal(h->world.towers[aim].shot.target, chosen[aim] - h->world.enemies);
    }
}

static Level *open_map(uint32_t seed) {
    static const char *const names[] = {"meadow", "snow", "ash"};
    return levels_open(names[seed % COUNT_OF(names)]);
}

TEST(the_way_into_a_circle_is_what_walking_back_finds) {
    int inside = 0;
    for (uint32_t seed = 0; seed < 3; seed++) {
        Level *level = open_map(seed);
        for (uint32_t i = 0; i < 2000; i++) {
            const Path *path = &village_level(level)->paths[0];
            const Route *route = i % 4 ? &path->walk : &path->flight;
            int32_t distance = random_between(random_bits(seed, 0, i), 0, route->length);
            Vector centre = tile_centre((Tile){(int32_t)(i % 19), (int32_t)(i % 15)});
            int32_t radius = random_between(random_bits(seed, 1, i), 16, 150) * SUBPIXELS + 20;
            int32_t back = 0;
            while (back < distance &&
                   is_within(route_position(route, distance - back), centre, radius)) {
                back++; /* a longer step could pass over a corner that pokes out */
            }
            if (back > 0) {
                int32_t found = route_length_inside(route, distance, centre, radius);
                assert_true(found >= back - SUBPIXELS && found <= back + SUBPIXELS);
                inside++;
            }
        }
        level_free(level);
    }
    assert_true(inside > 1000);
}

static int search_every_enemy(const VillageWorld *world, const VillageLevel *level,
                              const Tower *tower) {
    Vector centre = tile_centre(tower->tile);
    int32_t range = village_tower_level(level, tower)->range * SUBPIXELS;
    int best = -1;
    int64_t least = INT64_MAX;
    for (int slot = 0; slot < ENEMY_CAPACITY; slot++) {
        const Enemy *enemy = &world->enemies[slot];
        const EnemyKind *kind = &level->enemy_kinds[enemy->kind];
        Vector at = village_enemy_position(world, level, enemy, world->tick);
        int64_t dx = at.x - centre.x;
        int64_t dy = at.y - centre.y;
        if (!enemy->health || dx * dx + dy * dy > (int64_t)range * range ||
            (kind->flies && !level->tower_kinds[tower->kind].hits_fliers)) {
            continue;
        }
        int32_t inside = route_length_inside(
            village_enemy_route(level, enemy),
            village_enemy_distance(world, level, enemy, world->tick), centre, range);
        const int64_t costs[] = {[AIM_FIRST] = -(inside / village_enemy_speed(world, kind)),
                                 [AIM_NEAREST] = dx * dx + dy * dy,
                                 [AIM_WEAKEST] = enemy->health,
                                 [AIM_STRONGEST] = -enemy->health};
        if (costs[tower->aim] < least) {
            least = costs[tower->aim];
            best = slot;
        }
    }
    return best;
}

TEST(the_grid_picks_exactly_the_targets_that_a_search_of_every_enemy_picks) {
    int found = 0;
    int none = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        Level *level = open_map(seed);
        VillageLevel *map = level->data;
        VillageWorld world;
        int enemies = random_between(random_bits(seed, 9, 0), 1, seed % 2 ? ENEMY_CAPACITY : 30);
        crowd_start(&world, level, enemies, TOWER_CAPACITY, seed);
        /* A little play leaves gaps in the pool, and some enemies slowed. */
        for (uint32_t tick = 0; tick < seed % 50; tick++) {
            EventList events;
            village_mode.step(&world, level, (Input[]){0, 0}, &events);
        }
        Grid grid;
        grid_build(&grid, &world, map);
        for (uint32_t i = 0; i < TOWER_CAPACITY; i++) {
            Tower *tower = &world.towers[i];
            map->tower_kinds[tower->kind].levels[tower->level - 1].range =
                random_between(random_bits(seed, 10, i), TILE_SIZE, i % 8 ? 80 : SCREEN_WIDTH);
            tower->aim = random_between(random_bits(seed, 11, i), 0, AIM_COUNT - 1);
            int target = search_every_enemy(&world, map, tower);
            assert_int_equal(grid_choose_target(&grid, tower->tile,
                                                village_tower_level(map, tower)->range,
                                                village_tower_kind(map, tower->kind)->hits_fliers,
                                                (Aim)tower->aim),
                             target);
            found += target >= 0;
            none += target < 0;
        }
        level_free(level);
    }
    assert_true(found > 5000 && none > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HAMLET_TEST(a_shot_flies_to_where_its_target_will_be_and_hurts_only_it),
        HAMLET_TEST(a_shot_at_the_dead_misses_whoever_takes_their_slot),
        HAMLET_TEST(armour_blunts_a_hit_but_never_stops_it),
        HAMLET_TEST(a_splash_hurts_all_on_the_ground_within_it),
        HAMLET_TEST(fliers_go_straight_and_only_some_towers_reach_them),
        HAMLET_TEST(walkers_turn_at_each_waypoint),
        HAMLET_TEST(a_walking_enemy_changes_no_word),
        HAMLET_TEST(tar_slows_for_a_while),
        HAMLET_TEST(slowings_do_not_add_up_and_only_new_delay_earns_credit),
        HAMLET_TEST(a_bounty_is_split_by_damage_and_slowing),
        HAMLET_TEST(no_coin_of_a_bounty_is_lost_even_to_one_who_left),
        HAMLET_TEST(each_aim_picks_its_own_target),
        cmocka_unit_test(the_way_into_a_circle_is_what_walking_back_finds),
        cmocka_unit_test(the_grid_picks_exactly_the_targets_that_a_search_of_every_enemy_picks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
