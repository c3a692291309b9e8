/* A caveman's look: every frame of every animation, from the game's sprites or a user's sheet. */
#pragma once

#include "client/draw/bmp.h"
#include "client/draw/character.h"

/* The rows of a skin's sheet, in order. Users' skins depend on it: add to the end. */
typedef enum {
    ANIMATION_IDLE,
    ANIMATION_RUN,
    ANIMATION_JUMP,
    ANIMATION_FALL,
    ANIMATION_LAND,
    ANIMATION_THROW,
    ANIMATION_DIG,
    ANIMATION_HURT,
    ANIMATION_DAZED,
    ANIMATION_TAUNT,
    ANIMATION_OUT,
    ANIMATION_CHEER,
    ANIMATION_CALL,
    ANIMATION_SWING, /* a sheet of format 1 ends before this row */
    ANIMATION_MISS,
    ANIMATION_TOTTER,
    ANIMATION_COUNT
} Animation;

enum {
    SKIN_CELL = 32, /* the side of a frame */
    SKIN_COLUMNS = 6,
    SKIN_WIDTH = SKIN_COLUMNS * SKIN_CELL,
    SKIN_HEIGHT = ANIMATION_COUNT * SKIN_CELL,
    SKIN_FILE_MAX_BYTES = 1 << 20,
};

typedef struct {
    Pixel pixels[ANIMATION_COUNT][SKIN_COLUMNS][SKIN_CELL][SKIN_CELL];
} Skin;

const char *animation_name(Animation animation);
int animation_frame_count(Animation animation);

/* The frame to show after `seconds` of an animation that loops. */
int animation_frame_at(Animation animation, float seconds);

/* One of the game's own characters. */
void skin_dress(Skin *skin, const Sprites *sprites, Outfit outfit);

/* Reads a PNG or BMP of SKIN_WIDTH by SKIN_HEIGHT, in which the top left pixel's colour is clear.
 * One of format 1 is shorter, and its missing rows are made from those that it has.
 * `origin` names it in errors. On failure `skin` is as it was. */
bool skin_parse(Skin *skin, BmpDecoder *decode, const void *bytes, size_t size, const char *origin,
                Error *error);
bool skin_load(Skin *skin, BmpDecoder *decode, const char *path, Error *error);

/* Writes a BMP that skin_load reads, as a template to paint over. */
bool skin_save(const Skin *skin, const char *path, Error *error);

/* Draws a frame with its feet at (x, y), facing right unless flipped. */
void skin_draw(Canvas *canvas, const Skin *skin, Animation animation, int x, int y,
               PictureStyle style);
