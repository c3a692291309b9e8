/* Reading, editing and keeping levels that have pictures. Nothing here is decoded. */
#include "tests/support/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/store/added_files.h"
#include "shared/base/base64.h"
#include "shared/base/numbers.h"
#include "tests/support/home.h"
#include "tests/support/levels.h"
#include "tests/support/png_maker.h"
#include "tests/support/scratch.h"

static const PictureSlot backdrop = {NULL, "backdrop"}, ground = {NULL, "ground"};
static const PictureSlot sling = {"towers", "sling"}, goblin = {"enemies", "goblin"};

static json_t *document_of(const char *level_name) {
    Level *level = levels_open(level_name);
    json_t *document = json_loads(level->text, 0, NULL);
    level_free(level);
    return document;
}

static void expect_refusal(json_t *document, const char *words) {
    Error error;
    assert_null(level_from_json(document, "mine.json", &error));
    assert_text_contains(error.text, words);
}

TEST(base64_is_that_of_the_standard) {
    static const char *const texts[] = {"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE="};
    for (size_t i = 0, size = 0; i < COUNT_OF(texts); i++) {
        char *text = base64_encode((const uint8_t *)"foobar", i);
        uint8_t *bytes = base64_decode(texts[i], &size);
        assert_string_equal(text, texts[i]);
        assert_true(size == i && memcmp(bytes, "foobar", i) == 0);
        free(text);
        free(bytes);
    }
    assert_null(base64_decode("Zm9v!", &(size_t){0}));
}

TEST(pictures_survive_the_text_and_without_them_it_is_as_before) {
    static const char *const names[] = {"ice", "stage-01", "meadow"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Level *plain = levels_open(names[i]);
        Level *level = png_give(levels_open(names[i]), ground, png_make_plain(3, 2, 0xff102030));
        Level *again = levels_parse(level->text, "again");
        assert_text_contains(plain->text, "\"format\":1");
        assert_text_contains(level->text, "\"format\":2");
        assert_string_equal(again->text, level->text);
        assert_int_equal(level_picture(again, ground)->width, 3);
        assert_null(level_picture(again, backdrop));

        json_t *document = json_loads(level->text, 0, NULL);
        level_picture_remove(document, ground);
        Level *bare = level_from_json(document, "bare", &(Error){0});
        assert_string_equal(bare->text, plain->text);
        level_free(bare);
        level_free(again);
        level_free(level);
        level_free(plain);
    }
}

TEST(an_edit_leaves_an_earlier_copy_alone_and_a_stray_picture_is_only_a_warning) {
    json_t *document = document_of("meadow");
    png_put(document, sling, png_make_plain(1, 1, 0));
    json_t *earlier = json_copy(document);
    png_put(document, goblin, png_make_plain(2, 1, 0));
    level_picture_rename(document, (PictureSlot){"Towers", "SLING"}, "slign");
    Level *before = level_from_json(earlier, "a", &(Error){0});
    Level *after = level_from_json(document, "b", &(Error){0});
    assert_true(level_picture(before, sling) && !level_picture(before, goblin));
    assert_true(!level_picture(after, sling) && level_picture(after, goblin));
    assert_text_contains(after->warnings.items[0].text, "did you mean \"sling\"");
    level_free(before);
    level_free(after);
}

TEST(only_the_pixels_of_a_png_are_kept_and_any_damage_to_them_is_noticed) {
    PngRecipe recipe = {5, 3, PNG_PALETTE, 2, .keyed = true};
    Png bare = png_make(recipe);
    recipe.comment = "Taken at home";
    Png chatty = png_make(recipe), read;
    Error error;
    assert_true(png_read(&read, chatty.bytes, chatty.size, "a.png", &error));
    assert_true(read.size == bare.size && memcmp(read.bytes, bare.bytes, bare.size) == 0);
    free(read.bytes);
    for (size_t size = 0; size < bare.size; size++) {
        assert_false(png_read(&read, bare.bytes, size, "a.png", &error));
    }
    bare.bytes[bare.size - 20] ^= 1;
    assert_false(png_read(&read, bare.bytes, bare.size, "a.png", &error));
    assert_text_contains(error.text, "a.png is damaged");
    free(bare.bytes);
    free(chatty.bytes);
}

TEST(each_limit_holds) {
    static const uint32_t sides[][2] = {{PNG_MAX_SIDE + 1, 1}, {1, UINT32_MAX}, {0, 1}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Png png = png_make_boast(sides[i][0], sides[i][1]), read;
        Error error;
        assert_false(png_read(&read, png.bytes, png.size, "a.png", &error));
        assert_text_contains(error.text, "2048x2048 at most");
        free(png.bytes);
    }
    json_t *document = json_object();
    png_put(document, backdrop, png_make_boast(PNG_MAX_SIDE, PNG_MAX_SIDE));
    level_free(png_give(levels_open("ice"), backdrop, png_make_boast(PNG_MAX_SIDE, PNG_MAX_SIDE)));
    png_put(document, ground, png_make_plain(1, 1, 0));
    expect_refusal(document, "more than 2048x2048 pixels");

    document = json_object();
    png_put(document, backdrop, png_make_plain(320, 256, 0));
    png_put(document, ground, png_make_plain(320, 256, 0));
    expect_refusal(document, "640 at most");

    document = document_of("meadow");
    for (int i = 0; i <= LEVEL_PICTURE_CAPACITY; i++) {
        png_put(document, (PictureSlot){"towers", (char[]){'t', (char)('!' + i), 0}},
                png_make_plain(1, 1, 0));
    }
    expect_refusal(document, "26 pictures at most");
}

TEST(mistakes_are_named) {
    static const char *const cases[][2] = {
        {"{\"pictures\": []}", "pictures: expected an object"},
        {"{\"pictures\": {\"backdorp\": \"\"}}", "did you mean \"backdrop\""},
        {"{\"pictures\": {\"towers\": {}}}", "towers"},
        {"{\"pictures\": {\"ground\": 3}}", "pictures.ground: expected the name of a PNG"},
        {"{\"pictures\": {\"ground\": {}}}", "expected one picture"},
        {"{\"pictures\": {\"ground\": \"data:image/jpeg;base64,AA\"}}", "data:image/png"},
        {"{\"pictures\": {\"ground\": \"data:image/png;base64,AAAA\"}}", "must be a PNG"},
        {"{\"pictures\": {\"ground\": \"a.png\"}}", "\"a.png\" did not come with the level"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(json_loads(cases[i][0], 0, NULL), cases[i][1]);
    }
}

TEST(a_kept_level_stays_in_its_folder_and_replaces_nothing) {
    static const char *const cases[][2] = {{"Moon Base 2", "moon-base-2.json"},
                                           {"../../settings", "settings.json"},
                                           {"C:\\\\x", "c-x.json"},
                                           {"..", "level.json"},
                                           {"COM1", "level_2.json"},
                                           {"月", "level_3.json"},
                                           {"Mine", "mine_2.json"}};
    char folder[PATH_SIZE], path[PATH_SIZE], mine[PATH_SIZE], text[64];
    Error error;
    assert_true(files_data_path(folder, "levels", &error) &&
                files_join(mine, folder, "mine.json", &error) && files_save(mine, "{", 1, &error));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        snprintf(text, sizeof text, "{\"name\": \"%s\"}", cases[i][0]);
        Level *level = levels_parse(text, "theirs");
        for (int times = 0; times < 2; times++) {
            assert_int_equal(added_level_is_kept(level), times);
            assert_true(added_level_keep(path, level, &error));
            assert_memory_equal(path, folder, strlen(folder));
            assert_string_equal(path + strlen(folder) + 1, cases[i][1]);
        }
        scratch_expect(path, level->text);
        level_free(level);
    }
    scratch_expect(mine, "{");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(base64_is_that_of_the_standard),
        cmocka_unit_test(pictures_survive_the_text_and_without_them_it_is_as_before),
        cmocka_unit_test(
            an_edit_leaves_an_earlier_copy_alone_and_a_stray_picture_is_only_a_warning),
        cmocka_unit_test(only_the_pixels_of_a_png_are_kept_and_any_damage_to_them_is_noticed),
        cmocka_unit_test(each_limit_holds),
        cmocka_unit_test(mistakes_are_named),
        HOME_TEST(a_kept_level_stays_in_its_folder_and_replaces_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
