#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

#include "shared/rules/bracket.h"
#include "shared/rules/random.h"

static Bracket drawn(int count, uint32_t seed) {
    Bracket bracket = {0};
    for (int i = 0; i < count; i++) {
        bracket_add(&bracket, i % 2 ? "Sam" : "一二三四五六七八九十一二三四五六");
    }
    bracket_draw(&bracket, seed);
    return bracket;
}

/* Returns how many matches that took. */
static int play_out(Bracket *bracket, uint32_t seed) {
    int played = 0;
    for (int round = bracket_round(bracket); round > 0; round = bracket_round(bracket)) {
        for (int match = round; match < 2 * round; match++) {
            if (!bracket_is_decided(bracket, match)) {
                assert_true(bracket_entrant(bracket, match, 0) >= 0 &&
                            bracket_entrant(bracket, match, 1) >= 0);
                bracket_decide(bracket, match, (int)(random_bits(seed, 1, (uint32_t)played++) & 1));
            }
        }
    }
    return played;
}

TEST(any_number_with_any_names_ends_with_one_winner) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        int count = BRACKET_MIN + (int)seed % (BRACKET_MAX - BRACKET_MIN + 1);
        Bracket bracket = drawn(count, seed);
        assert_int_equal(play_out(&bracket, seed), count - 1);
        int order[BRACKET_MAX];
        assert_int_equal(bracket_standings(&bracket, order), count);
        for (int i = 0; i < count; i++) {
            assert_int_equal(bracket_is_out(&bracket, order[i]), i > 0);
            for (int j = 0; j < i; j++) {
                assert_string_not_equal(bracket.names[order[i]], bracket.names[order[j]]);
            }
        }
        assert_int_equal(order[0], bracket.slots[BRACKET_FINAL]);
        assert_int_equal(order[0] + order[1], bracket.slots[2] + bracket.slots[3]);
    }
}

TEST(byes_fall_evenly_on_the_halves_and_on_anyone) {
    int byes_of[5] = {0};
    for (uint32_t seed = 0; seed < 500; seed++) {
        Bracket bracket = drawn(5, seed);
        int on_left = 0;
        for (int match = 4; match < 8; match++) {
            if (bracket_is_decided(&bracket, match)) {
                byes_of[bracket.slots[match]]++;
                on_left += match < 6;
            }
        }
        assert_in_range(on_left, 1, 2);
    }
    for (int i = 0; i < 5; i++) {
        assert_in_range(byes_of[i], 260, 340);
    }
}

TEST(a_name_that_is_taken_gets_a_number) {
    Bracket bracket = {0};
    bracket_add(&bracket, "Sam");
    bracket_add(&bracket, "sam ");
    bracket_add(&bracket, "Sam");
    assert_string_equal(bracket.names[1], "sam 2");
    assert_string_equal(bracket.names[2], "Sam 3");
    bracket_remove(&bracket, 0);
    assert_string_equal(bracket.names[1], "Sam 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_with_any_names_ends_with_one_winner),
        cmocka_unit_test(byes_fall_evenly_on_the_halves_and_on_anyone),
        cmocka_unit_test(a_name_that_is_taken_gets_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
