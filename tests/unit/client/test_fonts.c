/* Fonts where each system keeps them. Small X11 fonts stand in for the real ones, under their
 * names. */
#include "tests/support/check.h"

#include <stdlib.h>
#include <unistd.h>

#include "client/desktop/fonts.h"
#include "shared/base/numbers.h"
#include "tests/support/scratch.h"

enum {
    HANGUL = 0xd55c,     /* 한 */
    VIETNAMESE = 0x1ec5, /* ễ */
};

/* A system with no fonts. */
static Scratch new_system(void) {
    Scratch scratch = scratch_make();
    char folders[2 * PATH_SIZE];
    snprintf(folders, sizeof folders, "/nowhere::%s/share", scratch.folder);
    setenv("XDG_DATA_DIRS", folders, 1);
    setenv("XDG_DATA_HOME", "", 1);
    setenv("HOME", scratch.folder, 1);
    setenv("WINDIR", scratch_path(&scratch, "Windows"), 1);
    return scratch;
}

static void install(Scratch *scratch, const char *stand_in, const char *as) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "/usr/share/fonts/X11/misc/%s", stand_in);
    Error error;
    size_t size = 0;
    char *bytes = font_assets.count > 0 ? files_read(path, 1 << 24, &size, &error) : NULL;
    if (!bytes) {
        scratch_remove(scratch);
        print_message("%s is not installed\n", path);
        skip();
    }
    assert_true(files_save(scratch_path(scratch, as), bytes, size, &error));
    free(bytes);
}

static bool can_draw(uint32_t letter) {
    Error error;
    GlyphSource source;
    assert_true(fonts_open(&source, &font_assets, &error));
    Glyph glyph = {.code_point = letter};
    bool drawn = source.render(source.context, &glyph);
    fonts_close(&source);
    return drawn && memcmp(glyph.rows, (Glyph){0}.rows, sizeof glyph.rows) != 0;
}

TEST(korean_is_found_wherever_a_system_keeps_it) {
    static const char *const places[] = {
        "share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",            /* Debian */
        "share/fonts/google-noto-sans-cjk-vf-fonts/NotoSansCJK-VF.ttc", /* Fedora */
        "share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",                 /* Arch */
        ".local/share/fonts/nanumgothic.TTF",
        "Windows/Fonts/malgun.ttf",
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        Scratch scratch = new_system();
        install(&scratch, "18x18ko.pcf.gz", places[i]);
        assert_true(can_draw(HANGUL));
        assert_true(files_remove(scratch_path(&scratch, places[i])));
        assert_false(can_draw(HANGUL));
        scratch_remove(&scratch);
    }
}

TEST(a_font_that_is_broken_or_lacks_the_letter_does_not_hide_the_next) {
    Scratch scratch = new_system();
    install(&scratch, "6x10.pcf.gz", "share/fonts/wenquanyi_9pt.pcf");
    scratch_write(&scratch, "share/fonts/NotoSansCJK-Regular.ttc", "broken", 6);
    assert_int_equal(symlink(".", scratch_path(&scratch, "share/fonts/loop")), 0);
    assert_false(can_draw(HANGUL) || can_draw(VIETNAMESE));

    install(&scratch, "6x13.pcf.gz", "share/fonts/DejaVuSansMono.ttf");
    assert_true(can_draw(VIETNAMESE));
    install(&scratch, "18x18ko.pcf.gz", "share/fonts/NanumGothic.ttf");
    assert_true(can_draw(HANGUL));
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(korean_is_found_wherever_a_system_keeps_it),
        cmocka_unit_test(a_font_that_is_broken_or_lacks_the_letter_does_not_hide_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
