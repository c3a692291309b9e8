/* What a player must be able to make out: letters, things to pick up, and why a button did nothing.
 */
#include "tests/support/check.h"

#include <string.h>

#include "tests/support/client/studio_fixture.h"

static int pixels_apart(Font *font, uint32_t first, uint32_t second) {
    Glyph a = *font_glyph(font, first), b = *font_glyph(font, second);
    int count = 0;
    for (int row = 0; row < GLYPH_HEIGHT; row++) {
        count += __builtin_popcount(a.rows[row] ^ b.rows[row]);
    }
    return count;
}

TEST(no_letter_of_an_address_or_a_key_is_like_another) {
    Font *font = ((Studio *)*state)->art->font;
    assert_true(pixels_apart(font, 'G', 'C') >= 5);
    assert_true(pixels_apart(font, 'M', 'H') >= 6 && pixels_apart(font, 'W', 'H') >= 6);
    assert_true(pixels_apart(font, '0', 'O') >= 3);
    for (const char *mark = ".:"; *mark; mark++) {
        const Glyph *glyph = font_glyph(font, (uint32_t)*mark);
        int inked = 0;
        for (int row = 0; row < GLYPH_HEIGHT; row++) { /* square dots, and no crosses */
            assert_true(glyph->rows[row] == 0 || glyph->rows[row] == 6);
            inked += glyph->rows[row] != 0;
        }
        assert_int_equal(inked, *mark == '.' ? 2 : 4);
    }
}

/* How much it changes the brightness of the picture, in all. */
static int salience_of(Studio *studio, int32_t kind) {
    static Canvas bare;
    ArenaWorld *world = studio_calm(studio);
    bare = studio->canvas;
    world->items[0] = (Item){.kind = kind,
                             .tick = world->tick - 16,
                             .x = 160 * SUBPIXELS,
                             .y = ARENA_GROUND * SUBPIXELS,
                             .from_y = ARENA_GROUND * SUBPIXELS};
    studio_redraw(studio);
    world->items[0] = (Item){0};
    int sum = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            sum +=
                abs(brightness_of(studio->canvas.pixels[y][x]) - brightness_of(bare.pixels[y][x]));
        }
    }
    return sum;
}

TEST(a_stone_stands_out_as_much_as_fruit_in_every_arena) {
    static const char *const arenas[] = {"Volcano",    "Ice Cave",  "Tar Pit",
                                         "Windy Peak", "Log River", "Hot Springs"};
    for (int i = 0; i < COUNT_OF(arenas); i++) {
        Studio *studio = studio_open(&versus_mode, arenas[i]);
        int fruit = salience_of(studio, ITEM_FRUIT);
        assert_true(fruit > 0 && salience_of(studio, ITEM_STONE) >= fruit);
        studio_close(studio);
    }
}

/* What the first seat is told for pressing that. */
static const char *told_for(Studio *studio, Input button, const char *key) {
    static SceneState scene;
    scene = (SceneState){.art = studio->art};
    snprintf(scene.buttons[0].a, BUTTON_LABEL_SIZE, "%s", key);
    ((ArenaWorld *)studio->view.current)->cavemen[0].buttons = button;
    mode_painter(&versus_mode)->watch(&scene, &studio->view);
    return scene.effects.popups[0].text;
}

TEST(a_button_that_cannot_work_tells_its_owner_why) {
    Studio *studio = *state;
    Caveman *caveman = &studio_calm(studio)->cavemen[0];
    caveman->stones = caveman->meter = caveman->action = 0;
    assert_non_null(strstr(told_for(studio, INPUT_B, "F"), "meter"));
    assert_non_null(strstr(told_for(studio, INPUT_A, "F"), "stone"));
    assert_string_equal(told_for(studio, INPUT_B, ""), ""); /* a rival on another machine */
    caveman->stones = 1;
    caveman->meter = METER_FULL;
    assert_string_equal(told_for(studio, INPUT_A | INPUT_B, "F"), "");
}

TEST(a_full_meter_names_its_key) {
    static SceneState scene;
    Studio *studio = *state;
    studio_calm(studio);
    scene = (SceneState){.art = studio->art, .buttons = {{.a = "F", .b = "G", .c = "H"}}};
    mode_painter(&versus_mode)
        ->take_event(&scene, &studio->view, &(Event){.kind = EVENT_METER_FULL});
    assert_string_equal(scene.effects.popups[scene.effects.next_popup - 1].text,
                        "[G] calls a boulder!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(no_letter_of_an_address_or_a_key_is_like_another),
        STUDIO_TEST(a_stone_stands_out_as_much_as_fruit_in_every_arena),
        STUDIO_TEST(a_button_that_cannot_work_tells_its_owner_why),
        STUDIO_TEST(a_full_meter_names_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
