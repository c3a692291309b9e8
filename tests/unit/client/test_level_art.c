/* Decoding a level's pictures and a PNG skin, and drawing with them. */
#include "tests/support/check.h"

#include <stdlib.h>

#include "client/draw/png_pixels.h"
#include "shared/base/memory.h"
#include "shared/replay/reader.h"
#include "tests/support/allocations.h"
#include "tests/support/client/village_studio.h"
#include "tests/support/levels.h"
#include "tests/support/png_maker.h"
#include "tests/support/scratch.h"

/* None is in the palette. */
static const Pixel SKY = 0xff010203, SOIL = 0xff040506, TOWER = 0xff070809, BEAST = 0xff0a0b0c;
static const PictureSlot backdrop = {NULL, "backdrop"}, ground = {NULL, "ground"};

static int count_pixels(const Canvas *canvas, Pixel pixel) {
    int count = 0;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        count += canvas->pixels[i / SCREEN_WIDTH][i % SCREEN_WIDTH] == pixel;
    }
    return count;
}

static void expect_decoded(PngRecipe recipe) {
    Png made = png_make(recipe), png;
    Error error;
    assert_true(png_read(&png, made.bytes, made.size, "made.png", &error));
    Pixel *pixels = png_pixels(&png, "made.png", &error);
    assert_non_null(pixels);
    for (int i = 0; i < recipe.width * recipe.height; i++) {
        uint32_t argb = png_made_pixel(&recipe, i % recipe.width, i / recipe.width);
        if (pixels[i] != (argb >> 31 ? argb | PIXEL_OPAQUE : 0)) {
            fail_msg("colour type %d, depth %d: pixel %d is %x, not %x", recipe.color, recipe.depth,
                     i, pixels[i], argb);
        }
    }
    free(pixels);
    free(png.bytes);
    free(made.bytes);
}

TEST(every_kind_of_png_gives_its_pixels) {
    static const int kinds[][2] = {{PNG_GREY, 1},       {PNG_GREY, 2},        {PNG_GREY, 4},
                                   {PNG_GREY, 8},       {PNG_GREY, 16},       {PNG_PALETTE, 1},
                                   {PNG_PALETTE, 2},    {PNG_PALETTE, 4},     {PNG_PALETTE, 8},
                                   {PNG_RGB, 8},        {PNG_RGB, 16},        {PNG_RGBA, 8},
                                   {PNG_GREY_ALPHA, 8}, {PNG_GREY_ALPHA, 16}, {PNG_RGBA, 16}};
    static const Spot sizes[] = {{1, 1}, {3, 2}, {37, 29}};
    for (int i = 0; i < COUNT_OF(kinds) * 4; i++) {
        PngColor color = (PngColor)kinds[i / 4][0];
        for (const Spot *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
            expect_decoded((PngRecipe){size->x, size->y, color, kinds[i / 4][1],
                                       .interlaced = i & 1,
                                       .keyed = i & 2 && !(color & PNG_GREY_ALPHA)});
        }
    }
}

TEST(a_picture_of_any_size_is_made_to_fit) {
    static const struct {
        int number, width, height, drawn_width, drawn_height, frames;
    } cases[] = {
        {PICTURE_BACKDROP, 1, 1, 320, 240, 1},      {PICTURE_BACKDROP, 700, 3, 320, 240, 1},
        {PICTURE_GROUND, 16, 16, 16, 16, 1},        {PICTURE_GROUND, 640, 20, 320, 10, 1},
        {PICTURE_FIRST_FIGURE, 32, 16, 32, 16, 1},  {PICTURE_FIRST_FIGURE, 48, 16, 16, 16, 3},
        {PICTURE_FIRST_FIGURE, 50, 100, 12, 24, 1}, {PICTURE_FIRST_FIGURE, 256, 64, 24, 24, 4},
        {PICTURE_FIRST_FIGURE, 1, 2048, 1, 24, 1},
    };
    LevelArt art = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = {0};
        level.pictures[cases[i].number] = png_make_plain(cases[i].width, cases[i].height, SKY);
        assert_true(level_art_load(&art, &level, &(Error){0}));
        const Picture *picture = level_art_picture(&art, cases[i].number);
        assert_int_equal(picture->width, cases[i].drawn_width);
        assert_int_equal(picture->height, cases[i].drawn_height);
        assert_int_equal(picture->frame_count, cases[i].frames);
        assert_int_equal(picture_frame(picture, -1)[picture->width * picture->height - 1], SKY);
        free(level.pictures[cases[i].number].bytes);
    }
    assert_null(level_art_picture(&art, PICTURE_BACKDROP));
    level_art_free(&art);
}

TEST(an_arena_shows_its_pictures_and_plays_the_same_tick_for_tick) {
    Studio *plain = studio_open(&versus_mode, "tar"), *own = studio_open(&versus_mode, "tar");
    Level *level = png_give(levels_open("tar"), backdrop, png_make_plain(8, 6, SKY));
    own->view.level = own->duel.level = level = png_give(level, ground, png_make_plain(5, 5, SOIL));
    studio_draw(own);
    assert_in_range(count_pixels(&own->canvas, SKY), 40000, SCREEN_WIDTH * ARENA_GROUND);
    assert_in_range(count_pixels(&own->canvas, SOIL), 3000, SCREEN_WIDTH * 32);
    long allocations = allocations_so_far();
    for (int tick = 0; tick < 1800 && studio_step(own); tick++) {
        studio_step(plain);
        assert_memory_equal(own->view.current, plain->view.current, sizeof(ArenaWorld));
        if (tick % 60 == 0) {
            studio_draw(own);
        }
    }
    assert_int_equal(allocations_so_far(), allocations);
    const Caveman *cavemen = ((const ArenaWorld *)own->view.current)->cavemen;
    assert_true(cavemen[0].statistics.hits_taken + cavemen[1].statistics.hits_taken > 0);
    studio_close(plain);
    studio_close(own);
    level_free(level);
}

TEST(a_map_shows_its_pictures_and_plays_the_same_tick_for_tick) {
    VillageStudio *plain = village_studio_open("meadow"), *own = village_studio_open("meadow");
    own->level = png_give(own->level, ground, png_make_plain(7, 7, SOIL));
    own->level =
        png_give(own->level, (PictureSlot){"enemies", "goblin"}, png_make_plain(32, 32, BEAST));
    const VillageLevel *map = village_level(plain->level);
    for (int i = 0; i < map->tower_kind_count; i++) {
        own->level = png_give(own->level, (PictureSlot){"towers", map->tower_kinds[i].name},
                              png_make_plain(1 + i, 9, TOWER));
    }
    own->view.level = own->level;
    village_studio_draw(own);
    assert_true(count_pixels(&own->canvas, SOIL) > 20000 && !count_pixels(&own->canvas, BEAST));
    long allocations = allocations_so_far();
    int towers = 0, beasts = 0;
    for (int tick = 0; tick < 2400 && village_studio_step(own); tick++) {
        village_studio_step(plain);
        assert_memory_equal(&own->world, &plain->world, sizeof own->world);
        if (tick % 60 == 0) {
            scene_draw_world(own->scene, &own->canvas, &own->view);
            towers += count_pixels(&own->canvas, TOWER);
            beasts += count_pixels(&own->canvas, BEAST);
        }
    }
    assert_int_equal(allocations_so_far(), allocations);
    assert_true(towers > 0 && beasts > 0);
    assert_true(own->world.players[0].statistics.damage + own->world.players[1].statistics.damage >
                0);
    village_studio_close(plain);
    village_studio_close(own);
}

TEST(a_picture_that_cannot_be_decoded_gives_way_to_the_games_own) {
    Studio *studio = studio_open(&versus_mode, "ice");
    studio_draw(studio);
    Level *level = png_give(levels_open("ice"), backdrop, png_make_boast(64, 64));
    studio->view.level = level;
    assert_int_equal(studio_redraw(studio).width, 0);
    Error error;
    const Png *png = level_picture(level, backdrop);
    assert_false(png_check_pixels(png->bytes, png->size, "a.png", &error));
    assert_text_contains(error.text, "a.png is a damaged PNG picture");
    studio_close(studio);
    level_free(level);
}

TEST(the_fixtures_with_pictures_open) {
    Error error;
    Replay *replay =
        replay_open(CAVEMAN_SOURCE_DIR "/tests/fixtures/pictures-1.cavereplay", &error);
    Level *map = levels_open(CAVEMAN_SOURCE_DIR "/tests/fixtures/village-format-2.json");
    LevelArt art = {0};
    assert_true(replay && level_art_load(&art, replay_level(replay), &error));
    assert_int_equal(level_art_picture(&art, PICTURE_BACKDROP)->pixels[0], 0xff080820);
    assert_true(level_art_load(&art, map, &error));
    assert_int_equal(
        level_art_picture(&art, PICTURE_FIRST_FIGURE + FIRST_ENEMY_FIGURE)->frame_count, 4);
    level_art_free(&art);
    level_free(map);
    replay_close(replay);

    Studio *studio = studio_open(&versus_mode, "ice");
    assert_true(art_load_skin(studio->art, 0,
                              CAVEMAN_SOURCE_DIR "/tests/fixtures/skin-format-2.bmp", &error) &&
                art_load_skin(studio->art, 1,
                              CAVEMAN_SOURCE_DIR "/tests/fixtures/skin-format-2.png", &error));
    assert_memory_equal(&studio->art->skins[0], &studio->art->skins[1], sizeof(Skin));
    studio_close(studio);
}

TEST(a_png_skin_is_the_same_as_the_look_that_it_was_made_from) {
    Studio *studio = studio_open(&versus_mode, "ice");
    Skin *skins = studio->art->skins;
    Pixel *sheet = memory_alloc(SKIN_WIDTH * SKIN_HEIGHT, sizeof *sheet);
    for (int i = 0; i < SKIN_WIDTH * SKIN_HEIGHT; i++) {
        int x = i % SKIN_WIDTH, y = i / SKIN_WIDTH;
        sheet[i] = skins[1].pixels[y / SKIN_CELL][x / SKIN_CELL][y % SKIN_CELL][x % SKIN_CELL];
    }
    Png png = png_make((PngRecipe){SKIN_WIDTH, SKIN_HEIGHT, PNG_RGBA, 8, .pixels = sheet});
    Png small = png_make_plain(20, 10, SKY);
    Error error;
    assert_true(skin_parse(&skins[0], NULL, png.bytes, png.size, "a.png", &error));
    assert_false(skin_parse(&skins[0], NULL, small.bytes, small.size, "a.png", &error));
    assert_text_contains(error.text, "a.png is 20x10 pixels");
    assert_memory_equal(&skins[0], &skins[1], sizeof *skins);
    free(small.bytes);
    free(png.bytes);
    free(sheet);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_its_pixels),
        cmocka_unit_test(a_picture_of_any_size_is_made_to_fit),
        cmocka_unit_test(an_arena_shows_its_pictures_and_plays_the_same_tick_for_tick),
        cmocka_unit_test(a_map_shows_its_pictures_and_plays_the_same_tick_for_tick),
        cmocka_unit_test(a_picture_that_cannot_be_decoded_gives_way_to_the_games_own),
        cmocka_unit_test(the_fixtures_with_pictures_open),
        cmocka_unit_test(a_png_skin_is_the_same_as_the_look_that_it_was_made_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
