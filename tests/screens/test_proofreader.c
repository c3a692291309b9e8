/* Each fault that the test of every screen looks for is found, and a sound screen has none. */
#include <stdlib.h>
#include <string.h>

#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "tests/screens/tour.h"

/* The real catalogue, but for one message. */
static struct {
    Catalogue catalogue;
    const Catalogue *real;
    const char *english, *translation;
} spoilt;

static const char *find(const Catalogue *catalogue, const char *context, const char *english,
                        int count) {
    (void)catalogue;
    return strcmp(english, spoilt.english) == 0
               ? spoilt.translation
               : spoilt.real->find(spoilt.real, context, english, count);
}

static void expect_only(Misprint expected) {
    for (Misprint kind = 0; kind < MISPRINT_KINDS; kind++) {
        assert_int_equal(proofreader_count(kind) > 0, kind == expected);
    }
}

static void expect_on_title(const char *english, const char *translation, Misprint expected) {
    tour_begin(language_match("ru"), NULL);
    Driver game = tour_start(driver_launch(START_TITLE));
    spoilt.catalogue.find = find;
    spoilt.real = game.app->translation.catalogue;
    spoilt.english = english;
    spoilt.translation = translation;
    game.app->translation.catalogue = &spoilt.catalogue;
    driver_frames(&game, 1);
    tour_read(&game);
    expect_only(expected);
    driver_stop(&game);
    tour_end();
}

TEST(a_sound_translation_passes) {
    expect_on_title("Quit", "Вон", MISPRINT_KINDS);
}

TEST(a_message_that_the_catalogue_lacks_is_found) {
    expect_on_title("Quit", NULL, MISPRINT_UNTRANSLATED);
}

TEST(a_letter_that_the_font_lacks_is_found) {
    expect_on_title("Quit", "Вон \U0010fffd", MISPRINT_GLYPH);
}

TEST(a_translation_that_no_menu_has_room_for_is_found) {
    expect_on_title("Quit", "Покинуть эту пещеру и больше никогда в неё не возвращаться",
                    MISPRINT_CLIPPED);
}

/* Draws a word on a panel, and then a second at that place. */
static void expect_of_second_word(Spot at, Rect painted_after, Misprint expected) {
    tour_begin(&languages[0], NULL);
    Driver game = tour_start(driver_launch(START_TITLE));
    Display *display = &game.app->display;
    TextStyle style = {.color = COLOR_WHITE};
    canvas_fill(&display->canvas, SCREEN_RECT, COLOR_INK);
    ui_panel(&display->canvas, (Rect){20, 20, 200, 100});
    proofreader_begin("a panel", false);
    text_draw(&display->canvas, display->art->font, 40, 40, style, "Mammoth");
    text_draw(&display->canvas, display->art->font, at.x, at.y, style, "Boulder");
    canvas_fill(&display->canvas, painted_after, COLOR_RED);
    proofreader_end(&display->canvas);
    expect_only(expected);
    driver_stop(&game);
    tour_end();
}

TEST(words_that_are_out_of_place_are_found) {
    expect_of_second_word((Spot){82, 40}, (Rect){0}, MISPRINT_KINDS);
    expect_of_second_word((Spot){79, 40}, (Rect){0}, MISPRINT_OVERLAPS);
    expect_of_second_word((Spot){40, 45}, (Rect){0}, MISPRINT_OVERLAPS);
    expect_of_second_word((Spot){180, 60}, (Rect){0}, MISPRINT_SPILLS);
    expect_of_second_word((Spot){40, 113}, (Rect){0}, MISPRINT_SPILLS);
    expect_of_second_word((Spot){290, 60}, (Rect){0}, MISPRINT_CLIPPED);
    expect_of_second_word((Spot){40, 236}, (Rect){0}, MISPRINT_CLIPPED);
    expect_of_second_word((Spot){40, 60}, (Rect){70, 55, 40, 20}, MISPRINT_COVERED);
}

TEST(a_screen_that_was_never_drawn_is_found) {
    tour_begin(&languages[0], NULL);
    int screens = tour_count_unread_screens();
    assert_true(screens > 30);
    Driver game = tour_start(driver_launch(START_TITLE));
    tour_read(&game);
    assert_int_equal(tour_count_unread_screens(), screens - 1);
    driver_stop(&game);
    tour_end();
}

static int lines_of(const char *text, int columns) {
    Driver game = tour_start(driver_launch(START_TITLE));
    TextStyle style = {.max_width = columns * TEXT_LETTER_WIDTH};
    int height = text_wrap(NULL, game.app->display.art->font, 0, 0, style, text);
    driver_stop(&game);
    return height / TEXT_LINE_HEIGHT;
}

/* Each would take two lines if it could break just where its room ends. */
TEST(no_line_begins_with_a_closing_mark_or_ends_with_an_opening_one) {
    tour_begin(language_match("zh"), NULL);
    assert_int_equal(lines_of("石头石头石头", 6), 2);
    assert_int_equal(lines_of("石头石。石头", 6), 3);
    assert_int_equal(lines_of("石头（石头）", 6), 3);
    assert_int_equal(lines_of("un roc a un", 6), 2);
    assert_int_equal(lines_of("un roc ! un", 6), 3);
    tour_end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_sound_translation_passes),
        HOME_TEST(a_message_that_the_catalogue_lacks_is_found),
        HOME_TEST(a_letter_that_the_font_lacks_is_found),
        HOME_TEST(a_translation_that_no_menu_has_room_for_is_found),
        HOME_TEST(words_that_are_out_of_place_are_found),
        HOME_TEST(a_screen_that_was_never_drawn_is_found),
        HOME_TEST(no_line_begins_with_a_closing_mark_or_ends_with_an_opening_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
