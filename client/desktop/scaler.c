#include "client/desktop/scaler.h"

#include <string.h>

#include "shared/base/memory.h"

enum {
    WHOLE = 256
};

/* Where a column or row of the display gets its colour. */
typedef struct {
    int16_t from;
    int16_t next_share; /* of the one after `from`, out of WHOLE */
} Source;

struct Scaler {
    SDL_Rect box;
    bool has_shown;
    Canvas shown;
    Source columns[];
};

static Source source_of(int place, int display_side, int frame_side) {
    int from = place * frame_side / display_side;
    int beyond = (place + 1) * frame_side - (from + 1) * display_side;
    bool shared = beyond > 0 && from + 1 < frame_side;
    return (Source){(int16_t)from, (int16_t)(shared ? beyond * WHOLE / frame_side : 0)};
}

Scaler *scaler_new(SDL_Rect box) {
    Scaler *scaler = memory_alloc(1, sizeof *scaler + (size_t)box.w * sizeof(Source));
    scaler->box = box;
    for (int x = 0; x < box.w; x++) {
        scaler->columns[x] = source_of(x, box.w, SCREEN_WIDTH);
    }
    return scaler;
}

void scaler_free(Scaler *scaler) {
    free(scaler);
}

static Pixel mix(Pixel a, Pixel b, int share_of_b) {
    uint32_t of_b = (uint32_t)share_of_b, of_a = WHOLE - of_b;
    uint32_t red_blue = ((a & 0xff00ff) * of_a + (b & 0xff00ff) * of_b) >> 8 & 0xff00ff;
    uint32_t green = ((a & 0xff00) * of_a + (b & 0xff00) * of_b) >> 8 & 0xff00;
    return PIXEL_OPAQUE | red_blue | green;
}

static void paint_row(Pixel *to, const Source *columns, int count, const Canvas *frame,
                      Source row) {
    const Pixel *line = frame->pixels[row.from];
    Pixel mixed[SCREEN_WIDTH];
    if (row.next_share) {
        int last = min_int(columns[count - 1].from + 1, SCREEN_WIDTH - 1);
        for (int x = columns[0].from; x <= last; x++) {
            mixed[x] = mix(line[x], frame->pixels[row.from + 1][x], row.next_share);
        }
        line = mixed;
    }
    for (int x = 0; x < count; x++) {
        const Pixel *from = &line[columns[x].from];
        to[x] = columns[x].next_share ? mix(from[0], from[1], columns[x].next_share) : from[0];
    }
}

/* Paints every pixel of the display that `part` of the frame touches, and returns where. */
static SDL_Rect paint_part(const Scaler *scaler, const Canvas *frame, Rect part,
                           SDL_Surface *surface) {
    SDL_Rect box = scaler->box;
    int left = part.x * box.w / SCREEN_WIDTH, top = part.y * box.h / SCREEN_HEIGHT;
    int width = ((part.x + part.width) * box.w + SCREEN_WIDTH - 1) / SCREEN_WIDTH - left;
    int bottom = ((part.y + part.height) * box.h + SCREEN_HEIGHT - 1) / SCREEN_HEIGHT;
    int pitch = surface->pitch / (int)sizeof(Pixel);
    Source above = {.from = -1};
    for (int y = top; y < bottom; y++) {
        Pixel *to = &((Pixel *)surface->pixels)[(box.y + y) * pitch + box.x + left];
        Source row = source_of(y, box.h, SCREEN_HEIGHT);
        if (row.from == above.from && row.next_share == above.next_share) {
            memcpy(to, to - pitch, (size_t)width * sizeof *to);
        } else {
            paint_row(to, &scaler->columns[left], width, frame, row);
        }
        above = row;
    }
    return (SDL_Rect){box.x + left, box.y + top, width, bottom - top};
}

/* Notes the tile as shown, and returns whether it is new. */
static bool take_tile(Scaler *scaler, const Canvas *frame, int x, int top) {
    bool changed = !scaler->has_shown;
    for (int y = top; y < top + SCALER_TILE_HEIGHT; y++) {
        Pixel *shown = &scaler->shown.pixels[y][x];
        if (changed ||
            memcmp(shown, &frame->pixels[y][x], SCALER_TILE_WIDTH * sizeof *shown) != 0) {
            memcpy(shown, &frame->pixels[y][x], SCALER_TILE_WIDTH * sizeof *shown);
            changed = true;
        }
    }
    return changed;
}

int scaler_paint(Scaler *scaler, const Canvas *frame, SDL_Surface *surface,
                 SDL_Rect changed[SCALER_RECTS_MAX]) {
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y += SCALER_TILE_HEIGHT) {
        for (int x = 0; x < SCREEN_WIDTH; x += SCALER_TILE_WIDTH) {
            int left = x;
            while (x < SCREEN_WIDTH && take_tile(scaler, frame, x, y)) {
                x += SCALER_TILE_WIDTH;
            }
            if (x > left) {
                changed[count++] = paint_part(
                    scaler, frame, (Rect){left, y, x - left, SCALER_TILE_HEIGHT}, surface);
            }
        }
    }
    scaler->has_shown = true;
    return count;
}
