#include "tests/support/check.h"

#include <string.h>

#include "client/draw/noise.h"
#include "shared/base/language.h"
#include "shared/modes/arena/query.h"
#include "tests/support/allocations.h"
#include "tests/support/client/studio_fixture.h"

static const Rect FIELD = {0, ARENA_TOP, SCREEN_WIDTH, ARENA_GROUND - ARENA_TOP};

static Rock still_boulder(int id, int x) {
    return (Rock){ROCK_BOULDER, id, .motion = {.x = x * SUBPIXELS, .y = 100 * SUBPIXELS}};
}

TEST(every_mode_plays_in_every_arena_without_allocating) {
    static const char *const levels[] = {"volcano", "ice", "tar", "peak", "river", "springs"};
    /* The game does this as it starts. MinGW allocates a thread's own variables on first use. */
    language_use(NULL);
    for (int i = 0; i < mode_count() * COUNT_OF(levels); i++) {
        const Mode *mode = mode_at(i / COUNT_OF(levels));
        if (mode->level_kind != &arena_level_kind) {
            continue; /* test_village_scene.c does the same for Village's maps */
        }
        Studio *studio = studio_open(mode, levels[i % COUNT_OF(levels)]);
        studio_choose(studio, &twist_option, NO_SEAT, i % TWIST_COUNT);
        long allocations = allocations_so_far();
        for (int tick = 0; tick < 1800 && studio_step(studio); tick++) {
            if (tick % 16 == 0) {
                studio_draw(studio);
                scene_draw_debug(studio->scene, &studio->canvas, &studio->view);
            }
        }
        assert_int_equal(allocations_so_far(), allocations);
        assert_int_equal(count_color(&studio->canvas, SCREEN_RECT, COLOR_NONE), 0);
        studio_close(studio);
    }
}

TEST(the_backdrop_follows_the_level) {
    Studio *studio = *state;
    Studio *ice = studio_open(&versus_mode, "ice");
    studio_draw(studio);
    studio_draw(ice);
    assert_int_not_equal(changed_area(&studio->canvas, &ice->canvas).width, 0);
    studio->view.level = ice->level;
    studio_draw(studio);
    assert_int_equal(changed_area(&studio->canvas, &ice->canvas).width, 0);
    studio_close(ice);
}

TEST(a_rock_is_blended_between_ticks_unless_its_slot_was_reused) {
    Studio *studio = *state;
    ArenaWorld *world = studio_calm(studio);
    world->rocks[0] = still_boulder(1, 108);
    studio->previous.rocks[0] = still_boulder(1, 100);
    studio->view.blend = 0.5F;
    assert_int_equal(studio_redraw(studio).x, 104 - 11);
    studio->previous.rocks[0].id = 2;
    Rect moved = studio_redraw(studio);
    assert_int_equal(moved.x + moved.width, 108 + 11);
}

TEST(a_caveman_is_blended_and_nudged_but_never_slides_to_a_new_round) {
    Studio *studio = *state;
    ArenaWorld *world = studio_calm(studio);
    studio->previous.cavemen[0].x -= 8 * SUBPIXELS;
    studio->view.blend = 0.5F;
    studio->view.nudge_x[0] = 4;
    assert_int_equal(studio_redraw(studio).width, 0);
    studio->view.nudge_x[0] = 0;
    studio->previous.round = world->round - 1;
    assert_int_equal(studio_redraw(studio).width, 0);
    studio->previous.round = world->round;
    assert_int_not_equal(studio_redraw(studio).width, 0);
}

TEST(the_body_that_can_be_hit_is_always_covered_by_the_caveman_drawn) {
    Studio *studio = *state;
    ArenaWorld *world = &studio->duel.world;
    Pixel *skin = (Pixel *)studio->art->skins[0].pixels;
    for (size_t i = 0; i < sizeof(Skin) / sizeof(Pixel); i++) {
        skin[i] = skin[i] ? PIXEL_OPAQUE : 0;
    }
    versus_mode.start(world, studio->level,
                      &(MatchSetup){.seed = 1, .present = {true}, .lobby = true});
    int poses_seen = 0;
    for (int tick = 0; tick < 2000; tick++) {
        Input inputs[SEAT_COUNT] = {
            (Input)(noise_bits(tick / 20, 0) & noise_bits(tick / 9, 1) & INPUT_BUTTONS),
            INPUT_ABSENT};
        versus_mode.step(world, studio->level, inputs, &studio->duel.events);
        poses_seen |= 1 << arena_posture(world, 0).pose;
        ArenaWorld alone = *world;
        memset(alone.stones, 0, sizeof alone.stones);
        View view = studio->view;
        view.previous = view.current = &alone;
        scene_draw_world(studio->scene, &studio->canvas, &view);

        Body body = caveman_body(&world->cavemen[0], arena_level(studio->level), world->tick);
        int left = (body.at.x + SUBPIXELS / 2) / SUBPIXELS - body.mask->width / 2;
        int top = (body.at.y + SUBPIXELS / 2) / SUBPIXELS - body.mask->height;
        for (int i = 0; i < body.mask->width * body.mask->height; i++) {
            int x = i % body.mask->width;
            int y = i / body.mask->width;
            /* Lower down, a mound of earth may be in front of him. */
            if (mask_pixel(body.mask, x, y) && top + y < ARENA_GROUND - 3 &&
                rect_contains(SCREEN_RECT, left + x, top + y)) {
                assert_int_equal(studio->canvas.pixels[top + y][left + x], PIXEL_OPAQUE);
            }
        }
    }
    int wanted = 1 << POSE_RUN | 1 << POSE_JUMP | 1 << POSE_FALL | 1 << POSE_DIG | 1 << POSE_HIDDEN;
    assert_int_equal(poses_seen & wanted, wanted);
}

TEST(a_warning_shows_a_mark_at_the_top_and_a_shadow_where_it_will_land) {
    static Canvas calm;
    Studio *studio = *state;
    ArenaWorld *world = studio_calm(studio);
    calm = studio->canvas;
    for (RockKind kind = ROCK_PEBBLE; kind < ROCK_KIND_COUNT; kind++) {
        Motion motion = {world->tick + 30, 210 * SUBPIXELS, 0, ARENA_TOP * SUBPIXELS, 100, 3};
        world->rocks[0] = (Rock){(int32_t)kind, .motion = motion};
        studio_draw(studio);
        Rect area = changed_area(&calm, &studio->canvas);
        assert_in_range(area.y, ARENA_TOP, ARENA_TOP + 10);
        assert_in_range(area.y + area.height, ARENA_GROUND + 1, ARENA_GROUND + 5);
        assert_in_range(area.x + area.width / 2, 209, 211);
    }
}

TEST(a_verdict_shows_only_once_it_is_confirmed) {
    Studio *studio = *state;
    ArenaWorld *world = studio_calm(studio);
    ArenaWorld confirmed = *world;
    studio->view.confirmed = &confirmed;
    world->phase = PHASE_ROUND_OVER;
    world->phase_tick = world->tick - 20;
    studio_draw(studio);
    world->round_takers = 1;
    world->cavemen[0].wins = 1;
    assert_int_equal(studio_redraw(studio).width, 0);
    confirmed = *world;
    Rect shown = studio_redraw(studio);
    assert_true(shown.y < SCENE_HUD_HEIGHT && shown.width == SCREEN_WIDTH && shown.height > 190);
}

TEST(slow_motion_is_marked_and_nothing_covers_the_field) {
    static Canvas bare;
    Studio *studio = *state;
    studio_calm(studio)->phase = PHASE_ROUND_OVER;
    studio->view.slow_motion = true;
    scene_draw_world(studio->scene, &bare, &studio->view);
    studio->canvas = bare;
    scene_draw_banners(studio->scene, &studio->canvas, &studio->view);
    assert_true(changed_area(&bare, &studio->canvas).y > FIELD.y + FIELD.height);
}

TEST(the_winner_keeps_cheering_when_the_world_has_stopped) {
    Studio *studio = *state;
    ArenaWorld *world = studio_calm(studio);
    world->phase = PHASE_MATCH_OVER;
    world->round_takers = 1;
    Rect around = {world->cavemen[0].x / SUBPIXELS - 16, ARENA_GROUND - 8, 32, 8};
    studio_draw(studio);
    int standing = count_color(&studio->canvas, around, COLOR_PEACH);
    scene_advance(studio->scene, &studio->view, 0.2F);
    studio_draw(studio);
    assert_true(count_color(&studio->canvas, around, COLOR_PEACH) < standing);
}

TEST(shake_and_flashes_can_each_be_switched_off) {
    Studio *studio = *state;
    studio_calm(studio);
    scene_take_event(studio->scene, &studio->view, &(Event){.kind = EVENT_ERUPTION});
    scene_allow(studio->scene, false, false);
    assert_int_equal(studio_redraw(studio).width, 0);
    scene_allow(studio->scene, false, true);
    assert_int_equal(studio_redraw(studio).width, SCREEN_WIDTH);
    scene_allow(studio->scene, true, true);
    assert_true(studio_redraw(studio).width > SCREEN_WIDTH / 2);
}

TEST(effects_stand_still_in_a_pause_and_end_by_themselves) {
    static Canvas aged;
    Studio *studio = *state;
    studio_calm(studio);
    for (EventKind kind = 0; kind < EVENT_KINDS_MAX; kind++) {
        Event event = {kind, NO_SEAT, .x = 160, .y = 100,
                       .value = kind % 2 ? INT32_MIN : INT32_MAX};
        scene_take_event(studio->scene, &studio->view, &event);
    }
    assert_int_not_equal(studio_redraw(studio).width, 0);
    studio->view.paused = true;
    scene_advance(studio->scene, &studio->view, 0.1F);
    studio_draw(studio);
    scene_advance(studio->scene, &studio->view, 0.1F);
    assert_int_equal(studio_redraw(studio).width, 0);
    studio->view.paused = false;
    for (int i = 0; i < 30; i++) {
        scene_advance(studio->scene, &studio->view, 0.1F);
    }
    studio_draw(studio);
    aged = studio->canvas;
    scene_reset(studio->scene);
    studio_draw(studio);
    assert_int_equal(changed_area(&aged, &studio->canvas).width, 0);
}

TEST(any_world_in_range_can_be_drawn) {
    static uint8_t bytes[3 * sizeof(ArenaWorld)];
    Studio *studio = *state;
    for (int seed = 0; seed < 300; seed++) {
        for (int i = 0; i < COUNT_OF(bytes); i++) {
            bytes[i] = (uint8_t)noise_bits(seed, i);
        }
        studio_draw_anything(studio, bytes, sizeof bytes);
        assert_int_equal(fields_find_out_of_range(&arena_fields, &studio->duel.world), -1);
        assert_int_equal(count_color(&studio->canvas, FIELD, COLOR_NONE), 0);
    }
}

TEST(statistics_come_from_the_confirmed_world) {
    Studio *studio = *state;
    ArenaWorld confirmed = studio->duel.world;
    confirmed.cavemen[1].statistics.near_misses = 7;
    studio->view.confirmed = &confirmed;
    Statistic rows[SCENE_MAX_STATISTICS];
    assert_in_range(scene_statistics(studio->scene, &studio->view, rows), 1, SCENE_MAX_STATISTICS);
    assert_string_equal(rows[0].label, "Near misses");
    assert_int_equal(rows[0].values[0], 0);
    assert_int_equal(rows[0].values[1], 7);
}

static void draw_a_dot(const SceneState *scene_state, Canvas *canvas, const View *view) {
    (void)scene_state;
    (void)view;
    canvas_plot(canvas, 5, 5, COLOR_RED);
}

static const Painter *find_dot_painter(const Mode *mode) {
    (void)mode;
    static const Painter painter = {.draw_world = draw_a_dot};
    return &painter;
}

TEST(a_painter_need_only_draw_the_world_and_a_host_need_offer_nothing) {
    Studio *studio = *state;
    Error error;
    Art *art = art_open((ArtHost){0}, &error);
    Scene *scene = scene_create(art, find_dot_painter);
    scene_take_event(scene, &studio->view, &(Event){.kind = EVENT_GO});
    scene_advance(scene, &studio->view, 1);
    draw_as_a_screen(scene, &studio->canvas, &studio->view);
    scene_draw_debug(scene, &studio->canvas, &studio->view);
    assert_int_equal(count_color(&studio->canvas, (Rect){0, 0, 10, 10}, COLOR_INK), 99);
    Statistic rows[SCENE_MAX_STATISTICS];
    assert_int_equal(scene_statistics(scene, &studio->view, rows), 0);
    assert_false(skin_parse(&art->skins[0], art->decode_bmp, "BM", 2, "a.bmp", &error));
    assert_non_null(strstr(error.text, "only PNG skins work here"));
    scene_free(scene);
    art_close(art);
}

TEST(every_mode_has_a_view) {
    for (int i = 0; i < mode_count(); i++) {
        assert_non_null(mode_painter(mode_at(i))->draw_world);
        assert_non_null(mode_guide(mode_at(i))->buttons);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(every_mode_plays_in_every_arena_without_allocating),
        STUDIO_TEST(the_backdrop_follows_the_level),
        STUDIO_TEST(a_rock_is_blended_between_ticks_unless_its_slot_was_reused),
        STUDIO_TEST(a_caveman_is_blended_and_nudged_but_never_slides_to_a_new_round),
        STUDIO_TEST(the_body_that_can_be_hit_is_always_covered_by_the_caveman_drawn),
        STUDIO_TEST(a_warning_shows_a_mark_at_the_top_and_a_shadow_where_it_will_land),
        STUDIO_TEST(a_verdict_shows_only_once_it_is_confirmed),
        STUDIO_TEST(slow_motion_is_marked_and_nothing_covers_the_field),
        STUDIO_TEST(the_winner_keeps_cheering_when_the_world_has_stopped),
        STUDIO_TEST(shake_and_flashes_can_each_be_switched_off),
        STUDIO_TEST(effects_stand_still_in_a_pause_and_end_by_themselves),
        STUDIO_TEST(any_world_in_range_can_be_drawn),
        STUDIO_TEST(statistics_come_from_the_confirmed_world),
        STUDIO_TEST(a_painter_need_only_draw_the_world_and_a_host_need_offer_nothing),
        cmocka_unit_test(every_mode_has_a_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
