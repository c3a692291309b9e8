#include "tests/support/check.h"

#include <stdlib.h>

#include "tests/support/client/studio_fixture.h"
#include "tests/support/scratch.h"

static void assert_covers(const Skin *skin, Animation animation, const Mask *mask) {
    for (int frame = 0; frame < animation_frame_count(animation); frame++) {
        for (int cell = 0; cell < mask->width * mask->height; cell++) {
            int x = cell % mask->width;
            int y = cell / mask->width;
            if (mask_pixel(mask, x, y) &&
                !skin->pixels[animation][frame][SKIN_CELL - mask->height + y]
                             [(SKIN_CELL - mask->width) / 2 + x]) {
                fail_msg("%s, frame %d: a gap at %d, %d", animation_name(animation), frame, x, y);
            }
        }
    }
}

TEST(the_body_masks_lie_inside_every_frame_that_can_be_hit) {
    Studio *studio = *state;
    const ArenaMasks *masks = &arena_level(studio->level)->masks;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        for (Animation animation = 0; animation < ANIMATION_COUNT; animation++) {
            if (animation != ANIMATION_OUT) {
                assert_covers(&studio->art->skins[seat], animation, &masks->body_stand);
                assert_covers(&studio->art->skins[seat], animation, &masks->body_air);
            }
        }
    }
}

TEST(the_two_cavemen_differ_in_outline_in_every_frame) {
    const Skin *skins = ((Studio *)*state)->art->skins;
    for (Animation animation = 0; animation < ANIMATION_COUNT; animation++) {
        for (int frame = 0; frame < animation_frame_count(animation); frame++) {
            int different = 0;
            for (int i = 0; i < SKIN_CELL * SKIN_CELL; i++) {
                different += !skins[0].pixels[animation][frame][i / SKIN_CELL][i % SKIN_CELL] !=
                             !skins[1].pixels[animation][frame][i / SKIN_CELL][i % SKIN_CELL];
            }
            assert_in_range(different, 50, 300);
        }
    }
}

TEST(a_saved_template_loads_as_the_same_look) {
    Art *art = ((Studio *)*state)->art;
    Scratch scratch = scratch_make();
    const char *path = scratch_path(&scratch, "皮肤 one.bmp");
    Error error;
    assert_true(skin_save(&art->skins[1], path, &error));
    assert_true(art_load_skin(art, 0, path, &error));
    assert_memory_equal(&art->skins[0], &art->skins[1], sizeof(Skin));
    assert_true(art_load_skin(art, 0, "", &error));
    assert_memory_not_equal(&art->skins[0], &art->skins[1], sizeof(Skin));
    scratch_remove(&scratch);
}

/* Seat 0 wears the other's look, so that falling back to its own shows. */
static void assert_refused(Art *art, const char *path, const char *reason) {
    static Skin own;
    Error error;
    skin_dress(&own, &art->sprites, (Outfit){0});
    art->skins[0] = art->skins[1];
    assert_false(art_load_skin(art, 0, path, &error));
    assert_text_contains(error.text, "bad.bmp");
    assert_text_contains(error.text, reason);
    assert_memory_equal(&art->skins[0], &own, sizeof own);
}

TEST(a_bad_skin_is_explained_and_the_own_look_returns) {
    Art *art = ((Studio *)*state)->art;
    Scratch scratch = scratch_make();
    Error error;
    assert_refused(art, scratch_path(&scratch, "bad.bmp"), "");
    assert_refused(art, scratch_write(&scratch, "bad.bmp", "\x89PNG", 4), "save it as a BMP");

    memset(art->skins[0].pixels[ANIMATION_RUN][2], 0, sizeof art->skins[0].pixels[0][0]);
    assert_true(skin_save(&art->skins[0], scratch.path, &error));
    assert_refused(art, scratch.path, "frame 3 of row 2 (run) is empty");

    size_t size;
    char *bytes = files_read(scratch.path, SKIN_FILE_MAX_BYTES, &size, &error);
    assert_non_null(bytes);
    assert_refused(art, scratch_write(&scratch, "bad.bmp", bytes, size / 2), "damaged");
    bytes[21] = 0x40; /* the top byte of the width */
    assert_refused(art, scratch_write(&scratch, "bad.bmp", bytes, size),
                   "is 1073742016x512 pixels, but a skin must be 192x512");
    free(bytes);
    scratch_remove(&scratch);
}

TEST(a_picture_is_saved_as_sdl_would_or_says_why_not) {
    Studio *studio = *state;
    studio_draw(studio);
    Scratch scratch = scratch_make();
    Error error;
    assert_false(bmp_save_canvas(&studio->canvas, scratch_path(&scratch, "no/such.bmp"), &error));
    assert_text_contains(error.text, "cannot save the picture");
    assert_true(bmp_save_canvas(&studio->canvas, scratch_path(&scratch, "a.bmp"), &error));
    size_t size;
    char *ours = files_read(scratch.path, SKIN_FILE_MAX_BYTES, &size, &error);

    static char theirs[SKIN_FILE_MAX_BYTES];
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(studio->canvas.pixels, SCREEN_WIDTH, SCREEN_HEIGHT, 32,
                                           sizeof studio->canvas.pixels[0], SDL_PIXELFORMAT_RGB888);
    SDL_RWops *stream = SDL_RWFromMem(theirs, sizeof theirs);
    assert_int_equal(SDL_SaveBMP_RW(surface, stream, 0), 0);
    assert_int_equal(size, SDL_RWtell(stream));
    assert_memory_equal(ours, theirs, size);
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
    free(ours);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(the_body_masks_lie_inside_every_frame_that_can_be_hit),
        STUDIO_TEST(the_two_cavemen_differ_in_outline_in_every_frame),
        STUDIO_TEST(a_saved_template_loads_as_the_same_look),
        STUDIO_TEST(a_bad_skin_is_explained_and_the_own_look_returns),
        STUDIO_TEST(a_picture_is_saved_as_sdl_would_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
