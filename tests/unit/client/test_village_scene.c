#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

#include "client/draw/noise.h"
#include "client/modes/village/strip.h"
#include "tests/support/allocations.h"
#include "tests/support/client/village_studio.h"

static const Tile SITE = {7, 9}; /* open ground in the meadow */
static const Rect LEFT_PANEL = {0, PANEL_TOP, SCREEN_WIDTH / 2, PANEL_HEIGHT};

/* Draws again, and returns the area that differs from the frame before. */
static Rect redraw(VillageStudio *studio) {
    static Canvas before;
    before = studio->canvas;
    village_studio_draw(studio);
    return changed_area(&before, &studio->canvas);
}

static bool lies_in(Rect area, Rect bounds) {
    Rect part = rect_clip(area, bounds);
    return area.width > 0 && part.width == area.width && part.height == area.height;
}

/* The empty meadow in the middle of the first wave, drawn once. */
static int open_meadow(void **state) {
    VillageStudio *studio = *state = village_studio_open("meadow");
    studio->world.phase = PHASE_PLAYING;
    studio->world.tick = 600;
    studio->world.wave = 1;
    studio->world.waiting = false;
    studio->previous = studio->world;
    village_studio_draw(studio);
    return 0;
}

static int close_meadow(void **state) {
    village_studio_close(*state);
    return 0;
}

static VillageLevel *edit_level(VillageStudio *studio) {
    return studio->level->data;
}

TEST(every_map_is_played_and_drawn_without_allocating) {
    static const char *const levels[] = {"meadow", "snow", "ash", "hollow", "glacier", "gorge"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        VillageStudio *studio = village_studio_open(levels[i]);
        long allocations = allocations_so_far();
        for (int tick = 0; tick < 2400 && village_studio_step(studio); tick++) {
            if (tick % 16 == 0) {
                village_studio_draw(studio);
                scene_draw_debug(studio->scene, &studio->canvas, &studio->view);
            }
        }
        assert_int_equal(allocations_so_far(), allocations);
        assert_int_equal(count_color(&studio->canvas, SCREEN_RECT, COLOR_NONE), 0);
        village_studio_close(studio);
    }
}

TEST(any_world_in_range_can_be_drawn) {
    static uint8_t bytes[8 * sizeof(VillageWorld)];
    VillageStudio *studio = *state;
    for (int seed = 0; seed < 150; seed++) {
        for (int i = 0; i < COUNT_OF(bytes); i++) {
            bytes[i] = (uint8_t)noise_bits(seed, i);
        }
        draw_anything(studio->scene, &studio->canvas, &studio->view,
                      (Worlds){&studio->world, &studio->previous}, bytes, sizeof bytes);
        assert_int_equal(count_color(&studio->canvas, SCREEN_RECT, COLOR_NONE), 0);
    }
}

/* How many pixels of two frames differ plainly in greyscale. */
static int grey_difference(const Canvas *a, const Canvas *b) {
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            const Pixel p = a->pixels[y][x];
            const Pixel q = b->pixels[y][x];
            int red = (int)(p >> 16 & 0xff) - (int)(q >> 16 & 0xff);
            int green = (int)(p >> 8 & 0xff) - (int)(q >> 8 & 0xff);
            count += abs(3 * red + 6 * green + (int)(p & 0xff) - (int)(q & 0xff)) > 400;
        }
    }
    return count;
}

TEST(every_tower_level_and_owner_differs_from_every_other_in_greyscale) {
    static Canvas looks[TOWER_LOOK_COUNT * TOWER_LEVELS * SEAT_COUNT];
    VillageStudio *studio = *state;
    for (int i = 0; i < COUNT_OF(looks); i++) {
        studio->world.towers[0] = (Tower){1 + i % TOWER_LEVELS, i / TOWER_LEVELS % TOWER_LOOK_COUNT,
                                          i / (TOWER_LEVELS * TOWER_LOOK_COUNT), .tile = SITE};
        scene_draw_world(studio->scene, &looks[i], &studio->view);
        for (int other = 0; other < i; other++) {
            assert_in_range(grey_difference(&looks[i], &looks[other]), 20, 1000);
        }
    }
}

TEST(an_enemy_is_blended_between_ticks_but_a_new_one_does_not_slide) {
    VillageStudio *studio = *state;
    Enemy enemy = {.health = 1, .tick = 600, .distance = 40 * SUBPIXELS};
    studio->world.enemies[0] = studio->previous.enemies[0] = enemy;
    Rect still = redraw(studio);
    studio->previous.enemies[0].distance -= 8 * SUBPIXELS;
    studio->view.blend = 0.5F;
    assert_int_equal(redraw(studio).x, still.x - 4);
    studio->previous.enemies[0].health = 0;
    Rect back = redraw(studio);
    assert_int_equal(back.x + back.width, still.x + still.width);
}

TEST(an_enemy_shows_its_health_its_tar_and_its_tint) {
    VillageStudio *studio = *state;
    EnemyKind *kind = &edit_level(studio)->enemy_kinds[0];
    Enemy *enemy = &studio->world.enemies[0];
    *enemy = (Enemy){.health = kind->health, .tick = 601, .distance = 40 * SUBPIXELS};
    Rect body = redraw(studio);
    enemy->health--;
    assert_true(redraw(studio).y < body.y);
    enemy->health /= 2;
    assert_int_equal(redraw(studio).height, 1);
    enemy->slow = 1;
    assert_int_not_equal(redraw(studio).width, 0);
    assert_int_not_equal(count_color(&studio->canvas, body, COLOR_LIME), 0);
    kind->tint = 0xff8080;
    village_studio_draw(studio);
    assert_int_equal(count_color(&studio->canvas, body, COLOR_LIME), 0);
}

TEST(a_catapult_s_rock_arcs_over_its_shadow) {
    VillageStudio *studio = *state;
    Spot from = tile_spot(SITE);
    int flight = edit_level(studio)->tower_kinds[TOWER_LOOK_CATAPULT].flight.ticks;
    studio->world.towers[0] = (Tower){1, TOWER_LOOK_CATAPULT, .tile = SITE};
    village_studio_draw(studio);
    studio->world.towers[0].shot = (TowerShot){600 - flight / 2, 0, from.x + 60, from.y};
    Rect area = redraw(studio);
    assert_in_range(area.x + area.width, from.x + 30, from.x + 36);
    assert_true(area.y < from.y - 30 && area.y + area.height > from.y);
}

TEST(the_range_circle_is_as_wide_as_the_range) {
    VillageStudio *studio = *state;
    Villager *player = &studio->world.players[0];
    player->tile = player->from = SITE;
    scene_draw_world(studio->scene, &studio->canvas, &studio->view);
    Canvas *ringed = &studio->canvas;
    static Canvas bare;
    bare = *ringed;
    player->picking = true;
    scene_draw_world(studio->scene, ringed, &studio->view);
    assert_int_equal(changed_area(&bare, ringed).width,
                     2 * edit_level(studio)->tower_kinds[0].levels[0].range + 1);
}

TEST(every_refusal_shows_its_own_reason_on_the_player_s_side) {
    VillageStudio *studio = *state;
    for (Refusal refusal = REFUSAL_PATH; refusal < REFUSAL_COUNT; refusal++) {
        studio->world.players[0].refusal = (int32_t)refusal;
        studio->world.players[0].refusal_tick = 550;
        Rect area = redraw(studio);
        assert_true(lies_in(area, (Rect){0, 0, SCREEN_WIDTH / 2, SCREEN_HEIGHT}));
        assert_in_range(area.y + area.height, PANEL_TOP + 1, PANEL_TOP + TEXT_LINE_HEIGHT);
        assert_true(text_width(studio->art->font, village_refusal_text(refusal)) <=
                    SCREEN_WIDTH / 2 - 6);
    }
}

TEST(the_longest_names_and_largest_sums_stay_in_their_places) {
    VillageStudio *studio = *state;
    Villager *player = &studio->world.players[0];
    TowerKind *kind = &edit_level(studio)->tower_kinds[0];
    player->tile = player->from = SITE;
    studio->world.towers[0] = (Tower){1, .tile = SITE, .aim = AIM_STRONGEST};
    for (player->picking = 0; player->picking <= 1; player->picking++) {
        TowerKind usual = *kind;
        scene_name_buttons(studio->scene, 0, "F", "G", "H");
        village_studio_draw(studio);
        snprintf(kind->name, sizeof kind->name, "WWWWWWWWWWWWWWWW");
        kind->levels[0].cost = kind->levels[1].cost = MONEY_MAX;
        kind->levels[0].damage = kind->levels[1].damage = HEALTH_MAX - 1;
        scene_name_buttons(studio->scene, 0, "Right Shift", "Keypad Enter", "Backspace");
        assert_true(lies_in(redraw(studio), LEFT_PANEL));
        *kind = usual;
    }
    player->picking = 0;
    village_studio_draw(studio);
    studio->view.names[0] = "WWWWWWWWWWWWWWWW";
    assert_true(lies_in(redraw(studio), (Rect){0, 0, 106, TEXT_LINE_HEIGHT}));
    player->money = MONEY_MAX;
    assert_true(lies_in(redraw(studio), (Rect){0, 0, 52, SCENE_HUD_HEIGHT}));
}

TEST(large_figures_are_shortened) {
    static const struct {
        int32_t value;
        const char *text;
    } cases[] = {{9999, "9999"}, {10000, "10k"}, {999999, "999k"}, {1000000, "1M"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[FIGURE_SIZE];
        figure_write(text, cases[i].value);
        assert_string_equal(text, cases[i].text);
    }
}

TEST(the_village_shows_the_first_life_lost_and_the_last) {
    VillageStudio *studio = *state;
    int lives[] = {studio->world.lives - 1, 1, 0};
    for (int i = 0; i < COUNT_OF(lives); i++) {
        studio->world.lives = lives[i];
        Rect area = redraw(studio);
        assert_true(area.y + area.height > edit_level(studio)->village.row * TILE_SIZE - 8);
    }
}

TEST(the_verdict_waits_for_the_confirmed_world) {
    VillageStudio *studio = *state;
    studio->view.confirmed = &studio->previous;
    studio->world.phase = PHASE_ROUND_OVER;
    village_studio_draw(studio);
    studio->world.won = true;
    assert_int_equal(redraw(studio).width, 0);
    studio->previous = studio->world;
    assert_int_equal(redraw(studio).width, SCREEN_WIDTH);
}

TEST(a_lobby_has_no_bars_and_points_out_the_viewer) {
    VillageStudio *studio = *state;
    studio->world.phase = PHASE_LOBBY;
    village_studio_draw(studio);
    assert_true(count_color(&studio->canvas, LEFT_PANEL, COLOR_INK) < 500);
    studio->view.seat = 1;
    Rect tag = redraw(studio);
    assert_true(
        rect_contains(rect_inset(tag, -16), tile_spot(studio->world.players[1].tile).x, tag.y) &&
        tag.width > 0);
}

TEST(no_countdown_or_news_lies_over_the_map) {
    VillageStudio *studio = village_studio_open("meadow");
    static Canvas bare;
    int frames_with_news = 0;
    for (int tick = 0; studio->world.wave < 2 && village_studio_step(studio); tick++) {
        if (tick % 20 == 0) {
            village_studio_draw(studio);
            scene_draw_world(studio->scene, &bare, &studio->view);
            for (int y = FIRST_OPEN_ROW * TILE_SIZE; y < PANEL_TOP; y++) {
                assert_memory_equal(bare.pixels[y], studio->canvas.pixels[y], sizeof *bare.pixels);
            }
            frames_with_news +=
                count_color(&studio->canvas, (Rect){110, 13, 100, 4}, COLOR_WHITE) &&
                count_color(&studio->canvas, (Rect){110, 17, 100, 5}, COLOR_GOLD);
        }
    }
    assert_true(frames_with_news > VILLAGE_COUNTDOWN_TICKS / 20);
    village_studio_close(studio);
}

TEST(a_caveman_hides_no_tower_beside_him) {
    VillageStudio *studio = *state;
    Spot at = tile_spot(SITE);
    Rect base = {at.x - 7, at.y + 3, 12, 2};
    studio->world.towers[0] = (Tower){1, .tile = SITE};
    village_studio_draw(studio);
    static Canvas alone;
    alone = studio->canvas;
    studio->world.players[0].tile = studio->world.players[0].from =
        (Tile){SITE.column + 1, SITE.row};
    studio->previous = studio->world;
    village_studio_draw(studio);
    for (int y = base.y; y < base.y + base.height; y++) { /* up to where his bracket begins */
        assert_memory_equal(&alone.pixels[y][base.x], &studio->canvas.pixels[y][base.x],
                            (size_t)base.width * sizeof(Pixel));
    }
}

TEST(the_end_of_time_is_foretold_and_explained) {
    VillageStudio *studio = *state;
    Rect news = {60, 13, 200, 10};
    int gold = count_color(&studio->canvas, news, COLOR_GOLD);
    studio->world.tick = VILLAGE_LAST_TICK - 5 * 60 * TICKS_PER_SECOND;
    village_studio_draw(studio);
    assert_true(count_color(&studio->canvas, news, COLOR_GOLD) > gold + 50);
    studio->world.phase = PHASE_MATCH_OVER;
    studio->world.won = true;
    village_studio_draw(studio);
    studio->world.phase_tick = MATCH_MAX_TICKS;
    assert_true(lies_in(redraw(studio), (Rect){0, SIGN_BANNER_Y + 26, SCREEN_WIDTH, 14}));
}

#define MEADOW_TEST(name) cmocka_unit_test_setup_teardown(name, open_meadow, close_meadow)

int main(void) {
    const struct CMUnitTest tests[] = {
        MEADOW_TEST(every_map_is_played_and_drawn_without_allocating),
        MEADOW_TEST(any_world_in_range_can_be_drawn),
        MEADOW_TEST(every_tower_level_and_owner_differs_from_every_other_in_greyscale),
        MEADOW_TEST(an_enemy_is_blended_between_ticks_but_a_new_one_does_not_slide),
        MEADOW_TEST(an_enemy_shows_its_health_its_tar_and_its_tint),
        MEADOW_TEST(a_catapult_s_rock_arcs_over_its_shadow),
        MEADOW_TEST(the_range_circle_is_as_wide_as_the_range),
        MEADOW_TEST(every_refusal_shows_its_own_reason_on_the_player_s_side),
        MEADOW_TEST(the_longest_names_and_largest_sums_stay_in_their_places),
        MEADOW_TEST(large_figures_are_shortened),
        MEADOW_TEST(the_village_shows_the_first_life_lost_and_the_last),
        MEADOW_TEST(the_verdict_waits_for_the_confirmed_world),
        MEADOW_TEST(a_lobby_has_no_bars_and_points_out_the_viewer),
        MEADOW_TEST(no_countdown_or_news_lies_over_the_map),
        MEADOW_TEST(a_caveman_hides_no_tower_beside_him),
        MEADOW_TEST(the_end_of_time_is_foretold_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
