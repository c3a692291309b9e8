#include "client/draw/color_table.h"

#include <limits.h>

#include "client/draw/canvas.h"

enum {
    NIGHT_DIMMINGS = 2,
    /* Each colour that is added makes the next need this much more squared distance from the rest.
     * So a few dyes come out true, and a photo's sky leaves room for its ground. */
    DISTANCE_PER_COLOR = 6,
};

static int channel(Pixel pixel, int index) {
    return (int)(pixel >> (16 - 8 * index)) & UINT8_MAX;
}

static uint8_t *cell_of(ColorTable *table, Pixel pixel) {
    int red = channel(pixel, 0) >> (8 - COLOR_CELL_BITS);
    int green = channel(pixel, 1) >> (8 - COLOR_CELL_BITS);
    int blue = channel(pixel, 2) >> (8 - COLOR_CELL_BITS);
    return &table->cells[(red << COLOR_CELL_BITS | green) << COLOR_CELL_BITS | blue];
}

static int add(ColorTable *table, Pixel pixel) {
    for (int i = 0; i < 3; i++) {
        table->rgb[table->count][i] = (uint8_t)channel(pixel, i);
    }
    return table->count++;
}

void color_table_start(ColorTable *table) {
    for (int dimmings = 0; dimmings <= NIGHT_DIMMINGS; dimmings++) {
        for (int color = 0; color < PALETTE_SIZE; color++) {
            Pixel pixel = PALETTE[color];
            for (int i = 0; i < dimmings; i++) {
                pixel = pixel_dimmed(pixel);
            }
            if (PALETTE[color] && !*cell_of(table, pixel)) {
                *cell_of(table, pixel) = (uint8_t)(1 + add(table, pixel));
            }
        }
    }
    table->own_count = table->count;
}

static int find_or_add(ColorTable *table, Pixel pixel) {
    int nearest = 0, least = INT_MAX;
    for (int i = 0; i < table->count; i++) {
        int red = table->rgb[i][0] - channel(pixel, 0);
        int green = table->rgb[i][1] - channel(pixel, 1);
        int blue = table->rgb[i][2] - channel(pixel, 2);
        int distance = red * red + green * green + blue * blue;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    bool is_new = least > (table->count - table->own_count) * DISTANCE_PER_COLOR;
    return is_new && table->count < COLOR_TABLE_CAPACITY ? add(table, pixel) : nearest;
}

uint8_t color_table_index(ColorTable *table, Pixel pixel) {
    uint8_t *cell = cell_of(table, pixel);
    if (!*cell) {
        *cell = (uint8_t)(1 + find_or_add(table, pixel));
    }
    return (uint8_t)(*cell - 1);
}
