/* All that there is to draw with. One for the whole program. */
#pragma once

#include "client/draw/skin.h"
#include "client/draw/text.h"

/* What drawing needs of its host. */
typedef struct {
    GlyphSource glyphs;
    BmpDecoder *decode_bmp; /* if NULL, a skin in BMP is refused */
} ArtHost;

typedef struct {
    BmpDecoder *decode_bmp;
    Sprites sprites;
    Font *font;
    /* Who sits where. A seat's skin is its look's, unless the user has given it another. */
    int looks[SEAT_COUNT];
    bool has_user_skin[SEAT_COUNT];
    Skin skins[SEAT_COUNT];
    int hats[SEAT_COUNT]; /* 1 + a frame of that sprite, or 0 */
} Art;

/* Needs no window. NULL on failure. */
Art *art_open(ArtHost host, Error *error);

/* Takes NULL. */
void art_close(Art *art);

/* Seats these characters; at first they are Ugg and Oona. It costs nothing if they sit already. */
void art_seat_looks(Art *art, const int looks[SEAT_COUNT]);

/* Dresses a seat in a user's sheet, or in its own look for a NULL or empty path. If the sheet
 * cannot be used, the seat gets its own look and `error` says why. */
bool art_load_skin(Art *art, int seat, const char *path, Error *error);

/* Draws the sprite of that name by its bottom centre. The names are in assets/sprites. */
void art_stand(Canvas *canvas, const Art *art, const char *name, int x, int y, PictureStyle style);

/* The same by its top left corner. */
void art_draw(Canvas *canvas, const Art *art, const char *name, int x, int y, PictureStyle style);
