#include "tests/support/check.h"

#include <string.h>

#include "client/tools/bot/pilot.h"
#include "shared/base/numbers.h"

static bool read_answer(const char *line, Input *buttons) {
    Error error;
    return pilot_read_answer(line, strlen(line), buttons, &error);
}

TEST(an_answer_is_the_buttons_now_held) {
    Input buttons = INPUT_C;
    assert_true(read_answer("{\"press\":[\"left\",\"UP\",\"left\"],\"mood\":7}\r", &buttons));
    assert_int_equal(buttons, INPUT_LEFT | INPUT_UP);
    assert_true(read_answer("{\"press\":[\"right\",\"down\",\"a\",\"b\",\"c\"]}", &buttons));
    assert_int_equal(buttons, INPUT_RIGHT | INPUT_DOWN | INPUT_A | INPUT_B | INPUT_C);
    assert_true(read_answer("{\"press\":[]}", &buttons));
    assert_int_equal(buttons, 0);
}

TEST(nonsense_changes_no_buttons) {
    const char *lines[] = {"",
                           "left",
                           "[]",
                           "{}",
                           "{\"press\":\"left\"}",
                           "{\"press\":[null]}",
                           "{\"press\":[\"left\",\"jump\"]}",
                           "{\"press\":[]} {}"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Input buttons = INPUT_C;
        assert_false(read_answer(lines[i], &buttons));
        assert_int_equal(buttons, INPUT_C);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_is_the_buttons_now_held),
        cmocka_unit_test(nonsense_changes_no_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
