#include "tests/support/check.h"

#include "tests/support/client/studio_fixture.h"

static const Canvas BLANK;

static void draw_hud(Studio *studio, int ping_ms) {
    studio->canvas = BLANK;
    scene_draw_hud(studio->scene, &studio->canvas, &studio->view, ping_ms);
}

/* Whether `text` is there in full: every pixel of its letters, and nothing between them. */
static bool shows(const Studio *studio, const char *text) {
    static Canvas letters;
    letters = BLANK;
    text_draw(&letters, studio->art->font, 2, 2, (TextStyle){.color = COLOR_WHITE}, text);
    Rect ink = changed_area(&letters, &BLANK);
    int size = ink.width * ink.height;
    for (int top = 0; top <= SCREEN_HEIGHT - ink.height; top++) {
        for (int left = 0; left <= SCREEN_WIDTH - ink.width; left++) {
            int i = 0;
            for (; i < size; i++) {
                Pixel pixel = studio->canvas.pixels[top + i / ink.width][left + i % ink.width];
                bool lit = (pixel >> 8 & 0xff) > 0x80;
                if (lit != (letters.pixels[ink.y + i / ink.width][ink.x + i % ink.width] != 0)) {
                    break;
                }
            }
            if (i == size) {
                return true;
            }
        }
    }
    return false;
}

TEST(all_text_is_whole_at_its_longest) {
    static const char *const names[][SEAT_COUNT] = {
        {"WWWWWWWWWWWWWWWg", "MMMMMMMMMMMMMMMy"},
        {"一二三四五六七八九", "火山石头猛犸象狼崽"},
    };
    Studio *studio = *state;
    ArenaWorld *world = &studio->duel.world;
    world->rounds_to_win = ROUNDS_MAX;
    world->round = 2 * ROUNDS_MAX - 1;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        caveman->hearts = caveman->max_hearts = HEARTS_MAX;
        caveman->stones = STONES_CARRIED_MAX;
        caveman->meter = METER_FULL;
        caveman->score = SCORE_MAX - seat;
        caveman->wins = ROUNDS_MAX - seat;
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        studio->view.names[0] = names[i][0];
        studio->view.names[1] = names[i][1];
        draw_hud(studio, 123456);
        const char *texts[] = {names[i][0], names[i][1], "999999",    "999998", "99/99",
                               "98/99",     "1:30",      "Round 197", "9999 ms"};
        for (int text = 0; text < COUNT_OF(texts); text++) {
            if (!shows(studio, texts[text])) {
                fail_msg("\"%s\" is cut or covered", texts[text]);
            }
        }
    }
    assert_false(shows(studio, "Round 198"));
}

TEST(a_name_too_wide_for_the_bar_shows_all_its_letters_by_turns) {
    Studio *studio = *state;
    studio->view.names[0] = "一二三四五六七八九十国王穴居原始";
    studio->view.names[1] = "火山石头猛犸象狼崽冰洞焦油坑月亮";
    if (text_width(studio->art->font, "一") == TEXT_LETTER_WIDTH) {
        print_message("no Chinese font is installed\n");
        skip();
    }
    draw_hud(studio, SCENE_NO_PING);
    assert_true(shows(studio, "一二三四五六七八") && shows(studio, "火山石头猛犸象狼"));
    assert_false(shows(studio, "九十国王穴居原始"));
    for (int i = 0; i < 16; i++) {
        scene_advance(studio->scene, &studio->view, 0.25F);
    }
    draw_hud(studio, SCENE_NO_PING);
    assert_true(shows(studio, "九十国王穴居原始") && shows(studio, "崽冰洞焦油坑月亮"));
}

TEST(each_heart_shows_on_its_own_side) {
    Studio *studio = *state;
    studio->duel.world.cavemen[0].hearts = 1;
    draw_hud(studio, SCENE_NO_PING);
    int one = count_color(&studio->canvas, (Rect){0, 0, 160, SCENE_HUD_HEIGHT}, COLOR_RED);
    assert_true(one > 0);
    assert_int_equal(count_color(&studio->canvas, (Rect){160, 0, 160, SCENE_HUD_HEIGHT}, COLOR_RED),
                     3 * one);
    assert_int_equal(changed_area(&studio->canvas, &BLANK).height, SCENE_HUD_HEIGHT);
}

TEST(a_lobby_has_only_the_ping) {
    Studio *studio = *state;
    studio->duel.world.phase = PHASE_LOBBY;
    draw_hud(studio, SCENE_NO_PING);
    assert_int_equal(changed_area(&studio->canvas, &BLANK).width, 0);
    draw_hud(studio, 12);
    assert_true(shows(studio, "12 ms"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(all_text_is_whole_at_its_longest),
        STUDIO_TEST(a_name_too_wide_for_the_bar_shows_all_its_letters_by_turns),
        STUDIO_TEST(each_heart_shows_on_its_own_side),
        STUDIO_TEST(a_lobby_has_only_the_ping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
