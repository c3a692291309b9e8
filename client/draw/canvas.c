#include "client/draw/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/draw/quad.h"
#include "shared/base/numbers.h"

void canvas_fill(Canvas *canvas, Rect rect, Color color) {
    if (color != COLOR_NONE) {
        canvas_fill_pixel(canvas, rect, PALETTE[color]);
    }
}

void canvas_fill_pixel(Canvas *canvas, Rect rect, Pixel pixel) {
    rect = rect_clip(rect, SCREEN_RECT);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Pixel *row = canvas->pixels[y] + rect.x;
        if (rect.width < QUAD) {
            for (int x = 0; x < rect.width; x++) {
                row[x] = pixel;
            }
        } else if (rect.width >= 16 * QUAD && y > rect.y) { /* memcpy is quicker on a long row */
            memcpy(row, canvas->pixels[rect.y] + rect.x, (size_t)rect.width * sizeof *row);
        } else { /* the last quad may overlap the one before it */
            for (int x = 0; x < rect.width; x += QUAD) {
                quad_store(&row[min_int(x, rect.width - QUAD)], quad_of(pixel));
            }
        }
    }
}

void canvas_dither(Canvas *canvas, Rect rect, Color color, int amount) {
    _Static_assert((int)DITHER_SIDE == (int)QUAD, "a row of the pattern is one quad");
    if (color == COLOR_NONE) {
        return;
    }
    rect = rect_clip(rect, SCREEN_RECT);
    Pixel pixel = PALETTE[color];
    for (int top = rect.y; top < rect.y + min_int(rect.height, DITHER_SIDE); top++) {
        Quad pattern = {dither_covers(rect.x, top, amount), dither_covers(rect.x + 1, top, amount),
                        dither_covers(rect.x + 2, top, amount),
                        dither_covers(rect.x + 3, top, amount)};
        for (int y = top; y < rect.y + rect.height; y += DITHER_SIDE) {
            Pixel *row = canvas->pixels[y] + rect.x;
            int x = 0;
            for (; x + QUAD <= rect.width; x += QUAD) {
                quad_paint(&row[x], pattern, quad_of(pixel));
            }
            for (; x < rect.width; x++) {
                row[x] = pattern[x % QUAD] ? pixel : row[x];
            }
        }
    }
}

void canvas_frame(Canvas *canvas, Rect rect, Color color) {
    if (rect.width > 0 && rect.height > 0) {
        canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, color);
        canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, color);
        canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, color);
        canvas_fill(canvas, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, color);
    }
}

void canvas_line(Canvas *canvas, int x0, int y0, int x1, int y1, Color color) {
    int across = abs(x1 - x0);
    int down = abs(y1 - y0);
    int error = across - down;
    canvas_plot(canvas, x0, y0, color);
    while (x0 != x1 || y0 != y1) {
        int doubled = 2 * error;
        if (doubled >= -down) {
            error -= down;
            x0 += sign_int(x1 - x0);
        }
        if (doubled <= across) {
            error += across;
            y0 += sign_int(y1 - y0);
        }
        canvas_plot(canvas, x0, y0, color);
    }
}

void canvas_oval(Canvas *canvas, Rect rect, Color color, int amount) {
    Rect seen = rect_clip(rect, SCREEN_RECT);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        float rise = (float)(2 * (y - rect.y) + 1) / (float)rect.height - 1;
        int inset = (int)((float)rect.width * (1 - sqrtf(1 - rise * rise)) / 2 + 0.6F);
        canvas_dither(canvas, (Rect){rect.x + inset, y, rect.width - 2 * inset, 1}, color, amount);
    }
}

void canvas_ring(Canvas *canvas, Spot centre, int radius, Color color, int dash) {
    for (int near = 0, far = radius; near <= far; near++) {
        if (near * near + far * far > radius * radius + radius) {
            far--;
        }
        if (dash > 0 && (near + dash / 2) / dash % 2) {
            continue;
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            int right = quarter % 2 ? 1 : -1;
            int down = quarter / 2 ? 1 : -1;
            canvas_plot(canvas, centre.x + right * near, centre.y + down * far, color);
            canvas_plot(canvas, centre.x + right * far, centre.y + down * near, color);
        }
    }
}

void canvas_dim(Canvas *canvas, Rect rect) {
    const Pixel low_bits = 0x7f7f7f;
    const Pixel half_ink = pixel_dimmed(0);
    rect = rect_clip(rect, SCREEN_RECT);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Pixel *row = canvas->pixels[y] + rect.x;
        int x = 0;
        for (; x + QUAD <= rect.width; x += QUAD) {
            quad_store(&row[x], ((quad_load(&row[x]) >> 1) & low_bits) + half_ink);
        }
        for (; x < rect.width; x++) {
            row[x] = pixel_dimmed(row[x]);
        }
    }
}

void canvas_shift(Canvas *canvas, int right, int down) {
    Rect to = rect_clip((Rect){right, down, SCREEN_WIDTH, SCREEN_HEIGHT}, SCREEN_RECT);
    if ((right == 0 && down == 0) || to.width == 0) {
        return;
    }
    for (int i = 0; i < to.height; i++) {
        int y = down > 0 ? to.y + to.height - 1 - i : to.y + i;
        memmove(&canvas->pixels[y][to.x], &canvas->pixels[y - down][to.x - right],
                (size_t)to.width * sizeof(Pixel));
    }
}
