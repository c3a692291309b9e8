/* Skins as BMP files. */
#include "client/draw/skin.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "shared/platform/files.h"

enum {
    BMP_INFO_AT = 14, /* the header's own size, and then the picture's */
    BMP_OLDEST_INFO_SIZE = 12,
    BMP_HEADERS_SIZE = 54,
    TEMPLATE_CLEAR = 0xff00ff,
};

static Pixel *row_of(SDL_Surface *surface, int y) {
    return (Pixel *)surface->pixels + y * (surface->pitch / (int)sizeof(Pixel));
}

static int64_t read_signed(const uint8_t *bytes, int size) {
    int64_t value = 0;
    for (int i = size - 1; i >= 0; i--) {
        value = value * 256 + bytes[i];
    }
    return bytes[size - 1] < 128 ? value : value - (INT64_C(1) << (8 * size));
}

/* Comes before SDL, which would allocate whatever size the header claims. */
static bool check_header(const uint8_t *bytes, size_t size, const char *origin, Error *error) {
    if (size < BMP_HEADERS_SIZE || size > SKIN_FILE_MAX_BYTES || memcmp(bytes, "BM", 2) != 0) {
        return error_set(error, "%s is not a skin: save it as a BMP picture of at most 1 MB",
                         origin);
    }
    const uint8_t *info = bytes + BMP_INFO_AT;
    int side_size = read_signed(info, 4) == BMP_OLDEST_INFO_SIZE ? 2 : 4;
    long long width = read_signed(info + 4, side_size);
    long long height = llabs(read_signed(info + 4 + side_size, side_size));
    if (width != SKIN_WIDTH || height != SKIN_HEIGHT) {
        return error_set(error, "%s is %lldx%lld pixels, but a skin must be %dx%d", origin, width,
                         height, SKIN_WIDTH, SKIN_HEIGHT);
    }
    return true;
}

static Pixel pixel_at(SDL_Surface *sheet, int x, int y) {
    Pixel pixel = row_of(sheet, y)[x];
    bool clear = pixel == row_of(sheet, 0)[0] || pixel < UINT32_C(0x80000000);
    return clear ? 0 : pixel | PIXEL_OPAQUE;
}

/* An empty frame would make its wearer invisible. */
static bool check_frames(SDL_Surface *sheet, const char *origin, Error *error) {
    for (int row = 0; row < ANIMATION_COUNT; row++) {
        for (int frame = 0; frame < animation_frame_count((Animation)row); frame++) {
            bool painted = false;
            for (int i = 0; i < SKIN_CELL * SKIN_CELL && !painted; i++) {
                painted = pixel_at(sheet, frame * SKIN_CELL + i % SKIN_CELL,
                                   row * SKIN_CELL + i / SKIN_CELL) != 0;
            }
            if (!painted) {
                return error_set(error, "%s: frame %d of row %d (%s) is empty", origin, frame + 1,
                                 row + 1, animation_name((Animation)row));
            }
        }
    }
    return true;
}

bool skin_parse(Skin *skin, const void *bytes, size_t size, const char *origin, Error *error) {
    if (!check_header(bytes, size, origin, error)) {
        return false;
    }
    SDL_Surface *stored = SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
    SDL_Surface *sheet =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(stored);
    if (!sheet) {
        return error_set(error, "%s is a damaged BMP picture: %s", origin, SDL_GetError());
    }
    bool complete = check_frames(sheet, origin, error);
    for (int y = 0; complete && y < SKIN_HEIGHT; y++) {
        for (int x = 0; x < SKIN_WIDTH; x++) {
            skin->pixels[y / SKIN_CELL][x / SKIN_CELL][y % SKIN_CELL][x % SKIN_CELL] =
                pixel_at(sheet, x, y);
        }
    }
    SDL_FreeSurface(sheet);
    return complete;
}

bool skin_load(Skin *skin, const char *path, Error *error) {
    size_t size = 0;
    char *bytes = files_read(path, SKIN_FILE_MAX_BYTES, &size, error);
    bool loaded = bytes && skin_parse(skin, bytes, size, path, error);
    free(bytes);
    return loaded;
}

/* The size of the BMP written to `bytes`, or 0. */
static size_t encode(const Skin *skin, void *bytes, int capacity) {
    SDL_Surface *sheet =
        SDL_CreateRGBSurfaceWithFormat(0, SKIN_WIDTH, SKIN_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    if (!sheet) {
        return 0;
    }
    for (int y = 0; y < SKIN_HEIGHT; y++) {
        for (int x = 0; x < SKIN_WIDTH; x++) {
            Pixel pixel = skin->pixels[y / SKIN_CELL][x / SKIN_CELL][y % SKIN_CELL][x % SKIN_CELL];
            row_of(sheet, y)[x] = pixel ? pixel : TEMPLATE_CLEAR;
        }
    }
    size_t size = 0;
    SDL_RWops *stream = SDL_RWFromMem(bytes, capacity);
    if (stream) {
        size = SDL_SaveBMP_RW(sheet, stream, 0) == 0 ? (size_t)SDL_RWtell(stream) : 0;
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(sheet);
    return size;
}

bool skin_save(const Skin *skin, const char *path, Error *error) {
    void *bytes = malloc(SKIN_FILE_MAX_BYTES);
    size_t size = bytes ? encode(skin, bytes, SKIN_FILE_MAX_BYTES) : 0;
    bool saved = size > 0 ? files_save(path, bytes, size, error)
                          : error_set(error, "not enough memory to write %s", path);
    free(bytes);
    return saved;
}
