#include "client/draw/level_art.h"

#include "client/draw/png_pixels.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"

enum {
    FIGURE_MAX_SIDE = 32,
    FIGURE_SHRUNK_SIDE = 24, /* as large as the game's own */
    STRIP_MIN_FRAMES = 3,    /* a picture twice as wide as it is tall may be one long beast */
    STRIP_MAX_FRAMES = 8,
};

/* The part of a PNG that is its first frame, and the size at which a frame is drawn. */
typedef struct {
    Rect source;
    int width, height, frame_count;
} Fit;

static Fit shrink_into(Fit fit, int width, int height) {
    if (fit.width > width) {
        fit.height = max_int(fit.height * width / fit.width, 1);
        fit.width = width;
    }
    if (fit.height > height) {
        fit.width = max_int(fit.width * height / fit.height, 1);
        fit.height = height;
    }
    return fit;
}

/* A backdrop covers the screen, and loses its edges if it has another shape. */
static Fit fit_backdrop(const Png *png) {
    int width = clamp_int(png->height * SCREEN_WIDTH / SCREEN_HEIGHT, 1, png->width);
    int height = clamp_int(png->width * SCREEN_HEIGHT / SCREEN_WIDTH, 1, png->height);
    Rect middle = {(png->width - width) / 2, (png->height - height) / 2, width, height};
    return (Fit){middle, SCREEN_WIDTH, SCREEN_HEIGHT, 1};
}

static Fit fit_ground(const Png *png) {
    return shrink_into((Fit){{0, 0, png->width, png->height}, png->width, png->height, 1},
                       SCREEN_WIDTH, SCREEN_HEIGHT);
}

static Fit fit_figure(const Png *png) {
    int frames = png->width % png->height == 0 ? png->width / png->height : 1;
    frames = frames >= STRIP_MIN_FRAMES && frames <= STRIP_MAX_FRAMES ? frames : 1;
    int width = png->width / frames;
    Fit fit = {{0, 0, width, png->height}, width, png->height, frames};
    return max_int(width, png->height) > FIGURE_MAX_SIDE
               ? shrink_into(fit, FIGURE_SHRUNK_SIDE, FIGURE_SHRUNK_SIDE)
               : fit;
}

/* The mean colour of what is opaque there, or clear if most of it is not. */
static Pixel average(const Pixel *pixels, int stride, Rect area) {
    uint32_t red = 0, green = 0, blue = 0, opaque = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Pixel pixel = pixels[y * stride + x];
            red += pixel >> 16 & 0xff;
            green += pixel >> 8 & 0xff;
            blue += pixel & 0xff;
            opaque += pixel != 0;
        }
    }
    if (opaque == 0 || 2 * (int)opaque < area.width * area.height) {
        return 0;
    }
    return PIXEL_OPAQUE | red / opaque << 16 | green / opaque << 8 | blue / opaque;
}

static Pixel *resize(const Pixel *pixels, int stride, Fit fit) {
    Pixel *resized = memory_alloc((size_t)fit.frame_count * (size_t)fit.width * (size_t)fit.height,
                                  sizeof(Pixel));
    Pixel *next = resized;
    Rect from = fit.source;
    for (int frame = 0; frame < fit.frame_count; frame++, from.x += from.width) {
        for (int y = 0; y < fit.height; y++) {
            int top = y * from.height / fit.height;
            int height = max_int((y + 1) * from.height / fit.height - top, 1);
            for (int x = 0; x < fit.width; x++) {
                int left = x * from.width / fit.width;
                int width = max_int((x + 1) * from.width / fit.width - left, 1);
                *next++ =
                    average(pixels, stride, (Rect){from.x + left, from.y + top, width, height});
            }
        }
    }
    return resized;
}

static bool load(LevelArt *art, const Level *level, int number, Error *error) {
    const Png *png = &level->pictures[number];
    Pixel *pixels = png_pixels(png, level->name, error);
    if (!pixels) {
        return false;
    }
    Fit fit = number == PICTURE_BACKDROP ? fit_backdrop(png)
              : number == PICTURE_GROUND ? fit_ground(png)
                                         : fit_figure(png);
    art->pixels[number] = resize(pixels, png->width, fit);
    art->pictures[number] =
        (Picture){"", fit.width, fit.height, fit.frame_count, art->pixels[number]};
    free(pixels);
    return true;
}

bool level_art_load(LevelArt *art, const Level *level, Error *error) {
    bool good = true;
    for (int i = 0; i < LEVEL_PICTURE_CAPACITY; i++) {
        const Png *png = &level->pictures[i];
        uint64_t hash = hash_bytes(HASH_START, png->bytes, png->size);
        if (hash != art->hashes[i]) {
            art->hashes[i] = hash;
            free(art->pixels[i]);
            art->pixels[i] = NULL;
            good &= !png->bytes || load(art, level, i, error);
        }
    }
    return good;
}

void level_art_free(LevelArt *art) {
    for (int i = 0; i < LEVEL_PICTURE_CAPACITY; i++) {
        free(art->pixels[i]);
    }
    *art = (LevelArt){0};
}

bool level_art_paint_ground(const LevelArt *art, Canvas *canvas, int top) {
    const Picture *ground = level_art_picture(art, PICTURE_GROUND);
    for (int y = top; ground && y < SCREEN_HEIGHT; y += ground->height) {
        picture_tile(canvas, ground, 0, (Rect){0, y, SCREEN_WIDTH, ground->height}, 0);
    }
    return ground;
}
