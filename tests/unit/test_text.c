#include "tests/support/check.h"

#include <string.h>

#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/base/numbers.h"
#include "shared/base/system_error.h"
#include "shared/base/text.h"

static void assert_cleans_to(const char *text, const char *expected) {
    char name[NAME_SIZE];
    text_clean(name, sizeof name, text, NAME_MAX_LETTERS);
    assert_string_equal(name, expected);
}

TEST(every_code_point_survives_encoding) {
    for (uint32_t letter = 1; letter <= 0x10ffff; letter++) {
        char bytes[5] = "";
        int length = utf8_encode(letter, bytes);
        const char *at = bytes;
        bool surrogate = letter >= 0xd800 && letter <= 0xdfff;
        assert_int_equal(utf8_next(&at), surrogate ? UTF8_REPLACEMENT : letter);
        assert_ptr_equal(at, bytes + length);
        assert_int_equal(utf8_next(&at), 0);
        assert_ptr_equal(at, bytes + length);
    }
}

TEST(broken_sequences_read_byte_by_byte) {
    const char *broken[] = {
        "\x80", "\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe4\xb8", "\xff"};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        for (const char *at = broken[i]; *at;) {
            const char *before = at;
            assert_int_equal(utf8_next(&at), UTF8_REPLACEMENT);
            assert_ptr_equal(at, before + 1);
        }
    }
}

TEST(names_lose_controls_and_surrounding_spaces) {
    assert_cleans_to("  Ugg the\tGreat\r\n ", "Ugg theGreat");
    assert_cleans_to("\x1b[2JOona\x7f", "[2JOona");
    assert_cleans_to("x\xc2\x9by\xe2\x80\xa8z", "xyz");
    char reversed[8] = "a";
    utf8_encode(0x202e, reversed + 1);
    assert_cleans_to(reversed, "a");
    assert_cleans_to("\n \t ", "");
}

TEST(names_are_cut_between_letters) {
    assert_cleans_to("一二三四五六七八九十一二三四五六七", "一二三四五六七八九十一二三四五六");
    char small[6];
    text_clean(small, sizeof small, "一二", NAME_MAX_LETTERS);
    assert_string_equal(small, "一");
}

TEST(a_decomposed_accent_is_the_same_as_the_composed_one) {
    const char *cases[][2] = {
        {"Rene\u0301e", "Ren\u00e9e"},
        {"Vie\u0323\u0302tN", "Vi\u1ec7tN"},
        {"Vi\u00ea\u0323tN", "Vi\u1ec7tN"},
        {"\u1112\u1161\u11ab\u1100\u1173\u11afab\u304b\u3099", "\ud55c\uae00ab\u304c"},
        {"q\u0301abc", "q\u0301abc"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_SIZE];
        text_clean(name, sizeof name, cases[i][0], 5);
        assert_string_equal(name, cases[i][1]);
        assert_true(text_matches(cases[i][0], cases[i][1]));
    }
    assert_false(text_matches("Rene\u0301", "Rene") || text_matches("Rene", "Rene\u0301"));
}

TEST(words_match_in_any_case) {
    assert_true(text_matches(" VerSus\t", "versus"));
    assert_false(text_matches("versu", "versus"));
    assert_false(text_matches("versus2", "versus"));
}

TEST(an_error_is_one_line_and_may_quote_itself) {
    Error error;
    error_format(&error, "%s", "a\nb\xff");
    error_format(&error, "file: %s", error.text);
    assert_string_equal(error.text, "file: a?b?");
}

TEST(an_error_ends_with_the_systems_reason) {
    Error error;
    errno = EBADF;
    system_error_format(&error, ENOSPC, "cannot save %s", "a");
    assert_string_equal(error.text, "cannot save a: No space left on device");
    assert_int_equal(errno, EBADF);
    assert_string_equal(system_reason(EDOM).text, strerror(EDOM));
}

TEST(a_librarys_detail_is_for_the_log_alone) {
    Error error = error_of("it is damaged");
    error_add_detail(&error, "bad\nchunk");
    assert_string_equal(error.text, "it is damaged: bad?chunk");
    assert_string_equal(error.shown, "it is damaged");
}

TEST(numbers_survive_as_bytes) {
    const int32_t values[] = {0, 1, -1, 63, 64, -64, -65, 1 << 20, INT32_MAX, INT32_MIN};
    uint8_t bytes[64];
    ByteWriter out = {.bytes = bytes, .capacity = sizeof bytes};
    for (int i = 0; i < COUNT_OF(values); i++) {
        bytes_put_signed(&out, values[i]);
    }
    ByteReader in = {.next = bytes, .left = out.size};
    for (int i = 0; i < COUNT_OF(values); i++) {
        assert_int_equal(bytes_get_signed(&in), values[i]);
    }
    assert_false(in.failed);
    assert_int_equal(bytes_get_signed(&in), 0);
    assert_true(in.failed);
}

TEST(a_number_that_is_too_large_or_endless_fails) {
    const uint8_t bytes[] = {0xff, 0xff, 0xff, 0xff, 0xff, 0x01};
    ByteReader endless = {.next = bytes, .left = sizeof bytes};
    ByteReader large = {.next = &bytes[4], .left = 2};
    assert_int_equal(bytes_get_signed(&endless), 0);
    assert_int_equal(bytes_get_number(&large, 254), 0);
    assert_true(endless.failed && large.failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_point_survives_encoding),
        cmocka_unit_test(broken_sequences_read_byte_by_byte),
        cmocka_unit_test(names_lose_controls_and_surrounding_spaces),
        cmocka_unit_test(names_are_cut_between_letters),
        cmocka_unit_test(a_decomposed_accent_is_the_same_as_the_composed_one),
        cmocka_unit_test(words_match_in_any_case),
        cmocka_unit_test(an_error_is_one_line_and_may_quote_itself),
        cmocka_unit_test(an_error_ends_with_the_systems_reason),
        cmocka_unit_test(a_librarys_detail_is_for_the_log_alone),
        cmocka_unit_test(numbers_survive_as_bytes),
        cmocka_unit_test(a_number_that_is_too_large_or_endless_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
