/* What a player sees is what hits them, on good links and bad. */

#include "tests/support/check.h"
#include "tests/support/fairness.h"

enum {
    MATCHES = 100
};

static Fairness measure_against(const char *title, GuestConfig player, Skill rival, int matches) {
    Fairness fairness = {0};
    for (int seed = 1; seed <= matches; seed++) {
        fairness_play(&fairness, (uint32_t)seed, player, rival, rig_arena((uint32_t)seed));
    }
    fairness_print(&fairness, title);
    assert_int_equal(fairness.disagreements, 0);
    assert_int_equal(fairness.dropouts, 0);
    assert_true(fairness.hits >= 10 * matches);
    assert_true(fairness.button_changes >= 3 * fairness.ticks / TICKS_PER_SECOND);
    return fairness;
}

static Fairness measure(const char *title, GuestConfig player, int matches) {
    return measure_against(title, player, SKILL_IDLE, matches);
}

static void assert_perfect(const Fairness *fairness) {
    assert_int_equal(fairness->ticks_exact, fairness->ticks);
    assert_int_equal(fairness->unseen_hits, 0);
    assert_true(fairness_mean_margin(fairness) <= 1);
}

TEST(a_clean_link_is_exact) {
    Fairness fairness = measure("2 ms", (GuestConfig){.link = clean_link}, MATCHES);
    assert_perfect(&fairness);
}

TEST(a_poor_link_is_nearly_exact) {
    Fairness fairness = measure("150 ms, 5% loss", (GuestConfig){.link = poor_link}, MATCHES);
    assert_true(fairness_exact_percent(&fairness) >= 99.5);
    assert_true(fairness.unseen_hits * 200 <= fairness.hits);
    assert_true(fairness_mean_margin(&fairness) <= 4);
}

TEST(an_awful_link_is_playable) {
    Fairness fairness = measure("300 ms, 20% loss", (GuestConfig){.link = awful_link}, MATCHES);
    assert_true(fairness_exact_percent(&fairness) >= 97);
    assert_true(fairness.unseen_hits * 30 <= fairness.hits);
    assert_true(fairness_mean_margin(&fairness) <= 7);
}

TEST(a_rival_who_swings_is_seen_in_time) {
    Fairness poor =
        measure_against("150 ms, step 10", (GuestConfig){.link = poor_link}, SKILL_HIGHEST, 48);
    assert_true(poor.unseen_hits * 200 <= poor.hits);
    assert_true(poor.struck_rocks >= 500 && fairness_seen_percent(&poor) >= 99);
    Fairness awful =
        measure_against("300 ms, step 10", (GuestConfig){.link = awful_link}, SKILL_HIGHEST, 24);
    assert_true(awful.unseen_hits * 50 <= awful.hits);
}

TEST(clocks_that_differ_by_half_a_percent_stay_exact) {
    Fairness fast =
        measure("fast clock", (GuestConfig){.link = clean_link, .clock_error_ppm = 5000}, 4);
    assert_perfect(&fast);
    Fairness slow =
        measure("slow clock", (GuestConfig){.link = clean_link, .clock_error_ppm = -5000}, 4);
    assert_perfect(&slow);
}

typedef enum {
    STALL_LINK,
    STALL_CLIENT,
    STALL_SERVER,
} Stall;

static void set_stall(Rig *rig, Stall stall, bool on) {
    rig_cut(&rig->guests[0], on && stall == STALL_LINK);
    rig->guests[0].frozen = on && stall == STALL_CLIENT;
    rig->server_frozen = on && stall == STALL_SERVER;
}

/* Stalls for 2 s, and scores the two seconds that begin one second after play has resumed. */
static void stall_and_recover(Fairness *after, Stall stall, LinkConditions link, uint32_t seed) {
    Rig *rig = rig_new(rig_options(seed));
    rig_start_match(rig, (GuestConfig){.link = link, .hands = HANDS_MASHING},
                    (GuestConfig){.link = link});
    set_stall(rig, stall, true);
    rig_run(rig, 2);
    set_stall(rig, stall, false);
    int32_t stopped_at = rig_world(rig)->tick;
    RIG_AWAIT(rig, 5, rig_world(rig)->tick > stopped_at);

    Fairness settling = {0};
    for (int64_t end = rig->now + US_PER_SECOND; rig->now < end;) {
        fairness_step(&settling, rig);
    }
    Fairness settled = settling;
    for (int64_t end = rig->now + 2 * US_PER_SECOND; rig->now < end;) {
        fairness_step(&settled, rig);
    }
    after->ticks += settled.ticks - settling.ticks;
    after->ticks_exact += settled.ticks_exact - settling.ticks_exact;
    after->margin_sum += settled.margin_sum - settling.margin_sum;
    assert_int_equal(rig->notices[NOTICE_LEAVE], 0);
    rig_free(rig);
}

TEST(play_is_normal_one_second_after_a_stall) {
    for (Stall stall = STALL_LINK; stall <= STALL_SERVER; stall++) {
        Fairness clean = {0};
        Fairness poor = {0};
        for (uint32_t seed = 1; seed <= MATCHES; seed++) {
            stall_and_recover(&clean, stall, clean_link, seed);
            stall_and_recover(&poor, stall, poor_link, seed);
        }
        printf("stall %d: exact on %.2f%% and %.2f%%, margins %.2f and %.2f\n", stall,
               fairness_exact_percent(&clean), fairness_exact_percent(&poor),
               fairness_mean_margin(&clean), fairness_mean_margin(&poor));
        assert_true(clean.ticks >= 100 * MATCHES && poor.ticks >= 100 * MATCHES);
        assert_perfect(&clean);
        assert_true(fairness_exact_percent(&poor) >= 99.5);
        assert_true(fairness_mean_margin(&poor) <= 4);
    }
}

TEST(a_press_shows_right_after_the_next_tick_on_every_link) {
    const LinkConditions links[] = {clean_link, poor_link, awful_link};
    for (size_t i = 0; i < 3; i++) {
        Rig *rig = rig_new(rig_options(1));
        rig_start_match(rig, (GuestConfig){.link = links[i]}, (GuestConfig){.link = links[i]});
        Guest *guest = &rig->guests[0];
        int32_t x = ((const ArenaWorld *)rig_view(rig, guest).current)->cavemen[0].x;
        int ticks = guest->ticks;
        guest->held = INPUT_RIGHT;
        RIG_AWAIT(rig, 0.018, guest->ticks > ticks);
        assert_true(((const ArenaWorld *)rig_view(rig, guest).current)->cavemen[0].x > x);
        assert_int_equal(rig_world(rig)->cavemen[0].x, x);
        rig_free(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_link_is_exact),
        cmocka_unit_test(a_poor_link_is_nearly_exact),
        cmocka_unit_test(an_awful_link_is_playable),
        cmocka_unit_test(a_rival_who_swings_is_seen_in_time),
        cmocka_unit_test(clocks_that_differ_by_half_a_percent_stay_exact),
        cmocka_unit_test(play_is_normal_one_second_after_a_stall),
        cmocka_unit_test(a_press_shows_right_after_the_next_tick_on_every_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
