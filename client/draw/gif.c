#include "client/draw/gif.h"

#include <cgif.h>
#include <string.h>

#include "client/draw/color_table.h"
#include "shared/base/memory.h"

/* A frame is taken only while the file is within an allowance that grows with each frame. cgif
 * holds two frames back, so that one and those two may all come on top of it. */
enum {
    /* At worst each pixel is a code of 12 bits. The rest is ample for the blocks and headers. */
    LARGEST_FRAME_BYTES = SCREEN_WIDTH * SCREEN_HEIGHT * 12 / 8 + 2000,
    UNCOUNTED_BYTES = 3 * LARGEST_FRAME_BYTES,
    FIRST_ALLOWANCE = 4 * LARGEST_FRAME_BYTES,
    ALLOWANCE_PER_FRAME =
        (GIF_TEN_SECONDS_BYTES - FIRST_ALLOWANCE - UNCOUNTED_BYTES) / (10 * GIF_FRAMES_PER_SECOND),

    COLOR_TABLE_AT = 13, /* in the file */
};

struct Gif {
    CGIF *encoder; /* NULL if it could not be made */
    uint8_t *bytes;
    size_t size, capacity, allowance;
    ColorTable colors;
    uint8_t indices[SCREEN_HEIGHT][SCREEN_WIDTH];
};

static int append(void *context, const uint8_t *bytes, size_t size) {
    Gif *gif = context;
    if (gif->size + size > gif->capacity) {
        gif->capacity = 2 * (gif->size + size);
        gif->bytes = memory_resize(gif->bytes, gif->capacity, 1);
    }
    memcpy(gif->bytes + gif->size, bytes, size);
    gif->size += size;
    return 0;
}

Gif *gif_begin(void) {
    Gif *gif = memory_alloc(1, sizeof *gif);
    gif->allowance = FIRST_ALLOWANCE;
    color_table_start(&gif->colors);
    /* The true colours are known only at the end. Until then cgif need only tell them apart. */
    uint8_t stand_ins[COLOR_TABLE_CAPACITY][3] = {0};
    for (int i = 0; i < COLOR_TABLE_CAPACITY; i++) {
        stand_ins[i][0] = (uint8_t)i;
    }
    gif->encoder = cgif_newgif(&(CGIF_Config){.pGlobalPalette = (uint8_t *)stand_ins,
                                              .numGlobalPaletteEntries = COLOR_TABLE_CAPACITY,
                                              .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                              .width = SCREEN_WIDTH,
                                              .height = SCREEN_HEIGHT,
                                              .pWriteFn = append,
                                              .pContext = gif});
    return gif;
}

void gif_add(Gif *gif, const Canvas *frame) {
    for (int y = 0; y < SCREEN_HEIGHT && gif->size < gif->allowance; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            gif->indices[y][x] = color_table_index(&gif->colors, frame->pixels[y][x]);
        }
    }
    gif->allowance += ALLOWANCE_PER_FRAME; /* far more than a repeated frame takes */
    /* Frames are not cropped to what has changed: cgif overruns a buffer if nothing at all repeats
     * in one, and a stranger's picture could see to that. A failure is told when it is closed. */
    if (gif->encoder) {
        cgif_addframe(gif->encoder, &(CGIF_FrameConfig){.pImageData = (uint8_t *)gif->indices,
                                                        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY,
                                                        .delay = 100 / GIF_FRAMES_PER_SECOND});
    }
}

bool gif_has_room_to_spare(const Gif *gif) {
    return gif->size + UNCOUNTED_BYTES < gif->allowance;
}

uint8_t *gif_finish(Gif *gif, size_t *size) {
    uint8_t *bytes = NULL;
    if (gif->encoder && cgif_close(gif->encoder) == CGIF_OK) {
        bytes = gif->bytes;
        *size = gif->size;
        memcpy(bytes + COLOR_TABLE_AT, gif->colors.rgb, sizeof gif->colors.rgb);
    } else {
        free(gif->bytes);
    }
    free(gif);
    return bytes;
}
