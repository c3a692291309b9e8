/* The game's colours. Each is the letter that stands for it in a sprite's grid. */
#pragma once

#include <stdint.h>

typedef enum {
    COLOR_NONE = 0, /* draws nothing */
    /* Dusk, from dark to light. */
    COLOR_INK = 'k',
    COLOR_NIGHT = 'n',
    COLOR_DUSK = 'd',
    COLOR_PLUM = 'p',
    COLOR_MAUVE = 'm',
    COLOR_ROSE = 'r',
    COLOR_CORAL = 'c',
    COLOR_PEACH = 'P',
    /* Fire. */
    COLOR_BLOOD = 'x',
    COLOR_RED = 'R',
    COLOR_ORANGE = 'o',
    COLOR_GOLD = 'Y',
    COLOR_YELLOW = 'y',
    COLOR_WHITE = 'w',
    /* Earth and skin. */
    COLOR_UMBER = 'u',
    COLOR_EARTH = 'B',
    COLOR_BROWN = 'b',
    COLOR_TAN = 't',
    COLOR_SAND = 's',
    /* Stone. */
    COLOR_SLATE = 'G',
    COLOR_GREY = 'g',
    COLOR_SILVER = 'l',
    /* Plants. */
    COLOR_SWAMP = 'h',
    COLOR_PINE = 'F',
    COLOR_FERN = 'f',
    COLOR_MOSS = 'M',
    COLOR_LEAF = 'e',
    COLOR_LIME = 'L',
    /* Ice. */
    COLOR_DEEP = 'D',
    COLOR_NAVY = 'N',
    COLOR_BLUE = 'v',
    COLOR_TEAL = 'T',
    COLOR_AQUA = 'a',
    COLOR_ICE = 'i',
} Color;

/* ARGB8888. A pixel is either opaque or 0, which is clear. */
typedef uint32_t Pixel;

#define PIXEL_OPAQUE UINT32_C(0xff000000)

enum {
    PALETTE_SIZE = 128
};

/* Indexed by Color; 0 for a letter that is not one. */
extern const Pixel PALETTE[PALETTE_SIZE];

/* The colour of a seat's clothes, name and marks. */
static inline Color palette_seat_color(int seat) {
    return seat == 0 ? COLOR_GOLD : COLOR_AQUA;
}
