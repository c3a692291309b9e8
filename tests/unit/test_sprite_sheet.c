#include "tests/support/check.h"

#include <stdio.h>

#include "shared/base/numbers.h"
#include "shared/rules/sprite_sheet.h"
#include "tests/support/scratch.h"

static bool add(SpriteSheet *sheet, const char *text, Error *error) {
    return sprite_sheet_add(sheet, &(Asset){"art.txt", text, strlen(text)}, error);
}

TEST(frames_stand_side_by_side_and_in_blocks) {
    static const char *const texts[] = {
        "# note\n\nsprite dot 2x2\nab cd\n.e f.\n\ngh\nij",
        "sprite dot 2x2\r\nab cd\r\n.e f.\r\ngh\r\nij\r\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        SpriteSheet sheet = {0};
        Error error;
        assert_true(add(&sheet, texts[i], &error));
        const Sprite *dot = sprite_sheet_find(&sheet, "dot");
        assert_int_equal(dot->frame_count, 3);
        assert_int_equal(sprite_letter(dot, 1, 0, 1), 'f');
        assert_int_equal(sprite_letter(dot, 2, 1, 1), 'j');
        assert_false(sprite_is_solid(dot, 0, 0, 1));
        assert_null(sprite_sheet_find(&sheet, "do"));
    }
}

TEST(a_mistake_names_its_line_and_adds_nothing) {
    static const char *const cases[][2] = {
        {"ab\n", "line 1: expected \"sprite"},
        {"sprite 2x2\n", "line 1: expected a name"},
        {"sprite abcdefghijklmnopqrstuvwxyzabcdefg 1x1\n", "line 1: expected a name"},
        {"sprite a 0x2\n", "line 1: expected a size"},
        {"sprite a 99999999999x2\n", "line 1: expected a size"},
        {"sprite a 2x2 \n", "line 1: expected a size"},
        {"sprite a 2x2\n", "a has no rows"},
        {"sprite a 1x1\nsprite b 1x1\nk\n", "line 2: a has no rows"},
        {"sprite a 2x2\nab\n", "ends after 1 of its 2 rows"},
        {"sprite a 2x2\nab\nabc\n", "line 3: expected a row of a"},
        {"sprite a 2x1\na?\n", "line 2: expected a letter or a dot in column 2"},
        {"sprite a 2x1\nabcde\n", "expected a space between frames in column 3"},
        {"sprite a 1x3\nk\nk\r\nk\n", "mix LF and CRLF"},
        {"sprite a 1x1\nk k k k k k k k k k k k k k k k k\n", "more than 16 frames"},
        {"sprite a 1x1\nk\nsprite first 1x1\nk\n", "line 3: there is already a sprite named first"},
    };
    SpriteSheet sheet = {0};
    Error error;
    assert_true(add(&sheet, "sprite first 1x1\nk\n", &error));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(add(&sheet, cases[i][0], &error));
        assert_text_contains(error.text, "art.txt");
        assert_text_contains(error.text, cases[i][1]);
        assert_int_equal(sheet.count, 1);
    }
}

TEST(a_full_sheet_refuses_more) {
    static char texts[SPRITE_SHEET_CAPACITY + 1][32];
    SpriteSheet sheet = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        snprintf(texts[i], sizeof texts[i], "sprite %c%c 1x1\nk", 'a' + i / 26, 'a' + i % 26);
        assert_int_equal(add(&sheet, texts[i], &error), i < SPRITE_SHEET_CAPACITY);
    }
    assert_text_contains(error.text, "more than");
}

TEST(each_solid_sprite_has_one_symmetric_silhouette) {
    SpriteSheet sheet = {0};
    Error error;
    assert_true(sprite_sheet_add_all(&sheet, &solid_assets, &error));
    assert_true(sheet.count > 0);
    for (const Sprite *sprite = sheet.sprites; sprite < sheet.sprites + sheet.count; sprite++) {
        for (int cell = 0; cell < sprite->width * sprite->height; cell++) {
            int x = cell % sprite->width;
            int y = cell / sprite->width;
            for (int frame = 0; frame < sprite->frame_count; frame++) {
                assert_int_equal(sprite_is_solid(sprite, frame, x, y),
                                 sprite_is_solid(sprite, 0, sprite->width - 1 - x, y));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_stand_side_by_side_and_in_blocks),
        cmocka_unit_test(a_mistake_names_its_line_and_adds_nothing),
        cmocka_unit_test(a_full_sheet_refuses_more),
        cmocka_unit_test(each_solid_sprite_has_one_symmetric_silhouette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
