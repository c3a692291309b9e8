/* The 320x240 frame, and plain shapes on it. Everything is clipped, so any position is safe. */
#pragma once

#include <stdbool.h>

#include "client/draw/palette.h"
#include "shared/base/numbers.h"
#include "shared/rules/units.h"

typedef struct {
    Pixel pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
} Canvas;

typedef struct {
    int x, y, width, height;
} Rect;

/* In pixels. */
typedef struct {
    int x, y;
} Spot;

#define SCREEN_RECT ((Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

enum {
    DITHER_SIDE = 4,
    DITHER_FULL = DITHER_SIDE * DITHER_SIDE,
};

/* From 0 to `size` - 1, for a negative value too. */
static inline int wrap_int(int value, int size) {
    int rest = value % size;
    return rest < 0 ? rest + size : rest;
}

/* The part of `rect` that lies within `bounds`; its sides are never negative. */
static inline Rect rect_clip(Rect rect, Rect bounds) {
    int left = clamp_int(rect.x, bounds.x, bounds.x + bounds.width);
    int top = clamp_int(rect.y, bounds.y, bounds.y + bounds.height);
    int right = clamp_int(rect.x + rect.width, left, bounds.x + bounds.width);
    int bottom = clamp_int(rect.y + rect.height, top, bounds.y + bounds.height);
    return (Rect){left, top, right - left, bottom - top};
}

static inline Rect rect_inset(Rect rect, int by) {
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Whether an ordered dither that covers `amount` pixels in DITHER_FULL covers this one. */
static inline bool dither_covers(int x, int y, int amount) {
    static const uint8_t order[DITHER_SIDE][DITHER_SIDE] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return order[(unsigned)y % DITHER_SIDE][(unsigned)x % DITHER_SIDE] < amount;
}

/* Half way to COLOR_INK. */
static inline Pixel pixel_dimmed(Pixel pixel) {
    return PIXEL_OPAQUE | (((pixel >> 1) & 0x7f7f7f) + ((PALETTE[COLOR_INK] >> 1) & 0x7f7f7f));
}

static inline void canvas_plot(Canvas *canvas, int x, int y, Color color) {
    if (color != COLOR_NONE && rect_contains(SCREEN_RECT, x, y)) {
        canvas->pixels[y][x] = PALETTE[color];
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Color color);
void canvas_dither(Canvas *canvas, Rect rect, Color color, int amount);

/* For a colour outside the palette, as a user's skin may have. */
void canvas_fill_pixel(Canvas *canvas, Rect rect, Pixel pixel);

/* A border one pixel thick, just inside `rect`. */
void canvas_frame(Canvas *canvas, Rect rect, Color color);

/* Includes both ends. */
void canvas_line(Canvas *canvas, int x0, int y0, int x1, int y1, Color color);

/* A dithered ellipse that fills `rect`. */
void canvas_oval(Canvas *canvas, Rect rect, Color color, int amount);

/* The outline of a circle, in dashes and gaps `dash` pixels long; unbroken if that is 0. */
void canvas_ring(Canvas *canvas, Spot centre, int radius, Color color, int dash);

/* Darkens what is there by half, as behind a menu. */
void canvas_dim(Canvas *canvas, Rect rect);

/* Moves the whole picture; the edges that it uncovers keep what they had. */
void canvas_shift(Canvas *canvas, int right, int down);
