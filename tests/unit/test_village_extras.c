/* Stones and coins, branches, fire and drums, the enemies' abilities, double speed and endless
 * runs. */
#include "shared/base/numbers.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <string.h>

#include "tests/support/hamlet.h"

static const Tile SITE = {4, 6};

/* It stands on the path for good, at that x. */
static Enemy *add_standing(Hamlet *h, int kind, int x) {
    Enemy *enemy = hamlet_add_enemy(h, kind, x + 8);
    ((VillageLevel *)h->level->data)->enemy_kinds[kind].speed = 1;
    return enemy;
}

static void a_caveman_stones_what_is_near_and_the_pup_brings_him_its_coin(void **state) {
    Hamlet *h =
        hamlet_open(state, "{'stones': {'damage': 15, 'range': 32, 'reload': 1, 'coin': 3}}");
    h->me->tile = h->me->from = SITE;
    Enemy *distant = add_standing(h, WALKER, 10);
    Enemy *nearby = add_standing(h, WALKER, 72);
    hamlet_run(h, STONE_FLIGHT_TICKS + 1, 0);
    assert_int_equal(nearby->health, 15);
    assert_int_equal(hamlet_run_until(h, EVENT_ENEMY_KILLED), TICKS_PER_SECOND);
    assert_true(h->me->money == 110 && h->world.coins[0].lying && distant->health == 30);
    assert_true(hamlet_run_until(h, EVENT_COIN_FETCHED) > 40); /* it has 100 pixels to run */
    assert_true(h->me->money == 113 && h->other->money == 100 && !h->world.coins[0].lying);
    hamlet_run(h, 100, 0);
    Vector at = village_pup_position(h->map, &h->world.pup, h->world.tick);
    assert_true(at.x == village_pup_bed(h->map).x && at.y == village_pup_bed(h->map).y);
}

static void what_falls_far_from_both_cavemen_drops_no_coin(void **state) {
    Hamlet *h = hamlet_open(state, "{'stones': {'range': 32}}");
    hamlet_add_tower(h, GUN, 0, (Tile){1, 6});
    add_standing(h, WALKER, 24);
    hamlet_run_until(h, EVENT_ENEMY_KILLED);
    hamlet_run(h, 200, 0);
    assert_int_equal(h->counts[EVENT_STONE_THROWN] + h->counts[EVENT_COIN_FETCHED], 0);
}

#define FORKED                                                                                     \
    "{'towers': [{'name': 'gun', 'levels': [{'cost': 10}, {'cost': 20, 'damage': 11}], "           \
    "'branches': [{'name': 'left'}, {'name': 'right', 'cost': 40, 'damage': 25}]}]}"

static void the_last_upgrade_is_one_of_two(void **state) {
    Hamlet *h = hamlet_open(state, FORKED);
    Tower *mine = hamlet_add_tower(h, 0, 0, h->me->tile);
    Tower *his = hamlet_add_tower(h, 0, 1, h->other->tile);
    hamlet_tap(h, INPUT_B, INPUT_B);
    assert_true(h->me->picking == PICKER_BRANCHES && mine->level == 1 && h->me->money == 100);
    hamlet_tap(h, INPUT_C, INPUT_RIGHT);
    assert_true(!h->me->picking && mine->level == 1);
    hamlet_tap(h, INPUT_B, INPUT_A);
    hamlet_tap(h, INPUT_B, 0); /* so a program that only presses B still gets there */
    assert_string_equal(village_branch_name(h->map, mine), "left");
    assert_string_equal(village_branch_name(h->map, his), "right");
    assert_true(h->me->money == 80 && h->other->money == 60);
    assert_true(village_tower_level(h->map, mine)->damage == 11 &&
                village_tower_level(h->map, his)->damage == 25);
    hamlet_tap(h, INPUT_B, INPUT_C);
    assert_int_equal(h->me->refusal, REFUSAL_TOP_LEVEL);
    assert_int_equal(h->other->money, 60 + 35);
}

static void fire_burns_on_through_armour_but_spares_fliers(void **state) {
    Hamlet *h = hamlet_open(
        state, "{'towers': [{'name': 'pit', 'flight': 0.1, 'levels': ["
               "{'damage': 0, 'reload': 10, 'splash': 16, 'burn': 7, 'burn_time': 2}]}]}");
    hamlet_add_tower(h, 0, 0, SITE);
    Enemy *tank = add_standing(h, TANK, 72);
    Enemy *flier = add_standing(h, FLIER, 72);
    hamlet_run(h, 7, 0);
    assert_int_equal(tank->health, 93);
    hamlet_run(h, 300, 0);
    assert_true(tank->health == 100 - 4 * 7 && flier->health == 30);
}

static void the_best_drum_in_range_speeds_a_tower_and_fires_nothing(void **state) {
    Hamlet *h = hamlet_open(
        state,
        "{'towers': [{'name': 'gun', 'levels': [{'damage': 1}]},"
        "{'name': 'drum', 'levels': [{'damage': 0, 'range': 16, 'haste': 50}, {'haste': 100}]}]}");
    hamlet_add_tower(h, 0, 0, SITE);
    add_standing(h, TANK, 72);
    hamlet_add_tower(h, 1, 0, (Tile){6, 6})->level = 2;
    hamlet_run_until(h, EVENT_SLING_SHOT);
    assert_int_equal(hamlet_run_until(h, EVENT_SLING_SHOT), 60);
    hamlet_add_tower(h, 1, 1, (Tile){5, 6});
    assert_int_equal(hamlet_run_until(h, EVENT_SLING_SHOT), 40);
    hamlet_add_tower(h, 1, 0, (Tile){3, 6})->level = 2;
    assert_int_equal(hamlet_run_until(h, EVENT_SLING_SHOT), 30);
}

static void a_healer_mends_others_near_it_up_to_their_full_health(void **state) {
    Hamlet *h = hamlet_open(state, "{'enemies': [{'name': 'walker', 'health': 30}, {'name': "
                                   "'flier', 'heals': 8, 'aura': 20}]}");
    Enemy *enemies[] = {add_standing(h, 1, 70), add_standing(h, 0, 80), add_standing(h, 0, 100)};
    enemies[0]->health = enemies[1]->health = enemies[2]->health = 10;
    hamlet_run(h, TICKS_PER_SECOND, 0);
    assert_int_equal(enemies[1]->health, 18);
    hamlet_run(h, 4 * TICKS_PER_SECOND, 0);
    assert_true(enemies[0]->health == 10 && enemies[1]->health == 30 && enemies[2]->health == 10);
    assert_int_equal(h->counts[EVENT_HEALED], 3);
}

static void a_shield_covers_others_near_it_and_two_do_not_add_up(void **state) {
    Hamlet *h = hamlet_open(state, "{'enemies': [{'name': 'walker', 'health': 100}, {'name': "
                                   "'flier', 'health': 100, 'shields': 60, 'aura': 16}]}");
    hamlet_add_tower(h, BOMB, 0, SITE)->aim = AIM_NEAREST;
    Enemy *covered = add_standing(h, 0, 72);
    Enemy *bearer = add_standing(h, 1, 60);
    add_standing(h, 1, 84);
    hamlet_run_until(h, EVENT_CATAPULT_IMPACT);
    assert_int_equal(covered->health, 100 - 12);
    assert_int_equal(bearer->health, 100 - 30);
}

static void a_splitter_leaves_its_young_where_it_fell_and_the_wave_waits_for_them(void **state) {
    Hamlet *h = hamlet_open(
        state, "{'build_time': 0, 'waves': [{'spawns': [{'enemyType': 'egg', 'count': 1}]}],"
               "'enemies': [{'name': 'egg', 'health': 1, 'splits': 3, 'splits_into': 'chick'}, "
               "{'name': 'chick', 'health': 500}]}");
    hamlet_add_tower(h, GUN, 0, SITE);
    hamlet_run_until(h, EVENT_SPLIT);
    assert_int_equal(village_enemy_count(&h->world), 3);
    const Enemy *first = &h->world.enemies[0];
    assert_true(first->kind == 1 && first->health == 500);
    assert_int_equal(village_enemy_position(&h->world, h->map, first, h->world.tick).x / SUBPIXELS,
                     h->last[EVENT_SPLIT].x);
    hamlet_run_until(h, EVENT_WAVE_CLEAR);
    assert_int_equal(h->counts[EVENT_HIT], 3);
}

static void the_battle_runs_twice_as_fast_while_all_ask_and_ends_the_same(void **state) {
    int ticks[2];
    int32_t scores[2];
    for (int fast = 0; fast < 2; fast++) {
        Hamlet *h = hamlet_open(state, "{'build_time': 5}");
        hamlet_add_tower(h, GUN, 0, SITE);
        hamlet_tap(h, INPUT_C, 0);
        assert_true(h->me->hurries && h->world.gained == 0);
        hamlet_tap(h, 0, fast ? INPUT_C : 0);
        ticks[fast] = hamlet_run_until(h, EVENT_WAVE_CLEAR);
        scores[fast] = h->me->score + h->me->statistics.damage;
        hamlet_tap(h, INPUT_C, 0);
        assert_false(village_is_hurried(&h->world));
    }
    assert_in_range(ticks[1], ticks[0] / 2 - 2, ticks[0] / 2 + 1);
    assert_int_equal(scores[0], scores[1]);
}

static void an_endless_run_is_won_at_the_last_wave_and_grows_until_it_falls(void **state) {
    Hamlet *h = hamlet_open(state, "{'build_time': 0, 'waves': [{'delayBeforeNextWave': 1, "
                                   "'spawns': [{'enemyType': 'walker', 'count': 1}]}]}");
    MatchSetup setup = {.present = {true, true}};
    option_set(&setup.options, &village_length_option, NO_SEAT, 1);
    hamlet_restart(h, setup);
    hamlet_add_tower(h, GUN, 0, SITE)->level = 3;
    hamlet_run_until(h, EVENT_WAVE_CLEAR);
    int32_t score = h->me->score;
    assert_true(h->world.won && h->world.phase == PHASE_PLAYING && score > 10 * 50);
    while (h->world.lives > 0) {
        hamlet_run_until(h, EVENT_WAVE_START);
        hamlet_run(h, 170, 0);
    }
    hamlet_run(h, VILLAGE_ENDING_TICKS + 1, 0);
    assert_true(h->world.phase == PHASE_MATCH_OVER && village_mode.status(&h->world).won);
    assert_in_range(h->world.wave, 12, 30);
    assert_int_equal(h->me->score, score);
}

TEST(every_ability_survives_being_written_and_read_again) {
    Error error;
    Level *level =
        hamlet_level("{'standard_kinds': true, 'extras': true, 'towers': [{'name': 'fire pit', "
                     "'branches': [{'name': 'a'}, {'name': 'b', 'burn': 0}]}]}",
                     &error);
    assert_non_null(level);
    Level *again = level_parse(level->text, level->text_size, "again", &error);
    assert_string_equal(again->text, level->text);
    const VillageLevel *map = village_level(again);
    assert_true(map->tower_kinds[3].levels[2].burn > 0 &&
                map->tower_kinds[3].second_branch.burn == 0);
    assert_true(map->tower_kinds[4].second_branch.haste > 0 && map->stones.damage > 0);
    assert_true(map->enemy_kinds[5].heals && map->enemy_kinds[6].shields);
    assert_string_equal(map->enemy_kinds[map->enemy_kinds[7].splits_into].name, "blobling");
    level_free(again);
    level_free(level);
}

TEST(a_mistake_in_an_ability_is_named) {
    static const char *const cases[][2] = {
        {"{'enemies': [{'name': 'walker', 'splits_into': 'flier'}, {'name': 'flier', "
         "'splits_into': 'walker'}]}",
         "enemies[1].splits_into: \"flier\" would split for ever"},
        {"{'enemies': [{'name': 'walker', 'splits': 2}]}", "enemies[0].splits_into"},
        {"{'enemies': [{'name': 'walker', 'splits_into': 'nobody'}]}", "enemies[0].splits_into"},
        {"{'towers': [{'name': 'a', 'levels': [{}, {}], 'branches': [{'name': 'b'}]}]}",
         "towers[0].branches: expected two branches"},
        {"{'extras': true}", "extras: they add to the standard kinds"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(hamlet_level(cases[i][0], &error));
        assert_text_contains(error.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HAMLET_TEST(a_caveman_stones_what_is_near_and_the_pup_brings_him_its_coin),
        HAMLET_TEST(what_falls_far_from_both_cavemen_drops_no_coin),
        HAMLET_TEST(the_last_upgrade_is_one_of_two),
        HAMLET_TEST(fire_burns_on_through_armour_but_spares_fliers),
        HAMLET_TEST(the_best_drum_in_range_speeds_a_tower_and_fires_nothing),
        HAMLET_TEST(a_healer_mends_others_near_it_up_to_their_full_health),
        HAMLET_TEST(a_shield_covers_others_near_it_and_two_do_not_add_up),
        HAMLET_TEST(a_splitter_leaves_its_young_where_it_fell_and_the_wave_waits_for_them),
        HAMLET_TEST(the_battle_runs_twice_as_fast_while_all_ask_and_ends_the_same),
        HAMLET_TEST(an_endless_run_is_won_at_the_last_wave_and_grows_until_it_falls),
        HAMLET_TEST(every_ability_survives_being_written_and_read_again),
        HAMLET_TEST(a_mistake_in_an_ability_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
