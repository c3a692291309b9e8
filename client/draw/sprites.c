#include "client/draw/sprites.h"

#include <stdlib.h>
#include <string.h>

#include "client/draw/quad.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"

static size_t pixel_count(const Sprite *sprite) {
    return (size_t)sprite->width * (size_t)sprite->height * (size_t)sprite->frame_count;
}

static bool paint(Pixel *pixels, const Sprite *sprite, Error *error) {
    for (int frame = 0; frame < sprite->frame_count; frame++) {
        for (int y = 0; y < sprite->height; y++) {
            for (int x = 0; x < sprite->width; x++) {
                char letter = sprite_letter(sprite, frame, x, y);
                *pixels = PALETTE[(unsigned char)letter];
                if (*pixels++ == 0 && letter != SPRITE_CLEAR) {
                    return error_set(error, "sprite %s, frame %d, row %d: no colour is called '%c'",
                                     sprite->name, frame + 1, y + 1, letter);
                }
            }
        }
    }
    return true;
}

static int compare_to_picture(const void *name, const void *picture) {
    return strcmp(name, ((const Picture *)picture)->name);
}

static int compare_pictures(const void *a, const void *b) {
    return compare_to_picture(((const Picture *)a)->name, b);
}

bool sprites_load(Sprites *sprites, const SpriteSheet *sheet, Error *error) {
    size_t total = 0;
    for (int i = 0; i < sheet->count; i++) {
        total += pixel_count(&sheet->sprites[i]);
    }
    *sprites = (Sprites){.count = sheet->count, .pixels = memory_alloc(total, sizeof(Pixel))};
    Pixel *next = sprites->pixels;
    for (int i = 0; i < sheet->count; i++) {
        const Sprite *sprite = &sheet->sprites[i];
        if (!paint(next, sprite, error)) {
            sprites_free(sprites);
            return false;
        }
        sprites->pictures[i] =
            (Picture){"", sprite->width, sprite->height, sprite->frame_count, next};
        memcpy(sprites->pictures[i].name, sprite->name, sizeof sprite->name);
        next += pixel_count(sprite);
    }
    qsort(sprites->pictures, (size_t)sprites->count, sizeof(Picture), compare_pictures);
    return true;
}

void sprites_free(Sprites *sprites) {
    free(sprites->pixels);
    *sprites = (Sprites){0};
}

const Picture *sprites_find(const Sprites *sprites, const char *name) {
    return bsearch(name, sprites->pictures, (size_t)sprites->count, sizeof(Picture),
                   compare_to_picture);
}

const Pixel *picture_frame(const Picture *picture, int frame) {
    return &picture
                ->pixels[wrap_int(frame, picture->frame_count) * picture->height * picture->width];
}

/* Part of a frame, and how to read it. */
typedef struct {
    const Pixel *first; /* what goes in the top left corner */
    int stride;
    int step;        /* -1 reads leftward */
    Pixel tint, dye; /* 0 keeps the picture's own colours */
} Source;

static inline Quad recolor(Quad quad, const Source *source) {
    if (source->tint) {
        return quad_of(source->tint);
    }
    return source->dye ? quad_dye(quad, source->dye) : quad;
}

/* Nearly every sprite comes this way, a quad at a time. A row's last quad may overlap the one
 * before it, which does no harm. `area` is on the screen, and at least a quad wide. */
static inline void draw_quads(Canvas *canvas, Rect area, Source source) {
    for (int column = 0; column < area.width; column += QUAD) {
        int x = min_int(column, area.width - QUAD);
        const Pixel *from = source.step > 0 ? source.first + x : source.first - x - QUAD + 1;
        for (int y = 0; y < area.height; y++) {
            Quad quad = quad_load(&from[y * source.stride]);
            quad = source.step > 0 ? quad : quad_reverse(quad);
            quad_paint(&canvas->pixels[area.y + y][area.x + x], quad, recolor(quad, &source));
        }
    }
}

static void draw_area(Canvas *canvas, Rect area, Source source) {
    if (area.width < QUAD) {
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                Pixel pixel = source.first[y * source.stride + x * source.step];
                if (pixel) {
                    canvas->pixels[area.y + y][area.x + x] = recolor(quad_of(pixel), &source)[0];
                }
            }
        }
    } else if (source.tint || source.dye) {
        draw_quads(canvas, area, source);
    } else if (source.step > 0) {
        /* The constants give the two common cases a loop each, with no decision in it. */
        draw_quads(canvas, area, (Source){source.first, source.stride, 1, 0, 0});
    } else {
        draw_quads(canvas, area, (Source){source.first, source.stride, -1, 0, 0});
    }
}

void picture_draw(Canvas *canvas, const Picture *picture, int x, int y, PictureStyle style) {
    if (!picture) {
        return;
    }
    int width = picture->width;
    int scale = max_int(style.scale, 1);
    int rows = picture->height - clamp_int(style.sunk, 0, picture->height);
    Rect seen = rect_clip((Rect){x, y, width * scale, rows * scale}, SCREEN_RECT);
    if (seen.width == 0 || seen.height == 0) {
        return;
    }
    int step = style.flip ? -1 : 1;
    const Pixel *first = picture_frame(picture, style.frame) + (style.flip ? width - 1 : 0);
    Source source = {first, width, step, PALETTE[style.tint], style.dye};
    if (scale == 1 && style.fade <= 0) {
        source.first += (seen.y - y) * width + (seen.x - x) * step;
        draw_area(canvas, seen, source);
        return;
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < width; column++) {
            Pixel pixel = first[row * width + column * step];
            if (pixel && !dither_covers(column, row, style.fade)) {
                canvas_fill_pixel(canvas, (Rect){x + column * scale, y + row * scale, scale, scale},
                                  recolor(quad_of(pixel), &source)[0]);
            }
        }
    }
}

void picture_stand(Canvas *canvas, const Picture *picture, int x, int y, PictureStyle style) {
    if (picture) {
        int scale = max_int(style.scale, 1);
        picture_draw(canvas, picture, x - picture->width * scale / 2, y - picture->height * scale,
                     style);
    }
}

void picture_centre(Canvas *canvas, const Picture *picture, Spot centre, PictureStyle style) {
    picture_stand(canvas, picture, centre.x, centre.y + (picture ? picture->height / 2 : 0), style);
}

void picture_tile(Canvas *canvas, const Picture *picture, int frame, Rect area, int origin_x) {
    if (!picture) {
        return;
    }
    area.height = min_int(area.height, picture->height);
    Rect seen = rect_clip(area, SCREEN_RECT);
    if (seen.height == 0) {
        return;
    }
    const Pixel *top = picture_frame(picture, frame) + (seen.y - area.y) * picture->width;
    for (int x = seen.x; x < seen.x + seen.width;) {
        int column = wrap_int(x - origin_x, picture->width);
        int count = min_int(picture->width - column, seen.x + seen.width - x);
        draw_area(canvas, (Rect){x, seen.y, count, seen.height},
                  (Source){&top[column], picture->width, 1, 0, 0});
        x += count;
    }
}
