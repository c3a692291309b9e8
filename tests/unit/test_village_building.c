/* What Village's players can do, and what they are refused. */
#include "tests/support/check.h"

#include <string.h>

#include "tests/support/hamlet.h"

static void expect_tile(const Villager *player, int column, int row) {
    assert_int_equal(player->tile.column, column);
    assert_int_equal(player->tile.row, row);
}

/* Seat 0 presses a button, which changes no tower and no purse, and is told why. */
static void expect_refusal(Hamlet *h, Input button, Refusal refusal) {
    VillageWorld before = h->world;
    int refusals = h->counts[EVENT_REFUSED];
    hamlet_tap(h, button, 0);
    assert_int_equal(villager_refusal(h->me, h->world.tick), refusal);
    assert_int_equal(h->counts[EVENT_REFUSED], refusals + 1);
    assert_int_equal(h->last[EVENT_REFUSED].value, refusal);
    assert_int_equal(h->me->money, before.players[0].money);
    assert_int_equal(h->other->money, before.players[1].money);
    assert_memory_equal(h->world.towers, before.towers, sizeof before.towers);
}

static void a_tap_is_one_step_and_holding_repeats(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    expect_tile(h->me, 8, 6);
    expect_tile(h->other, 11, 6);
    hamlet_run(h, 3, INPUT_RIGHT);
    expect_tile(h->me, 9, 6);
    assert_int_equal(h->me->facing, 1);
    assert_true(villager_is_walking(h->me, h->world.tick));
    assert_int_equal(village_mode.status(&h->world).seats[0].x, 9 * TILE_SIZE * SUBPIXELS);
    hamlet_run(h, CURSOR_DELAY_TICKS - 3, INPUT_RIGHT);
    expect_tile(h->me, 9, 6);
    assert_false(villager_is_walking(h->me, h->world.tick));
    hamlet_run(h, 1 + 2 * CURSOR_STEP_TICKS, INPUT_RIGHT);
    expect_tile(h->me, 12, 6);
    hamlet_run(h, 1 + CURSOR_STEP_TICKS, INPUT_RIGHT | INPUT_UP);
    expect_tile(h->me, 13, 4);
    hamlet_run(h, 1, 0);
    hamlet_run(h, 60, INPUT_LEFT | INPUT_RIGHT);
    expect_tile(h->me, 13, 4);
}

static void players_keep_to_the_rows_that_the_hud_leaves(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_run_both(h, 200, INPUT_LEFT | INPUT_UP, INPUT_RIGHT | INPUT_DOWN);
    expect_tile(h->me, 0, FIRST_OPEN_ROW);
    expect_tile(h->other, MAP_COLUMNS - 1, LAST_OPEN_ROW);
    assert_int_equal(village_site_refusal(&h->world, h->map, (Tile){0, 1}), REFUSAL_BLOCKED);
    assert_int_equal(village_site_refusal(&h->world, h->map, (Tile){0, 13}), REFUSAL_BLOCKED);
}

static void the_picker_chooses_what_a_builds(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_run(h, 30, INPUT_A);
    assert_true(h->me->picking);
    assert_int_equal(h->counts[EVENT_BUILD], 0);
    hamlet_run(h, 40, INPUT_LEFT | INPUT_DOWN);
    assert_int_equal(h->me->choice, GLUE);
    hamlet_tap(h, INPUT_RIGHT, 0);
    hamlet_tap(h, INPUT_RIGHT, 0);
    assert_int_equal(h->last[EVENT_PICKER].value, BOMB);
    hamlet_tap(h, INPUT_A, 0);
    assert_false(h->me->picking);
    assert_memory_equal(h->world.towers, (&(Tower){.level = 1, .kind = BOMB, .tile = {8, 6}}),
                        sizeof(Tower));
    assert_int_equal(h->me->money, 30);
    assert_int_equal(h->other->money, 100);
    assert_int_equal(h->me->statistics.built, 1);
    assert_int_equal(h->last[EVENT_BUILD].value, 70);
}

static void b_and_c_close_the_picker(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_tap(h, INPUT_A, INPUT_A);
    assert_true(h->me->picking && h->other->picking);
    hamlet_tap(h, INPUT_B, INPUT_C);
    assert_false(h->me->picking || h->other->picking);
    assert_int_equal(h->last[EVENT_PICKER].value, -1);
    assert_int_equal(h->counts[EVENT_REFUSED] + h->counts[EVENT_BUILD], 0);
}

static void only_open_ground_can_be_built_on(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    expect_refusal(h, INPUT_B, REFUSAL_NO_TOWER);
    h->me->tile = (Tile){4, 7};
    expect_refusal(h, INPUT_A, REFUSAL_PATH);
    h->me->tile = (Tile){3, 3};
    expect_refusal(h, INPUT_A, REFUSAL_BLOCKED);
    h->me->tile = (Tile){10, 7};
    expect_refusal(h, INPUT_A, REFUSAL_BLOCKED);
    hamlet_run(h, REFUSAL_TICKS - 2, 0);
    assert_int_equal(villager_refusal(h->me, h->world.tick), REFUSAL_BLOCKED);
    assert_int_equal(villager_refusal(h->me, h->world.tick + 1), REFUSAL_NONE);
    for (Refusal refusal = REFUSAL_NONE + 1; refusal < REFUSAL_COUNT; refusal++) {
        assert_in_range(strlen(village_refusal_text(refusal)), 1, 24);
    }
}

static void nothing_is_bought_without_the_money(void **state) {
    Hamlet *h = hamlet_open(state, "{'money': 39}");
    hamlet_tap(h, INPUT_A, 0);
    expect_refusal(h, INPUT_A, REFUSAL_MONEY);
    h->me->money = 40;
    hamlet_tap(h, INPUT_A, 0);
    assert_int_equal(h->me->money, 0);
    assert_int_equal(villager_refusal(h->me, h->world.tick), REFUSAL_NONE);
    h->me->money = 29;
    expect_refusal(h, INPUT_B, REFUSAL_MONEY);
}

static void a_tower_goes_up_two_levels_and_sells_for_part_of_all_it_cost(void **state) {
    Hamlet *h = hamlet_open(state, "{'money': 80}");
    Tower *tower = hamlet_add_tower(h, GUN, 0, h->me->tile);
    assert_int_equal(village_sale_price(h->map, tower), 28);
    hamlet_tap(h, INPUT_B, 0);
    assert_int_equal(h->me->money, 50);
    hamlet_tap(h, INPUT_B, 0);
    assert_int_equal(h->me->money, 0);
    assert_int_equal(village_tower_level(h->map, tower)->damage, 30);
    assert_int_equal(h->me->statistics.upgrades, 2);
    expect_refusal(h, INPUT_B, REFUSAL_TOP_LEVEL);
    hamlet_tap(h, INPUT_C, 0);
    assert_int_equal(h->me->money, 84);
    assert_int_equal(h->last[EVENT_SELL].value, 84);
    assert_int_equal(village_tower_at(&h->world, h->me->tile), -1);
}

static void a_on_his_own_tower_goes_round_the_targets(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    Tower *tower = hamlet_add_tower(h, GUN, 0, h->me->tile);
    const char *const names[] = {"nearest", "weakest", "strongest", "first"};
    for (int i = 0; i < AIM_COUNT; i++) {
        hamlet_tap(h, INPUT_A, 0);
        assert_string_equal(village_aim_name((Aim)tower->aim), names[i]);
    }
    assert_int_equal(h->counts[EVENT_AIM], AIM_COUNT);
}

static void the_partners_tower_cannot_be_touched(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_add_tower(h, GUN, 1, h->me->tile);
    expect_refusal(h, INPUT_A, REFUSAL_NOT_YOURS);
    expect_refusal(h, INPUT_B, REFUSAL_NOT_YOURS);
    expect_refusal(h, INPUT_C, REFUSAL_NOT_YOURS);
}

static void when_both_build_on_one_tile_one_pays_and_not_always_the_same(void **state) {
    int wins[SEAT_COUNT] = {0};
    for (int delay = 0; delay < 10; delay++) {
        Hamlet *h = hamlet_open(state, "{}");
        h->other->tile = h->me->tile;
        hamlet_run(h, delay, 0);
        hamlet_tap(h, INPUT_A, INPUT_A);
        hamlet_tap(h, INPUT_A, INPUT_A);
        int owner = h->world.towers[0].owner;
        const Villager *loser = &h->world.players[1 - owner];
        assert_int_equal(h->counts[EVENT_BUILD], 1);
        assert_int_equal(h->world.players[owner].money, 60);
        assert_int_equal(loser->money, 100);
        assert_int_equal(villager_refusal(loser, h->world.tick), REFUSAL_TAKEN);
        assert_false(loser->picking);
        wins[owner]++;
    }
    assert_int_equal(wins[0], wins[1]);
}

static void one_tower_too_many_is_refused(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    hamlet_tap(h, INPUT_A, 0);
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        hamlet_add_tower(h, GUN, 1, (Tile){i % MAP_COLUMNS, 9 + i / MAP_COLUMNS});
    }
    expect_refusal(h, INPUT_A, REFUSAL_TOO_MANY);
}

static void when_one_leaves_the_other_inherits(void **state) {
    Hamlet *h = hamlet_open(state, "{}");
    Tower *tower = hamlet_add_tower(h, GUN, 1, h->me->tile);
    h->other->money = 7;
    hamlet_run_both(h, 5, 0, INPUT_ABSENT);
    assert_int_equal(h->me->money, 107);
    assert_int_equal(h->other->money, 0);
    assert_int_equal(tower->owner, 0);
    hamlet_tap(h, INPUT_C, INPUT_LEFT);
    assert_int_equal(h->me->money, 135);
    expect_tile(h->other, 11, 6);
    MatchStatus status = village_mode.status(&h->world);
    assert_true(status.phase == PHASE_PLAYING && status.seats[1].played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HAMLET_TEST(a_tap_is_one_step_and_holding_repeats),
        HAMLET_TEST(players_keep_to_the_rows_that_the_hud_leaves),
        HAMLET_TEST(the_picker_chooses_what_a_builds),
        HAMLET_TEST(b_and_c_close_the_picker),
        HAMLET_TEST(only_open_ground_can_be_built_on),
        HAMLET_TEST(nothing_is_bought_without_the_money),
        HAMLET_TEST(a_tower_goes_up_two_levels_and_sells_for_part_of_all_it_cost),
        HAMLET_TEST(a_on_his_own_tower_goes_round_the_targets),
        HAMLET_TEST(the_partners_tower_cannot_be_touched),
        HAMLET_TEST(when_both_build_on_one_tile_one_pays_and_not_always_the_same),
        HAMLET_TEST(one_tower_too_many_is_refused),
        HAMLET_TEST(when_one_leaves_the_other_inherits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
