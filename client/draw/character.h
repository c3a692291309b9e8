/* The four characters, which the rules know only as a seat's `look`, and the colours they wear. */
#pragma once

#include "client/draw/sprites.h"
#include "shared/rules/look.h"

typedef struct {
    int look;  /* which character: any number, since it wraps round */
    int seat;  /* whose colour the clothes have */
    bool twin; /* white on top, to stand apart from a rival of the same look */
} Outfit;

/* What `seat` wears, given the look of each. */
Outfit character_outfit(const int looks[SEAT_COUNT], int seat);

/* Fills a square of pixels with one frame of the character's sprite of that `part`, such as "run",
 * standing at the bottom centre. A sprite that is missing or too large leaves it clear. */
void character_paint(Pixel *square, int side, const Sprites *sprites, Outfit outfit,
                     const char *part, int frame);
