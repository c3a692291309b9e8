/* The few colours that a GIF may have, gathered as they are met. */
#pragma once

#include "client/draw/palette.h"

enum {
    COLOR_TABLE_CAPACITY = 255, /* a GIF needs one more index for "as it was" */
    COLOR_CELL_BITS = 6,        /* colours that agree in this many bits of each channel are one */
};

typedef struct {
    uint8_t rgb[COLOR_TABLE_CAPACITY][3];
    int count;
    int own_count;                           /* those that it began with */
    uint8_t cells[1 << 3 * COLOR_CELL_BITS]; /* 1 + an index, or 0 until that colour is met */
} ColorTable;

/* Fills a zeroed table with the game's own colours, by day and by night. */
void color_table_start(ColorTable *table);

/* The index of that colour or of one near it. A colour always gets the same one, so what stands
 * still never flickers. */
uint8_t color_table_index(ColorTable *table, Pixel pixel);
