/* The pictures that a level brings, decoded and at the size at which they are drawn. */
#pragma once

#include "client/draw/sprites.h"
#include "shared/rules/level.h"

/* Starts zeroed, with none. */
typedef struct {
    Picture pictures[LEVEL_PICTURE_CAPACITY];
    Pixel *pixels[LEVEL_PICTURE_CAPACITY];
    uint64_t hashes[LEVEL_PICTURE_CAPACITY]; /* of the PNGs that they came from */
} LevelArt;

/* Decodes those that differ from the ones that it has. One that cannot be is left out, so that the
 * game's own is drawn; then this returns false, and `error` says why. */
bool level_art_load(LevelArt *art, const Level *level, Error *error);
void level_art_free(LevelArt *art);

/* The picture of that number, such as PICTURE_GROUND, or NULL. */
static inline const Picture *level_art_picture(const LevelArt *art, int number) {
    return art->pixels[number] ? &art->pictures[number] : NULL;
}

/* Repeats the ground's picture from that row of the screen down. False if there is none. */
bool level_art_paint_ground(const LevelArt *art, Canvas *canvas, int top);
