#include "tests/support/check.h"

#include "shared/base/json.h"
#include "shared/base/numbers.h"
#include "tests/support/scratch.h"

static const char clean[] = "{\"name\":\"洞 // 😀,]\",\"sizes\":[1,2]}";

static json_t *parse(const char *text, Error *error) {
    return json_read_bytes(text, strlen(text), "cave.json", error);
}

static void assert_reads_as_clean(const void *bytes, size_t size) {
    Error error = {0};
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
        "```json\n{\"name\":\"洞 // 😀,]\",\"sizes\":[1,2]}\n```\n",
        "{'name': '洞 // 😀,]', 'sizes': [1, 2]}",
        "{“name”: „洞 // 😀,]“, ‘sizes’: [1, 2]}",
        "{\"name”: “洞 // 😀,]\", \"sizes\": [1, 2]}",
        "｛“name”：“洞 // 😀,]”，\u3000「sizes」：【１，2】｝",
        "# mine\r{name:\u00a0\"洞 // 😀,]\",\u200b sizes: [1, 2]}",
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
        {"{/* one\ntwo */\n\"a\" 1}", "cave.json: line 3: a colon is missing before 1"},
        {"{\"rain\": 50\n \"grip\": 40}",
         "line 2: a comma is missing before \"grip\", at the end of line 1"},
        {"[[1, 2] [3, 4]]", "line 1: a comma is missing before ["},
        {"[1 2]", "a comma is missing before 2"},
        {"{\"a\": 1;\r\"b\": 2}", "line 1: expected a comma, not ;"},
        {"{\r\"a\" = 1}", "line 2: expected a colon, not ="},
        {"{\"a\": }", "a value is missing"},
        {"{\"a\": ice}", "or a text in quotes, not ice"},
        {"{\"a\": 2,000}", "a number has no comma in it"},
        {"[2,000]", "expected a number such as"},
        {"{\"a\": \"Cave,\n\"b\": 1}", "line 1: a closing quote is missing after \"Cave,"},
        {"[\"C:\\maps\"]", "a backslash in a text must be written twice"},
        {"{\"a\":\n[1,\n2}", "line 3: expected ], to close the bracket on line 2"},
        {"{\"a\":\n[1,\n2]\n", "line 1: a bracket here is never closed"},
        {"[\"\\u0000\"]", "stands for no letter"},
        {"{}}", "this } closes nothing"},
        {"{},\n{}", "expected nothing after the last bracket"},
        {"\"a\": 1", "begins with { or ["},
        {"<?xml version", "this is XML"},
        {"{\\rtf1\\ansi", "save it as plain text"},
        {"{\"a\":1,\n\"a\":2}", "line 2: a key is given twice"},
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

TEST(other_spellings_read_as_their_strict_form) {
    const char *cases[][2] = {
        {"['Ugg's \"Cave\"', 'Ugg\\'s', ‘Ugg’s’]",
         "[\"Ugg's \\\"Cave\\\"\", \"Ugg's\", \"Ugg’s\"]"},
        {"[\"“a”, ‘b’: c\"]", "[\"“a”, ‘b’: c\"]"},
        {"[True, FALSE, None, \u22125, \"a\tb\"]", "[true, false, null, -5, \"a\\tb\"]"},
        {"[\v\vtrue\f, None\v\v\v\v, 1]", "[true, null, 1]"},
        {"[+5, .5, -.5, 5., 2.000, 0.000, 2.500]",
         "[\"+5\", \".5\", \"-.5\", \"5.\", \"2.000\", 0.0, 2.5]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        json_t *found = parse(cases[i][0], &error);
        json_t *expected = json_loads(cases[i][1], 0, NULL);
        assert_true(json_equal(found, expected));
        json_decref(found);
        json_decref(expected);
    }
}

TEST(a_comma_or_dot_that_may_mark_thousands_is_never_guessed_in_silence) {
    Error error;
    Warnings warnings = {0};
    json_t *document = parse("[2.000, \"2,000\", \"2.500\", \"1,5\"]", &error);
    JsonPlace top = json_top(document, "f");
    top.warnings = &warnings;
    int32_t whole = 0;
    double number = 0;
    assert_true(json_get_int(json_item(top, 0), 0, 9999, &whole, &error));
    assert_true(whole == 2 && warnings.count == 1);
    assert_text_contains(warnings.items[0].text, "2.000 is read as 2");
    for (int i = 1; i <= 2; i++) {
        assert_false(json_get_int(json_item(top, i), 0, 9999, &whole, &error));
        assert_text_contains(error.text, "write thousands with nothing between");
    }
    assert_true(json_get_number(json_item(top, 3), 0, 9, &number, &error) && number == 1.5);
    warnings_free(&warnings);
    json_decref(document);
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
        parse("{\"Width\":\" ７２\u00a0\",\"HEIGHT\":8.0,\"speed\":\"-1.5\",\"on\":\"TRUE\","
              "\"Kind\":\"\u00a0Ｂoulder\u200b\",\"name\":2001,\"gone\":null}",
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
    assert_text_contains(error.text, "rocks[0]: unknown key \"wdith\" (did you mean \"width\"?)");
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
        cmocka_unit_test(other_spellings_read_as_their_strict_form),
        cmocka_unit_test(a_comma_or_dot_that_may_mark_thousands_is_never_guessed_in_silence),
        cmocka_unit_test(deep_or_binary_input_is_refused),
        cmocka_unit_test(values_are_taken_in_any_case_and_in_quotes),
        cmocka_unit_test(a_wrong_value_names_its_path_and_what_was_expected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
