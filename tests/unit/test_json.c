#include "tests/support/check.h"

#include "shared/base/json.h"
#include "shared/base/numbers.h"
#include "tests/support/scratch.h"

static const char clean[] = "{\"name\":\"洞 // 😀,]\",\"sizes\":[1,2]}";

static json_t *parse(const char *text, Error *error) {
    return json_read_bytes(text, strlen(text), "cave.json", error);
}

static void assert_reads_as_clean(const void *bytes, size_t size) {
    Error error = {""};
    json_t *expected = json_loads(clean, 0, NULL);
    json_t *found = json_read_bytes(bytes, size, "cave.json", &error);
    assert_string_equal(error.text, "");
    assert_true(json_equal(found, expected));
    json_decref(expected);
    json_decref(found);
}

TEST(json_reads_as_people_save_it) {
    const char *texts[] = {
        clean,
        "\xef\xbb\xbf{\"name\":\"洞 // 😀,]\",\r\n\"sizes\":[1,2]}\r\n",
        "// a \"cave\r\n{\"name\": /* , */ \"洞 // 😀,]\",\"sizes\":[1,2]} // the end",
        "{\"name\":\"洞 // 😀,]\",\"sizes\":[1,2, /* 3 */\n], // more\n}",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_reads_as_clean(texts[i], strlen(texts[i]));
    }
}

TEST(utf16_reads_in_either_order_with_or_without_a_mark) {
    static const uint16_t units[] = u"\ufeff{\"name\":\"洞 // 😀,]\",\"sizes\":[1,2]}";
    for (int big = 0; big < 2; big++) {
        uint8_t bytes[sizeof units];
        for (int i = 0; i < COUNT_OF(units); i++) {
            bytes[2 * i + big] = (uint8_t)units[i];
            bytes[2 * i + !big] = (uint8_t)(units[i] >> 8);
        }
        assert_reads_as_clean(bytes, sizeof bytes - 2);
        assert_reads_as_clean(bytes + 2, sizeof bytes - 4);
    }
}

TEST(a_mistake_names_the_file_and_the_place) {
    const char *cases[][2] = {
        {"{/* one\ntwo */\n\"a\" 1}", "cave.json: line 3: ':' expected"},
        {"{\"a\":1,\n\"a\":2}", "line 2: duplicate"},
        {"{\"x\":[{\"a\":1,\"A\":2}]}", "cave.json: x[0]: the key \"a\" is given twice"},
        {"[1,\n/* open", "line 2: expected */"},
        {"[,]", "line 1"},
        {"[1,,]", "line 1"},
        {"[\"open\\", "line 1"},
        {"[\"caf\xe9\"]", "save the file as UTF-8"},
        {" // nothing", "is empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(parse(cases[i][0], &error));
        assert_text_contains(error.text, cases[i][1]);
    }
}

TEST(deep_or_binary_input_is_refused) {
    char brackets[1000];
    Error error;
    memset(brackets, '[', sizeof brackets);
    assert_null(json_read_bytes(brackets, sizeof brackets, "f", &error));
    assert_text_contains(error.text, "at most 64 levels");
    assert_null(json_read_bytes("{}\0x", 4, "f", &error));
    assert_text_contains(error.text, "binary");
}

static const char *const kinds[] = {"pebble", "boulder"};

TEST(values_are_taken_in_any_case_and_in_quotes) {
    Error error;
    json_t *document =
        parse("{\"Width\":\" 72 \",\"HEIGHT\":8.0,\"speed\":\"-1.5\",\"on\":\"TRUE\","
              "\"Kind\":\" Boulder\",\"name\":2001,\"gone\":null}",
              &error);
    JsonPlace top = json_top(document, "cave.json");
    int32_t width = 0;
    int32_t height = 0;
    int32_t gone = 5;
    double speed = 0;
    bool on = false;
    int kind = 0;
    char name[8];
    assert_true(json_get_int(json_key(top, "width"), 0, 72, &width, &error) &&
                json_get_int(json_key(top, "height"), 8, 9, &height, &error) &&
                json_get_int(json_key(top, "gone"), 0, 1, &gone, &error) &&
                json_get_number(json_key(top, "speed"), -2, 2, &speed, &error) &&
                json_get_bool(json_key(top, "on"), &on, &error) &&
                json_get_choice(json_key(top, "kind"), kinds, 2, &kind, &error) &&
                json_get_text(json_key(top, "name"), name, sizeof name, 8, &error));
    assert_true(width == 72 && height == 8 && gone == 5 && speed == -1.5 && on && kind == 1);
    assert_string_equal(name, "2001");

    json_replace_key(document, "width", json_integer(3));
    assert_null(json_object_get(document, "Width"));
    assert_int_equal(json_integer_value(json_object_get(document, "width")), 3);
    json_decref(document);
}

TEST(a_wrong_value_names_its_path_and_what_was_expected) {
    Error error;
    json_t *document =
        parse("{\"rocks\":[{\"x\":1.5,\"kind\":\"comet\",\"wdith\":\"nan\"}]}", &error);
    JsonPlace rocks = json_key(json_top(document, "f"), "rocks");
    JsonPlace rock = json_item(rocks, 0);
    int32_t whole = 7;
    int index = 0;
    double number = 0;
    bool flag = false;
    char text[8];
    assert_false(json_get_int(json_key(rock, "x"), 0, 9, &whole, &error));
    assert_string_equal(error.text, "f: rocks[0].x: expected a whole number from 0 to 9, not 1.5");
    assert_int_equal(whole, 7);
    assert_false(json_get_choice(json_key(rock, "kind"), kinds, 2, &index, &error));
    assert_text_contains(error.text, "expected one of pebble, boulder, not \"comet\"");
    assert_false(json_check_object(rock, (const char *[]){"x", "kind", "width", NULL}, &error));
    assert_text_contains(error.text, "rocks[0]: unknown key \"wdith\"");
    assert_true(json_check_object(rock, (const char *[]){"x", "kind", "wdith", NULL}, &error));
    assert_false(json_require(json_key(rock, "y"), &error));
    assert_text_contains(error.text, "rocks[0].y");
    assert_false(json_get_count(rocks, 2, 4, &index, &error));
    assert_text_contains(error.text, "2 to 4 items, not 1");
    assert_false(json_get_number(json_key(rock, "wdith"), -9, 9, &number, &error));
    assert_false(json_get_number(json_key(rock, "x"), 0, 1, &number, &error));
    assert_false(json_get_bool(json_key(rock, "x"), &flag, &error));
    assert_false(json_get_text(rock, text, sizeof text, 4, &error));
    assert_false(json_get_count(rock, 0, 9, &index, &error));
    assert_false(json_check_object(rocks, NULL, &error));
    json_decref(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_reads_as_people_save_it),
        cmocka_unit_test(utf16_reads_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(a_mistake_names_the_file_and_the_place),
        cmocka_unit_test(deep_or_binary_input_is_refused),
        cmocka_unit_test(values_are_taken_in_any_case_and_in_quotes),
        cmocka_unit_test(a_wrong_value_names_its_path_and_what_was_expected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
