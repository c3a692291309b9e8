/* Frames into a GIF that loops. Whatever they show, ten seconds of them stay under
 * GIF_TEN_SECONDS_BYTES, and longer runs in proportion: a frame that there is no room for is left
 * out, and the one before stays for its time. */
#pragma once

#include <stddef.h>

#include "client/draw/canvas.h"

enum {
    GIF_FRAMES_PER_SECOND = 25,
    GIF_TEN_SECONDS_BYTES = 2000000,
};

typedef struct Gif Gif;

Gif *gif_begin(void);
void gif_add(Gif *gif, const Canvas *frame);

/* Whether frames in which every pixel changes, as when the screen shakes, can be afforded now. */
bool gif_has_room_to_spare(const Gif *gif);

/* Frees `gif`, and returns the file for the caller to free. NULL if it has no frame, or memory ran
 * out. */
uint8_t *gif_finish(Gif *gif, size_t *size);
