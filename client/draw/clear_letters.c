#include "client/draw/clear_letters.h"

#include "shared/base/numbers.h"

enum {
    WIDTH = 5,
    TOP = 2, /* the row at which a capital begins */
};

/* Side by side below, in this order. The last four are a PlayStation pad's buttons. */
static const uint32_t LETTERS[] = {'.', ',', ':',    ';',    'G',    'M',
                                   'W', '0', 0x2715, 0x25cb, 0x25a1, 0x25b3};

/* clang-format off */
static const char *const ROWS[] = {
    "                         ###  #   # #   #  ###                         ",
    "             ##    ##   #   # ## ## #   # #   # #   #  ###  #####   #  ",
    "             ##    ##   #     ## ## #   # #  ##  # #  #   # #   #  # # ",
    "                        # ### # # # # # # # # #   #   #   # #   #  # # ",
    "                        #   # # # # # # # ##  #  # #  #   # #   # #   #",
    " ##    ##    ##    ##   #   # #   # # # # #   # #   #  ###  ##### #####",
    " ##    ##    ##    ##    #### #   #  # #   ###                         ",
    "        #           #                                                  ",
    "       #           #                                                   ",
};
/* clang-format on */

bool clear_letter_render(Glyph *glyph) {
    int index = 0;
    while (index < COUNT_OF(LETTERS) && LETTERS[index] != glyph->code_point) {
        index++;
    }
    if (index == COUNT_OF(LETTERS)) {
        return false;
    }
    glyph->advance = WIDTH + 1;
    for (int y = 0; y < COUNT_OF(ROWS); y++) {
        for (int x = 0; x < WIDTH; x++) {
            glyph->rows[TOP + y] |= (uint16_t)((ROWS[y][index * (WIDTH + 1) + x] == '#') << x);
        }
    }
    return true;
}
