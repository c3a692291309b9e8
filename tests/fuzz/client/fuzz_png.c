/* A stranger's PNG, as each of a level's pictures and as a skin. Its checksums are put right first,
 * or hardly any change would get as far as the decoder. */
#include <string.h>

#include "client/draw/level_art.h"
#include "client/draw/skin.h"
#include "shared/base/crc.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fuzz.h"

static void mend_checksums(uint8_t *bytes, size_t size) {
    for (size_t at = 8; at + 12 <= size;) {
        size_t length = (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
        if (at + 12 + length > size) {
            return;
        }
        uint32_t crc = crc_32(bytes + at + 4, 4 + length);
        at += 8 + length;
        for (int shift = 24; shift >= 0; shift -= 8) {
            bytes[at++] = (uint8_t)(crc >> shift);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Skin skin;
    static Canvas canvas;
    uint8_t *bytes = memcpy(memory_alloc(size, 1), data, size);
    mend_checksums(bytes, size);
    Error error;
    Level level = {0};
    int number = (int)(size % (PICTURE_FIRST_FIGURE + 1));
    if (png_read(&level.pictures[number], bytes, size, "fuzz.png", &error)) {
        LevelArt art = {0};
        level_art_load(&art, &level, &error);
        level_art_paint_ground(&art, &canvas, 200);
        picture_stand(&canvas, level_art_picture(&art, number), 4, 20,
                      (PictureStyle){.frame = 2, .flip = true});
        level_art_free(&art);
        skin_parse(&skin, NULL, bytes, size, "fuzz.png", &error);
    }
    free(level.pictures[number].bytes);
    free(bytes);
    return 0;
}
