#include "client/draw/hat.h"

enum {
    HEAD_REACH = 6, /* either side of the middle */
    HEAD_WIDTH = 8, /* a row with fewer pixels is a tuft, a horn or a raised club */
    BRIM = 3,       /* rows by which a hat sinks onto the head */
};

/* The head is found in the picture, so a hat fits every pose, and a user's skin too. */
static Spot find_head(const Pixel frame[SKIN_CELL][SKIN_CELL]) {
    for (int y = 0; y < SKIN_CELL; y++) {
        int count = 0;
        int sum = 0;
        for (int x = -HEAD_REACH; x < HEAD_REACH; x++) {
            count += frame[y][SKIN_CELL / 2 + x] != 0;
            sum += frame[y][SKIN_CELL / 2 + x] ? x : 0;
        }
        if (count >= HEAD_WIDTH) {
            return (Spot){sum / count, y - SKIN_CELL};
        }
    }
    return (Spot){0, -SKIN_CELL / 2};
}

void hat_draw(Canvas *canvas, const Art *art, int seat, Animation animation, int x, int y,
              PictureStyle style) {
    if (art->hats[seat] == 0 || animation == ANIMATION_OUT) {
        return;
    }
    int frame = wrap_int(style.frame, animation_frame_count(animation));
    Spot head = find_head(art->skins[seat].pixels[animation][frame]);
    style.frame = art->hats[seat] - 1;
    style.sunk = 0;
    art_stand(canvas, art, "hat", x + (style.flip ? -head.x : head.x), y + head.y + BRIM, style);
}
