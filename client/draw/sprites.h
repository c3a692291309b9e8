/* The sprites of assets/sprites as pixels, and putting them on a canvas. */
#pragma once

#include "client/draw/canvas.h"
#include "shared/base/error.h"
#include "shared/rules/sprite_sheet.h"

typedef struct {
    char name[SPRITE_NAME_SIZE];
    int width, height, frame_count;
    const Pixel *pixels; /* frame after frame, each row after row */
} Picture;

typedef struct {
    Picture pictures[SPRITE_SHEET_CAPACITY]; /* in order of name */
    int count;
    Pixel *pixels; /* of them all */
} Sprites;

/* Colours every sprite of `sheet`. Fails on a letter that is not in the palette. */
bool sprites_load(Sprites *sprites, const SpriteSheet *sheet, Error *error);
void sprites_free(Sprites *sprites);

/* NULL if there is none. Quick enough to call while drawing. */
const Picture *sprites_find(const Sprites *sprites, const char *name);

/* The pixels of a frame, whose number wraps round. */
const Pixel *picture_frame(const Picture *picture, int frame);

/* All zeros draws the first frame as it is. */
typedef struct {
    int frame; /* any number: it wraps round */
    bool flip; /* left for right */
    int scale;
    Color tint; /* draws the silhouette in this colour */
    int fade;   /* leaves out this many pixels in DITHER_FULL */
    int sunk;   /* leaves out this many rows at the bottom */
    Pixel dye;  /* if set, multiplies its colours */
} PictureStyle;

/* Places the top left corner. Takes a NULL picture, and draws nothing. */
void picture_draw(Canvas *canvas, const Picture *picture, int x, int y, PictureStyle style);

/* Places the bottom centre, as the rules do: the lowest row drawn is y - 1. */
void picture_stand(Canvas *canvas, const Picture *picture, int x, int y, PictureStyle style);

/* The same about its centre. */
void picture_centre(Canvas *canvas, const Picture *picture, Spot centre, PictureStyle style);

/* Fills `area` from side to side with copies of one frame, lined up so that one starts at
 * `origin_x`. The frame's top is the area's. */
void picture_tile(Canvas *canvas, const Picture *picture, int frame, Rect area, int origin_x);
