#include "tests/support/check.h"

#include <stdlib.h>

#include "tests/support/client/studio_fixture.h"
#include "tests/support/scratch.h"

static void load_fixture(Art *art, const char *path) {
    Error error;
    if (!art_load_skin(art, 0, path, &error)) {
        fail_msg("%s", error.text);
    }
}

TEST(a_skin_of_13_rows_keeps_them_and_swings_with_its_own_frames) {
    Art *art = ((Studio *)*state)->art;
    load_fixture(art, CAVEMAN_SOURCE_DIR "/tests/fixtures/skin-format-1.bmp");
    const Skin *skin = &art->skins[0];
    assert_int_equal(skin->pixels[ANIMATION_IDLE][0][23][16], PALETTE[COLOR_AQUA]);
    assert_int_equal(skin->pixels[ANIMATION_IDLE][0][0][0], 0);
    for (Animation row = ANIMATION_SWING; row < ANIMATION_COUNT; row++) {
        for (int frame = 0; frame < animation_frame_count(row); frame++) {
            bool found = false;
            for (int i = 0; i < ANIMATION_SWING * SKIN_COLUMNS; i++) {
                found |= i % SKIN_COLUMNS < animation_frame_count((Animation)(i / SKIN_COLUMNS)) &&
                         memcmp(skin->pixels[row][frame],
                                skin->pixels[i / SKIN_COLUMNS][i % SKIN_COLUMNS],
                                sizeof skin->pixels[0][0]) == 0;
            }
            assert_true(found);
        }
    }
    assert_memory_not_equal(skin->pixels[ANIMATION_SWING][0], skin->pixels[ANIMATION_SWING][3],
                            sizeof skin->pixels[0][0]);
}

TEST(a_skin_of_16_rows_has_its_own_swing_and_stays_on_whoever_sits_down) {
    static Skin loaded;
    Art *art = ((Studio *)*state)->art;
    load_fixture(art, CAVEMAN_SOURCE_DIR "/tests/fixtures/skin-format-2.bmp");
    loaded = art->skins[0];
    assert_int_equal(loaded.pixels[ANIMATION_IDLE][0][25][17], PALETTE[COLOR_GOLD]);
    assert_memory_not_equal(loaded.pixels[ANIMATION_SWING][0], loaded.pixels[ANIMATION_THROW][0],
                            sizeof loaded.pixels[0][0]);
    art_seat_looks(art, (int[]){2, 2});
    assert_memory_equal(&art->skins[0], &loaded, sizeof loaded);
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
    assert_refused(art, scratch_path(&scratch, "bad.bmp"), "cannot read");
    assert_refused(art, scratch_write(&scratch, "bad.bmp", "\x89PNG", 4),
                   "save it as a PNG or BMP");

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
        STUDIO_TEST(a_skin_of_13_rows_keeps_them_and_swings_with_its_own_frames),
        STUDIO_TEST(a_skin_of_16_rows_has_its_own_swing_and_stays_on_whoever_sits_down),
        STUDIO_TEST(a_saved_template_loads_as_the_same_look),
        STUDIO_TEST(a_bad_skin_is_explained_and_the_own_look_returns),
        STUDIO_TEST(a_picture_is_saved_as_sdl_would_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
