#include "client/draw/palette.h"

const Pixel PALETTE[PALETTE_SIZE] = {
    [COLOR_INK] = 0xff140c1e,    [COLOR_NIGHT] = 0xff221638,  [COLOR_DUSK] = 0xff372350,
    [COLOR_PLUM] = 0xff56306a,   [COLOR_MAUVE] = 0xff823c72,  [COLOR_ROSE] = 0xffb44e6e,
    [COLOR_CORAL] = 0xffe07060,  [COLOR_PEACH] = 0xfff6a46c,  [COLOR_BLOOD] = 0xff8e1e38,
    [COLOR_RED] = 0xffe03240,    [COLOR_ORANGE] = 0xfff47a1e, [COLOR_GOLD] = 0xffffb830,
    [COLOR_YELLOW] = 0xffffe868, [COLOR_WHITE] = 0xfffffaf0,  [COLOR_UMBER] = 0xff40242a,
    [COLOR_EARTH] = 0xff6a3a2c,  [COLOR_BROWN] = 0xff9c5c38,  [COLOR_TAN] = 0xffd8925e,
    [COLOR_SAND] = 0xffffcb9a,   [COLOR_SLATE] = 0xff625a7e,  [COLOR_GREY] = 0xff9892b0,
    [COLOR_SILVER] = 0xffd0ccdc, [COLOR_SWAMP] = 0xff12242c,  [COLOR_PINE] = 0xff1a3c3a,
    [COLOR_FERN] = 0xff2c6844,   [COLOR_MOSS] = 0xff6c9460,   [COLOR_LEAF] = 0xff54a03c,
    [COLOR_LIME] = 0xffa8dc4c,   [COLOR_DEEP] = 0xff161e42,   [COLOR_NAVY] = 0xff1c3464,
    [COLOR_BLUE] = 0xff285c94,   [COLOR_TEAL] = 0xff3094bc,   [COLOR_AQUA] = 0xff68d0e8,
    [COLOR_ICE] = 0xffc4f4f8,
};
