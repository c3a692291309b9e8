/* The course of a Village match, and what the netcode and bots rely on in its world. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include <stdlib.h>
#include <string.h>

#include "shared/rules/report.h"
#include "tests/support/allocations.h"
#include "tests/support/chaos.h"
#include "tests/support/crowd.h"
#include "tests/support/hamlet.h"

static MatchStatus status(const Hamlet *h) {
    return village_mode.status(&h->world);
}

static void it_counts_down_and_leaves_time_to_build(void **state) {
    Hamlet *h = hamlet_open(state, "{'build_time': 2.5}");
    hamlet_restart(h, (MatchSetup){.present = {true, true}});
    for (int number = 3; number > 0; number--) {
        hamlet_run_until(h, EVENT_COUNTDOWN);
        assert_int_equal(h->last[EVENT_COUNTDOWN].value, number);
    }
    assert_int_equal(hamlet_run_until(h, EVENT_GO), TICKS_PER_SECOND);
    assert_int_equal(village_countdown(&h->world), 0);
    assert_int_equal(village_wait_ticks(&h->world), 150);
    assert_int_equal(hamlet_run_until(h, EVENT_WAVE_START), 150);
    assert_int_equal(h->me->money, 100);
}

static void spawns_follow_one_another_and_outlasting_the_last_wave_wins(void **state) {
    Hamlet *h = hamlet_open(state, "{'build_time': 1, 'toughening': 50}");
    assert_int_equal(village_wave_count(village_next_wave(&h->world, h->map), WALKER), 2);
    hamlet_run_until(h, EVENT_WAVE_START);
    int32_t start = h->world.tick;
    assert_int_equal(village_enemies_to_come(&h->world, h->map), 2);
    hamlet_run(h, 60, 0);
    assert_int_equal(village_enemies_to_come(&h->world, h->map), 0);
    for (int i = 0; i < 3; i++) {
        Enemy expected = {.health = 30, .tick = start + 30 * i, .kind = i < 2 ? WALKER : FLIER};
        assert_memory_equal(&h->world.enemies[i], &expected, sizeof expected);
    }
    hamlet_run_until(h, EVENT_WAVE_CLEAR);
    assert_int_equal(h->world.lives, 7);
    assert_true(h->me->money == 120 && h->other->money == 120);
    assert_int_equal(hamlet_run_until(h, EVENT_WAVE_START), 5 * TICKS_PER_SECOND);
    assert_int_equal(h->last[EVENT_WAVE_START].value, 2);
    assert_int_equal(h->world.enemies[0].health, 45);
    assert_null(village_next_wave(&h->world, h->map));
    assert_int_equal(hamlet_run_until(h, EVENT_ROUND_OVER), 160);
    hamlet_tap(h, INPUT_A, 0);
    assert_false(h->me->picking);
    hamlet_run_both(h, VILLAGE_ENDING_TICKS - 2, INPUT_ABSENT, 0);
    assert_true(status(h).phase == PHASE_MATCH_OVER && status(h).won && !status(h).forfeit);
    assert_int_equal(status(h).winner, NO_SEAT);
    assert_int_equal(status(h).seats[1].score, 40 + 6 * 50);
    VillageWorld last = h->world;
    hamlet_run(h, 5, INPUT_LEFT);
    assert_memory_equal(&last, &h->world, sizeof last);
}

static void enemies_take_the_paths_in_turn_from_one_that_the_seed_picks(void **state) {
    Hamlet *h =
        hamlet_open(state, "{'build_time': 0, 'paths': [[[0, 7], [9, 7]], [[9, 0], [9, 6]]]}");
    int firsts = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        hamlet_restart(h, (MatchSetup){.seed = seed, .present = {true, true}});
        hamlet_run_until(h, EVENT_WAVE_START);
        hamlet_run(h, 30, 0);
        assert_int_equal(h->world.enemies[0].path + h->world.enemies[1].path, 1);
        firsts += h->world.enemies[0].path;
    }
    assert_in_range(firsts, 3, 17);
}

static void losing_the_last_life_loses_even_to_the_last_enemy(void **state) {
    Hamlet *h = hamlet_open(state, "{'lives': 4, 'build_time': 0,"
                                   " 'waves': [{'spawns': [{'enemyType': 'tank', 'count': 2}]}]}");
    hamlet_run_until(h, EVENT_HIT);
    assert_int_equal(h->last[EVENT_HIT].seat, NO_SEAT);
    assert_int_equal(h->last[EVENT_HIT].value, 1);
    hamlet_run_until(h, EVENT_MATCH_OVER);
    assert_int_equal(h->world.lives, 0);
    assert_false(status(h).won);
    assert_int_equal(h->counts[EVENT_WAVE_CLEAR], 0);
}

static void a_village_that_outlasts_the_clock_has_won(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    h->world.tick = MATCH_MAX_TICKS - VILLAGE_ENDING_TICKS - 5;
    assert_int_equal(hamlet_run_until(h, EVENT_MATCH_OVER), VILLAGE_ENDING_TICKS + 5);
    assert_true(status(h).won);
}

static void a_wave_comes_early_only_if_both_agree(void **state) {
    Hamlet *h = hamlet_open(state, "{'build_time': 30.5}");
    h->me->tile = h->other->tile = h->map->village;
    hamlet_tap(h, INPUT_B, 0);
    assert_true(h->me->voted);
    hamlet_tap(h, INPUT_B, 0);
    assert_int_equal(h->last[EVENT_VOTE].value, 0);
    hamlet_tap(h, 0, INPUT_B);
    assert_int_equal(h->world.wave, 0);
    hamlet_tap(h, INPUT_B, 0);
    assert_int_equal(h->world.wave, 1);
    assert_true(h->me->money == 130 && h->other->money == 130);
    assert_false(h->me->voted || h->other->voted);
    hamlet_tap(h, INPUT_B, 0);
    assert_int_equal(h->me->refusal, REFUSAL_NO_WAIT);
}

static void a_lone_player_gets_both_shares_and_needs_nobody_to_agree(void **state) {
    Hamlet *h = hamlet_open(state, "{'build_time': 0.5}");
    hamlet_restart(h, (MatchSetup){.present = {false, true}});
    assert_int_equal(h->other->money, 200);
    assert_false(status(h).seats[0].played);
    h->other->tile = h->map->village;
    hamlet_tap(h, 0, INPUT_B);
    hamlet_run_until(h, EVENT_GO);
    assert_int_equal(hamlet_run_until(h, EVENT_WAVE_START), 1);
    hamlet_run_until(h, EVENT_WAVE_CLEAR);
    assert_true(h->me->money == 0 && h->other->money == 240);
    hamlet_run_both(h, 1, INPUT_ABSENT, INPUT_ABSENT);
    assert_true(status(h).phase == PHASE_MATCH_OVER && status(h).forfeit && !status(h).won);
}

static void the_gentle_pace_slows_every_enemy(void **state) {
    Hamlet *h = hamlet_open(state, "{'build_time': 0}");
    MatchSetup gentle = {.present = {true, true}};
    option_set(&gentle.options, &pace_option, NO_SEAT, PACE_GENTLE);
    hamlet_restart(h, gentle);
    hamlet_run_until(h, EVENT_WAVE_START);
    assert_int_equal(hamlet_run_until(h, EVENT_HIT), 214);
}

static void while_the_pool_is_full_enemies_wait_and_none_is_lost(void **state) {
    Hamlet *h =
        hamlet_open(state, "{'lives': 999, 'build_time': 0,"
                           " 'enemies': [{'name': 'snail', 'speed': 10}], 'waves': ["
                           "{'spawns': [{'enemyType': 'snail', 'count': 600, 'interval': 0},"
                           "            {'enemyType': 'snail', 'count': 0},"
                           "            {'enemyType': 'snail', 'count': 9, 'interval': 0}]}]}");
    hamlet_run(h, 800, 0);
    assert_int_equal(village_enemy_count(&h->world), ENEMY_CAPACITY);
    assert_int_equal(village_enemies_to_come(&h->world, h->map), 609 - ENEMY_CAPACITY);
    hamlet_run_until(h, EVENT_WAVE_CLEAR);
    assert_int_equal(h->counts[EVENT_HIT], 609);
    assert_int_equal(h->world.lives, 999 - 609);
}

static void in_a_lobby_players_come_and_go_and_nothing_costs(void **state) {
    Hamlet *h = hamlet_open(state, "{'build_time': 0}");
    hamlet_restart(h, (MatchSetup){.lobby = true});
    hamlet_run_both(h, 3, INPUT_ABSENT, INPUT_ABSENT);
    hamlet_run_both(h, 3, INPUT_A, INPUT_ABSENT);
    assert_true(h->me->picking && !h->other->present);
    hamlet_tap(h, 0, 0);
    hamlet_tap(h, INPUT_A, 0);
    assert_true(h->other->present);
    assert_int_equal(h->counts[EVENT_BUILD], 1);
    hamlet_run(h, 3000, 0);
    assert_true(h->counts[EVENT_SLING_SHOT] > 0);
    assert_int_equal(h->counts[EVENT_HIT] + h->counts[EVENT_WAVE_START], 0);
    assert_true(h->world.lives == 10 && h->me->money == 100 && status(h).tick == 0);
    h->world.tick = MATCH_MAX_TICKS;
    hamlet_run(h, 2, 0);
    assert_true(h->world.tick == 2 && h->world.phase == PHASE_LOBBY && h->me->present);
}

static void expect_json(const json_t *object, const char *key, const char *expected) {
    char *text = json_dumps(json_object_get(object, key), JSON_COMPACT | JSON_ENCODE_ANY);
    for (char *quote = strchr(text, '"'); quote; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    assert_string_equal(text, expected);
    free(text);
}

static void a_lobby_that_starts_again_is_still_endless(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    MatchSetup setup = {.lobby = true};
    option_set(&setup.options, &village_length_option, NO_SEAT, 1);
    hamlet_restart(h, setup);
    h->world.tick = MATCH_MAX_TICKS / 2;
    hamlet_run(h, 1, 0);
    assert_true(h->world.tick == 1 && h->world.endless);
}

static void the_world_object_holds_what_a_player_sees(void **state) {
    Hamlet *h = hamlet_open(state, "{'money': 10}");
    hamlet_add_tower(h, GUN, 0, (Tile){4, 6});
    hamlet_add_enemy(h, TANK, 77)->health = 60;
    hamlet_tap(h, INPUT_A, 0);
    hamlet_tap(h, INPUT_A, INPUT_ABSENT);
    json_t *world = report_world_json(&village_mode, h->level, &h->world, false);
    expect_json(world, "players",
                "[{'x':136,'y':104,'column':8,'row':6,'money':20,'score':0,'picking':'gun',"
                "'refusal':'Not enough money','voted':false,'hurries':false},null]");
    expect_json(world, "enemies",
                "[{'id':0,'kind':'tank','x':70,'y':120,'health':60,'max_health':100,"
                "'flying':false,'slowed':false}]");
    expect_json(world, "towers",
                "[{'kind':'gun','x':72,'y':104,'column':4,'row':6,'level':1,'owner':0,"
                "'target':'first','damage':10,'range':48,'upgrade_cost':30,'sale_price':28,'branch'"
                ":null}]");
    expect_json(world, "shots", "[{'kind':'gun','x':72,'y':108}]");
    expect_json(world, "next_wave", "[{'kind':'walker','count':2},{'kind':'flier','count':1}]");
    expect_json(world, "lives", "10");
    expect_json(world, "wave", "0");
    expect_json(world, "wait_ticks", "35996");
    expect_json(json_array_get(json_object_get(world, "shop"), BOMB), "cost", "70");
    assert_string_equal(json_string_value(json_array_get(json_object_get(world, "map"), 7)),
                        "#########VV.........");
    json_decref(world);
}

TEST(the_table_covers_every_word) {
    WordRange ranges[FIELD_WORDS(sizeof(VillageWorld))] = {0};
    fields_ranges(&village_fields, ranges);
    for (int i = 0; i < village_fields.word_count; i++) {
        assert_true(ranges[i].min <= 0 && ranges[i].max > 0);
    }
    assert_true(village_fields.word_count <= 4920);
}

TEST(a_crowded_match_of_mashed_buttons_stays_in_range_and_allocates_nothing) {
    Level *level = levels_open("ash");
    VillageWorld world;
    crowd_start(&world, level, 300, 30, 5);
    long allocations = allocations_so_far();
    for (int32_t tick = world.tick + 1; tick < 4000 && world.phase != PHASE_MATCH_OVER; tick++) {
        EventList events;
        Input inputs[] = {chaos_buttons(5, 0, tick), chaos_buttons(5, 1, tick)};
        village_mode.step(&world, level, inputs, &events);
        assert_int_equal(world.tick, tick);
        assert_int_equal(fields_find_out_of_range(&village_fields, &world), -1);
    }
    assert_int_equal(allocations_so_far(), allocations);
    assert_true(world.players[0].statistics.kills > 20 && world.players[0].statistics.built > 0);
    level_free(level);
}

static void any_world_in_range_steps_to_one_in_range_and_can_be_asked_anything(void **state) {
    static const char *const levels[] = {
        "{}",
        "{'money': 999999, 'wave_pay': 999999, 'toughening': 1000,"
        " 'paths': [[[0, 0], [19, 0], [19, 14], [0, 14], [0, 7], [9, 7]], [[19, 14], [19, "
        "7], [10, 7]]],"
        " 'enemies': [{'name': 'walker', 'health': 100000, 'speed': 240, 'bounty': 99999},"
        "             {'name': 'flier', 'health': 1, 'speed': 1, 'flies': true, 'aura': 320,"
        "              'heals': 100000, 'shields': 90, 'splits': 8, 'splits_into': 'walker'}],"
        " 'stones': {'damage': 100000, 'range': 320, 'reload': 0.2, 'coin': 99999},"
        " 'towers': [{'name': 'all', 'hits_fliers': true, 'flight': 0.05, 'levels': ["
        "   {'range': 320, 'splash': 64, 'slow': 90, 'slow_time': 10, 'reload': 0.05},"
        "   {'damage': 100000, 'cost': 99999, 'slow': 1, 'burn': 9, 'haste': 200}]}]}"};
    for (uint32_t i = 0; i < 2; i++) {
        Hamlet *h = hamlet_open(state, levels[i]);
        for (uint32_t seed = 0; seed < 40; seed++) {
            chaos_scramble_any(&village_fields, &h->world, seed);
            assert_true(chaos_exercise(&h->world, h->level, seed));
        }
    }
}

TEST(the_fingerprint_notices_a_change_in_how_village_plays) {
    LevelList levels = {.items = {levels_open("meadow")}, .count = 1};
    VillageLevel *level = levels.items[0]->data;
    uint64_t usual = mode_fingerprint(&levels);
    for (int kind = 0; kind < level->tower_kind_count; kind++) {
        level->tower_kinds[kind].levels[0].damage++;
    }
    assert_true(mode_fingerprint(&levels) != usual);
    level_list_free(&levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HAMLET_TEST(it_counts_down_and_leaves_time_to_build),
        HAMLET_TEST(spawns_follow_one_another_and_outlasting_the_last_wave_wins),
        HAMLET_TEST(enemies_take_the_paths_in_turn_from_one_that_the_seed_picks),
        HAMLET_TEST(losing_the_last_life_loses_even_to_the_last_enemy),
        HAMLET_TEST(a_village_that_outlasts_the_clock_has_won),
        HAMLET_TEST(a_wave_comes_early_only_if_both_agree),
        HAMLET_TEST(a_lone_player_gets_both_shares_and_needs_nobody_to_agree),
        HAMLET_TEST(the_gentle_pace_slows_every_enemy),
        HAMLET_TEST(while_the_pool_is_full_enemies_wait_and_none_is_lost),
        HAMLET_TEST(in_a_lobby_players_come_and_go_and_nothing_costs),
        HAMLET_TEST(a_lobby_that_starts_again_is_still_endless),
        HAMLET_TEST(the_world_object_holds_what_a_player_sees),
        cmocka_unit_test(the_table_covers_every_word),
        cmocka_unit_test(a_crowded_match_of_mashed_buttons_stays_in_range_and_allocates_nothing),
        HAMLET_TEST(any_world_in_range_steps_to_one_in_range_and_can_be_asked_anything),
        cmocka_unit_test(the_fingerprint_notices_a_change_in_how_village_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
