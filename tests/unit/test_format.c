/* Filling in a translated message. */
#include "shared/base/format.h"
#include "tests/support/check.h"

static const char *filled(size_t size, const char *format, ...) {
    static char text[64];
    va_list values;
    va_start(values, format);
    text_vformat(text, size, format, values);
    va_end(values);
    return text;
}

TEST(a_translation_may_reorder_the_values) {
    assert_string_equal(filled(64, "%s beat %s by %d", "Ug", "Og", 3), "Ug beat Og by 3");
    assert_string_equal(filled(64, "%3$02d%% %2$s<%1$s %2$.1s", "Ug", "Og", 3), "03% Og<Ug O");
}

TEST(a_name_is_never_read_as_a_format) {
    assert_string_equal(filled(64, "%2$s %1$s", "%2$s", "%n%%"), "%n%% %2$s");
    assert_string_equal(filled(64, "%%1$s %s", "Ug"), "%1$s Ug");
}

TEST(what_does_not_fit_is_cut_between_letters) {
    const char *const fitting[] = {"", "a", "a", "aä", "aä", "aä", "aä洞"};
    for (size_t size = 1; size <= 7; size++) {
        assert_string_equal(filled(size, "a%s洞", "ä"), fitting[size - 1]);
        assert_string_equal(filled(size, "a%1$s洞", "ä"), fitting[size - 1]);
        assert_string_equal(filled(size, "a%2$s%1$s", "洞", "ä"), fitting[size - 1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_translation_may_reorder_the_values),
        cmocka_unit_test(a_name_is_never_read_as_a_format),
        cmocka_unit_test(what_does_not_fit_is_cut_between_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
