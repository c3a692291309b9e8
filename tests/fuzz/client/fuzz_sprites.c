/* A sprite sheet that reads must also colour and draw. */
#include "client/draw/sprites.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Canvas canvas;
    SpriteSheet sheet = {0};
    Sprites sprites;
    Error error;
    if (sprite_sheet_add(&sheet, &(Asset){"fuzz.txt", (const char *)data, size}, &error) &&
        sprites_load(&sprites, &sheet, &error)) {
        for (int i = 0; i < sheet.count; i++) {
            const Picture *picture = sprites_find(&sprites, sheet.sprites[i].name);
            picture_draw(&canvas, picture, -2, -1, (PictureStyle){.frame = -1, .flip = i % 2});
            picture_tile(&canvas, picture, i, (Rect){300, 230, 40, 40}, 0);
        }
        sprites_free(&sprites);
    }
    return 0;
}
