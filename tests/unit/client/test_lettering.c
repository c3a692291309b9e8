#include "tests/support/check.h"

#include <string.h>

#include "client/desktop/fonts.h"
#include "tests/support/client/studio_fixture.h"

static const Canvas BLANK;
static const TextStyle WHITE = {.color = COLOR_WHITE};

/* Where the ink went. */
static Rect ink_of(Studio *studio, int x, TextStyle style, const char *text) {
    studio->canvas = BLANK;
    text_draw(&studio->canvas, studio->art->font, x, 50, style, text);
    return changed_area(&studio->canvas, &BLANK);
}

TEST(text_is_measured_in_letters_without_controls) {
    Font *font = ((Studio *)*state)->art->font;
    assert_int_equal(text_width(font, ""), 0);
    assert_int_equal(text_width(font, "Ugg"), 3 * TEXT_LETTER_WIDTH);
    assert_int_equal(text_width(font, "Жé\n\x1b%s"), 4 * TEXT_LETTER_WIDTH);
    assert_true(text_width(font, "\xff") > 0);
}

TEST(alignment_outline_and_scale_move_the_ink_as_they_should) {
    Studio *studio = *state;
    Rect plain = ink_of(studio, 100, WHITE, "HHHH");
    int inked = count_color(&studio->canvas, SCREEN_RECT, COLOR_WHITE);
    assert_true(inked > 0);
    assert_int_equal(ink_of(studio, 112, (TextStyle){COLOR_WHITE, .align = ALIGN_CENTER}, "HHHH").x,
                     plain.x);
    assert_int_equal(ink_of(studio, 124, (TextStyle){COLOR_WHITE, .align = ALIGN_RIGHT}, "HHHH").x,
                     plain.x);

    Rect outlined =
        rect_inset(ink_of(studio, 100, (TextStyle){COLOR_WHITE, .outline = COLOR_INK}, "HHHH"), 1);
    assert_memory_equal(&outlined, &plain, sizeof plain);
    assert_int_equal(count_color(&studio->canvas, SCREEN_RECT, COLOR_WHITE), inked);

    ink_of(studio, 100, (TextStyle){COLOR_WHITE, .scale = 3}, "HHHH");
    assert_int_equal(count_color(&studio->canvas, SCREEN_RECT, COLOR_WHITE), 9 * inked);
}

TEST(text_at_an_edge_is_the_same_as_text_moved_there) {
    static const int edges[][2] = {{-3, 20}, {0, 0}, {1, 1}, {290, 229}, {300, 233}, {20, -4}};
    static Canvas moved;
    Studio *studio = *state;
    TextStyle style = {COLOR_WHITE, COLOR_GOLD, .outline = COLOR_INK};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        studio->canvas = moved = BLANK;
        text_draw(&studio->canvas, studio->art->font, edges[i][0], edges[i][1], style, "Åg国W");
        text_draw(&moved, studio->art->font, 150, 115, style, "Åg国W");
        canvas_shift(&moved, edges[i][0] - 150, edges[i][1] - 115);
        canvas_fill_pixel(&moved, (Rect){140, 105, 60, 30}, 0);
        assert_int_equal(changed_area(&studio->canvas, &moved).width, 0);
    }
}

TEST(long_text_ends_in_an_ellipsis_within_any_limit) {
    static Canvas expected;
    Studio *studio = *state;
    for (int limit = 1; limit < 80; limit++) {
        Rect ink =
            ink_of(studio, 0, (TextStyle){COLOR_WHITE, .max_width = limit}, "Mammoth 猛犸象");
        assert_true(ink.x + ink.width <= limit);
    }
    ink_of(studio, 0, WHITE, "Mamm…");
    expected = studio->canvas;
    ink_of(studio, 0, (TextStyle){COLOR_WHITE, .max_width = 30}, "Mammoth");
    assert_int_equal(changed_area(&studio->canvas, &expected).width, 0);
}

TEST(wrapping_breaks_at_spaces_and_newlines_and_inside_long_words) {
    static const struct {
        const char *text;
        int lines;
    } cases[] = {{"", 0},         {"aaaaa", 1},       {"aa bb cc", 2}, {"aaaaa bbbbb", 2},
                 {"a bbbb c", 3}, {"aaaaaaaaaaa", 3}, {"a\n\nb", 3}};
    Studio *studio = *state;
    TextStyle style = {COLOR_WHITE, .max_width = 5 * TEXT_LETTER_WIDTH};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(text_wrap(&studio->canvas, studio->art->font, 0, 0, style, cases[i].text),
                         cases[i].lines * TEXT_LINE_HEIGHT);
    }
    assert_in_range(changed_area(&studio->canvas, &BLANK).width, 1, style.max_width);
    style.max_width = 1;
    assert_int_equal(text_wrap(NULL, studio->art->font, 0, 0, style, "abc"), 3 * TEXT_LINE_HEIGHT);
}

TEST(a_glyph_is_rendered_once_and_the_cache_survives_a_flood) {
    Font *font = ((Studio *)*state)->art->font;
    Glyph first = *font_glyph(font, 'A');
    font_glyph(font, 'A');
    assert_int_equal(font_render_count(font), 1);
    for (uint32_t letter = 0x4e00; letter < 0x4e00 + 5000; letter++) {
        assert_int_equal(font_glyph(font, letter)->code_point, letter);
    }
    assert_memory_equal(font_glyph(font, 'A'), &first, sizeof first);
    assert_int_equal(font_render_count(font), 5002);
}

TEST(chinese_comes_from_the_fallback_font) {
    Font *font = ((Studio *)*state)->art->font;
    Glyph box = *font_glyph(font, 0x10fffd);
    const Glyph *one = font_glyph(font, 0x4e00);
    if (memcmp(one->rows, box.rows, sizeof box.rows) == 0) {
        print_message("no Chinese font is installed\n");
        skip();
    }
    assert_true(one->advance > TEXT_LETTER_WIDTH);
}

TEST(without_a_built_in_font_a_system_one_is_used_or_asked_for) {
    Error error;
    GlyphSource source;
    if (!fonts_open(&source, &(AssetList){0}, &error)) {
        assert_non_null(strstr(error.text, "CAVEMAN_FONT"));
        fonts_close(&source);
        return;
    }
    Font *font = font_open(source);
    assert_int_equal(text_width(font, "iW"), 2 * TEXT_LETTER_WIDTH);
    assert_int_not_equal(font_glyph(font, 'H')->rows[GLYPH_BASELINE - 1], 0);
    assert_int_equal(font_glyph(font, 'H')->rows[GLYPH_BASELINE], 0);
    font_close(font);
    fonts_close(&source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(text_is_measured_in_letters_without_controls),
        STUDIO_TEST(alignment_outline_and_scale_move_the_ink_as_they_should),
        STUDIO_TEST(text_at_an_edge_is_the_same_as_text_moved_there),
        STUDIO_TEST(long_text_ends_in_an_ellipsis_within_any_limit),
        STUDIO_TEST(wrapping_breaks_at_spaces_and_newlines_and_inside_long_words),
        STUDIO_TEST(a_glyph_is_rendered_once_and_the_cache_survives_a_flood),
        STUDIO_TEST(chinese_comes_from_the_fallback_font),
        STUDIO_TEST(without_a_built_in_font_a_system_one_is_used_or_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
