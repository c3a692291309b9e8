/* How the swing, gifts, twists and weather are shown. */
#include "tests/support/check.h"

#include "client/modes/arena/drawing.h"
#include "tests/support/client/studio_fixture.h"

static Canvas calm;

static int seat_x(const ArenaWorld *world, int seat) {
    return world->cavemen[seat].x / SUBPIXELS;
}

static ArenaWorld *keep_calm(Studio *studio) {
    ArenaWorld *world = studio_calm(studio);
    calm = studio->canvas;
    return world;
}

/* What the world now adds to the calm one. */
static Rect added(Studio *studio) {
    studio->previous = studio->duel.world;
    studio_draw(studio);
    return changed_area(&calm, &studio->canvas);
}

static int count_changed(const Studio *studio, Rect area) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += calm.pixels[y][x] != studio->canvas.pixels[y][x];
        }
    }
    return count;
}

static Rock *strike(ArenaWorld *world, int seat, int ago, int rally) {
    Motion lob = {world->tick - ago + HANG_TICKS,
                  110 * SUBPIXELS,
                  2 * SUBPIXELS,
                  120 * SUBPIXELS,
                  -2 * SUBPIXELS,
                  15};
    world->rocks[0] = (Rock){ROCK_PEBBLE, .motion = lob, .striker = 1 + seat,
                             .struck_tick = world->tick - ago, .rally = rally};
    return &world->rocks[0];
}

TEST(the_club_goes_back_and_then_sweeps_just_what_it_can_strike) {
    Studio *studio = *state;
    ArenaWorld *world = keep_calm(studio);
    Caveman *caveman = &world->cavemen[0];
    caveman->action = ACTION_SWING;
    for (caveman->facing = -1; caveman->facing <= 1; caveman->facing += 2) {
        for (int age = 0; age < WIND_UP_TICKS + SWING_TICKS; age++) {
            caveman->action_tick = world->tick - age;
            Rect area = added(studio);
            int right = area.x + area.width - seat_x(world, 0);
            int left = seat_x(world, 0) - area.x;
            if (age < WIND_UP_TICKS) {
                assert_true((caveman->facing > 0 ? left : right) > 20);
            } else {
                assert_in_range(caveman->facing > 0 ? right : left, CLUB_FRONT - 1, CLUB_FRONT + 7);
            }
            if (age == WIND_UP_TICKS) {
                assert_in_range(ARENA_GROUND - area.y, CLUB_TOP - 2, CLUB_TOP + 2);
            }
        }
    }
}

TEST(the_striker_holds_still_for_the_freeze_and_then_follows_through) {
    Studio *studio = *state;
    ArenaWorld *world = keep_calm(studio);
    world->cavemen[0].action = ACTION_STRIKE;
    for (int age = 0; age <= FREEZE_TICKS; age++) {
        world->cavemen[0].action_tick = world->tick - age;
        assert_int_equal(studio_redraw(studio).width > 0, age == 0 || age == FREEZE_TICKS);
    }
}

TEST(a_struck_rock_shows_its_whole_path_in_its_owners_colour_and_shape) {
    Studio *studio = *state;
    ArenaWorld *world = keep_calm(studio);
    int painted[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Rock *rock = strike(world, seat, FREEZE_TICKS + 4, 1);
        added(studio);
        int end = arena_rock_landing(world, arena_level(studio->level), rock).tick;
        for (int tick = rock->motion.tick; tick < end - 4; tick++) {
            Vector at = motion_position(&rock->motion, tick);
            Rect near = {at.x / SUBPIXELS - 12, at.y / SUBPIXELS - 16, 24, 24};
            near = rect_clip(near, SCREEN_RECT);
            assert_true(count_color(&studio->canvas, near, palette_seat_color(seat)) >
                        count_color(&calm, near, palette_seat_color(seat)));
        }
        painted[seat] = count_changed(studio, SCREEN_RECT);
    }
    assert_true(abs(painted[0] - painted[1]) > 50);
    studio->view.seat = 1;
    added(studio);
    assert_true(count_changed(studio, SCREEN_RECT) < painted[1] - 100);
}

TEST(the_tail_grows_with_the_rally) {
    Studio *studio = *state;
    ArenaWorld *world = keep_calm(studio);
    int last = 0;
    for (int rally = 1; rally <= 5; rally++) {
        strike(world, 0, HANG_TICKS + 40, rally);
        added(studio);
        int painted = count_changed(studio, SCREEN_RECT);
        assert_true(painted > last);
        last = painted;
    }
}

TEST(a_strike_neither_flashes_nor_shakes_if_those_are_off) {
    Studio *studio = *state;
    ArenaWorld *world = keep_calm(studio);
    Rect crack = {85, 90, 50, 50};
    strike(world, 0, 0, 6);
    scene_take_event(studio->scene, &studio->view,
                     &(Event){EVENT_STRIKE, .x = 110, .y = 120, .value = 6});
    assert_int_equal(added(studio).width, SCREEN_WIDTH);
    int white = count_color(&studio->canvas, crack, COLOR_WHITE);
    scene_allow(studio->scene, false, false);
    assert_true(added(studio).width < SCREEN_WIDTH * 2 / 3);
    assert_true(count_color(&studio->canvas, crack, COLOR_WHITE) < white / 2);
}

TEST(a_totter_shows_its_direction_whatever_he_is_doing) {
    Studio *studio = *state;
    Caveman *caveman = &studio->duel.world.cavemen[0];
    caveman->action = ACTION_SWING;
    caveman->action_tick = 595;
    ArenaWorld *world = keep_calm(studio);
    caveman->shove_tick = world->tick + 10;
    caveman->shove_direction = 1;
    assert_true(added(studio).width > 10);
    caveman->shove_direction = -1;
    assert_true(studio_redraw(studio).width > 10);
}

TEST(each_gift_shows_on_the_ground_under_the_bird_on_its_wearer_and_in_the_bar) {
    Studio *studio = *state;
    studio->duel.world.bird = (Bird){1, .motion = {.x = 160 * SUBPIXELS, .y = 70 * SUBPIXELS}};
    ArenaWorld *world = keep_calm(studio);
    for (int kind = ITEM_SHELL; kind < ITEM_KIND_COUNT; kind++) {
        world->items[0] =
            (Item){kind, world->tick - 60, 160 * SUBPIXELS, 200 * SUBPIXELS, 200 * SUBPIXELS};
        assert_true(studio_redraw(studio).width >= ITEM_SIZE);
        world->bird.gift = kind;
        assert_true(studio_redraw(studio).width >= ITEM_SIZE);
    }
    Caveman *caveman = &world->cavemen[0];
    int32_t *const worn[] = {&caveman->shell, &caveman->feather_until, &caveman->great_club_until};
    for (int i = 0; i < COUNT_OF(worn); i++) {
        calm = studio->canvas;
        *worn[i] = i == 0 ? 1 : world->tick + GIFT_TICKS;
        added(studio);
        assert_true(count_changed(studio, (Rect){0, 0, SCREEN_WIDTH / 2, SCENE_HUD_HEIGHT}) > 20);
        assert_true(
            count_changed(studio, (Rect){seat_x(world, 0) - 30, ARENA_GROUND - 40, 60, 40}) > 20);
    }
}

TEST(a_stampede_is_announced_at_its_side_and_fills_its_box) {
    Studio *studio = *state;
    ArenaWorld *world = keep_calm(studio);
    for (int side = 0; side < 2; side++) {
        world->stampedes[0] = (Stampede){side ? -1 : 1, world->tick + 30};
        added(studio);
        Rect edge = {side * (SCREEN_WIDTH - 20), ARENA_GROUND - 30, 20, 30};
        assert_true(count_changed(studio, edge) > 100);
        edge.x = SCREEN_WIDTH - 20 - edge.x;
        assert_int_equal(count_changed(studio, edge), 0);
    }
    world->stampedes[0].tick = world->tick - 40;
    Rect herd = added(studio);
    assert_in_range(herd.x + herd.width / 2 -
                        stampede_position(&world->stampedes[0], world->tick).x / SUBPIXELS + 2,
                    0, 4);
    assert_in_range(herd.width, STAMPEDE_LENGTH, STAMPEDE_LENGTH + 5);
    assert_in_range(ARENA_GROUND - herd.y, STAMPEDE_HEIGHT - 1, STAMPEDE_HEIGHT + 2);
}

TEST(each_twist_is_announced_and_stays_in_the_bar) {
    Studio *studio = *state;
    studio_draw(studio);
    for (int twist = TWIST_MOON; twist < TWIST_COUNT; twist++) {
        calm = studio->canvas;
        studio->duel.world.twist = twist;
        scene_draw_hud(studio->scene, &studio->canvas, &studio->view, 42);
        assert_true(count_changed(studio, (Rect){0, 0, SCREEN_WIDTH, SCENE_HUD_HEIGHT}) > 20);
        scene_draw_banners(studio->scene, &studio->canvas, &studio->view);
        assert_true(count_changed(studio, FIELD_RECT) > 500);
    }
}

TEST(night_darkens_all_but_the_torchlight_and_the_warnings) {
    Studio *studio = *state;
    ArenaWorld *world = &studio->duel.world;
    world->rocks[0] =
        (Rock){ROCK_BOULDER, .motion = {620, 160 * SUBPIXELS, 0, ARENA_TOP * SUBPIXELS, 100, 3}};
    keep_calm(studio);
    world->twist = TWIST_NIGHT;
    added(studio);
    assert_true(brightness_of(studio->canvas.pixels[110][10]) <
                brightness_of(calm.pixels[110][10]) / 2);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_int_equal(
            count_changed(studio, (Rect){seat_x(world, seat) - 20, ARENA_GROUND, 40, 20}), 0);
    }
    Rect mark = {150, ARENA_TOP, 20, 20};
    assert_in_range(count_color(&studio->canvas, mark, COLOR_RED), 20,
                    count_color(&calm, mark, COLOR_RED));
}

TEST(a_giant_rock_is_drawn_as_exactly_its_mask) {
    static SceneState bare;
    Studio *studio = *state;
    bare.art = studio->art;
    ArenaWorld *world = studio_calm(studio);
    world->twist = TWIST_GIANT;
    for (int kind = ROCK_PEBBLE; kind < ROCK_KIND_COUNT; kind++) {
        const Mask *mask = &rock_masks(arena_level(studio->level), TWIST_GIANT)[kind];
        world->rocks[0] =
            (Rock){kind, .motion = {world->tick, 110 * SUBPIXELS, 0, 80 * SUBPIXELS, 0, 1}};
        memset(&studio->canvas, 0, sizeof studio->canvas);
        ArenaDrawing drawing = arena_drawing_of(&bare, &studio->canvas, &studio->view);
        hazards_draw(&drawing);
        for (int i = 0; i < mask->width * mask->height; i++) {
            int x = i % mask->width;
            int y = i / mask->width;
            Pixel drawn = studio->canvas.pixels[80 - mask->height + y][110 - mask->width / 2 + x];
            assert_int_equal(drawn != 0, mask_pixel(mask, x, y));
        }
    }
}

TEST(the_lava_wells_up_and_stands_where_the_rules_have_it) {
    Studio *studio = *state;
    ArenaWorld *world = keep_calm(studio);
    world->twist = TWIST_LAVA;
    int last = SCREEN_HEIGHT;
    for (int age = -LAVA_WARNING_TICKS; age < LAVA_TIDE_TICKS / 2; age += 6) {
        world->round_tick = world->tick - (LAVA_PERIOD - LAVA_TIDE_TICKS + age);
        studio_draw(studio);
        int top = SCREEN_HEIGHT;
        while (count_changed(studio, (Rect){0, top - 1, SCREEN_WIDTH / 2, 1}) >
               SCREEN_WIDTH * 3 / 8) {
            top--;
        }
        int height = arena_lava_height(world, arena_level(studio->level)) / SUBPIXELS;
        assert_in_range(top, ARENA_GROUND - height - 1, age > 0 ? ARENA_GROUND - height + 2 : last);
        last = top;
    }
}

/* What the weather of `extra` would change in the studio's arena at `tick`. */
static Rect weather_at(Studio *studio, ArenaLevel extra, int tick) {
    ArenaLevel *level = studio->level->data;
    ArenaLevel plain = *level;
    studio_calm(studio)->tick = tick;
    added(studio);
    calm = studio->canvas;
    level->wind = extra.wind;
    level->geyser_count = extra.geyser_count;
    level->geysers[0] = extra.geysers[0];
    level->ledges[1].drift = extra.ledges[1].drift;
    Rect area = added(studio);
    *level = plain;
    return area;
}

TEST(wind_geysers_and_drift_show_on_any_backdrop) {
    Studio *studio = *state;
    int round_tick = studio->duel.world.round_tick;
    assert_int_equal(
        weather_at(studio, (ArenaLevel){.wind = 100}, round_tick + GUST_START - 1).width, 0);
    assert_true(weather_at(studio, (ArenaLevel){.wind = 100}, round_tick + GUST_START + 60).width >
                200);

    ArenaLevel spring = {.geysers = {{.x = 160}}, .geyser_count = 1};
    int spouts = GEYSER_PERIOD - GEYSER_SPOUT_TICKS;
    int quiet = weather_at(studio, spring, spouts - GEYSER_BUBBLE_TICKS - 1).y;
    assert_in_range(weather_at(studio, spring, spouts - 1).y, ARENA_GROUND - 20, quiet - 4);
    assert_in_range(ARENA_GROUND - weather_at(studio, spring, spouts + 20).y, GEYSER_HEIGHT,
                    GEYSER_HEIGHT + 4);

    Ledge home = arena_level(studio->level)->ledges[1];
    weather_at(studio, (ArenaLevel){.ledges = {[1] = {.drift = 40}}}, DRIFT_PERIOD / 2);
    assert_int_equal(
        count_color(&studio->canvas, (Rect){home.x + 41, home.y, home.width - 2, 1}, COLOR_LIME),
        home.width - 2);
    assert_int_equal(count_color(&studio->canvas, (Rect){home.x, home.y, 38, 1}, COLOR_LIME), 0);
}

TEST(no_backdrop_is_as_bright_as_what_matters) {
    Studio *studio = *state;
    for (Backdrop backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++) {
        const Theme *theme = theme_of(&(ArenaLevel){.backdrop = backdrop});
        theme->paint(&calm, studio->art);
        int bright = 0;
        for (int i = 0; i < SCREEN_WIDTH * ARENA_GROUND; i++) {
            bright += brightness_of(calm.pixels[i / SCREEN_WIDTH][i % SCREEN_WIDTH]) >=
                      brightness_of(PALETTE[COLOR_GREY]);
        }
        assert_in_range(bright, 0, SCREEN_WIDTH * ARENA_GROUND / 25);
        assert_non_null(sprites_find(&studio->art->sprites, theme->ledge));
        assert_non_null(sprites_find(&studio->art->sprites, theme->ground));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(the_club_goes_back_and_then_sweeps_just_what_it_can_strike),
        STUDIO_TEST(the_striker_holds_still_for_the_freeze_and_then_follows_through),
        STUDIO_TEST(a_struck_rock_shows_its_whole_path_in_its_owners_colour_and_shape),
        STUDIO_TEST(the_tail_grows_with_the_rally),
        STUDIO_TEST(a_strike_neither_flashes_nor_shakes_if_those_are_off),
        STUDIO_TEST(a_totter_shows_its_direction_whatever_he_is_doing),
        STUDIO_TEST(each_gift_shows_on_the_ground_under_the_bird_on_its_wearer_and_in_the_bar),
        STUDIO_TEST(a_stampede_is_announced_at_its_side_and_fills_its_box),
        STUDIO_TEST(each_twist_is_announced_and_stays_in_the_bar),
        STUDIO_TEST(night_darkens_all_but_the_torchlight_and_the_warnings),
        STUDIO_TEST(a_giant_rock_is_drawn_as_exactly_its_mask),
        STUDIO_TEST(the_lava_wells_up_and_stands_where_the_rules_have_it),
        STUDIO_TEST(wind_geysers_and_drift_show_on_any_backdrop),
        STUDIO_TEST(no_backdrop_is_as_bright_as_what_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
