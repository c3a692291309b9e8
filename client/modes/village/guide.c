/* What the screens say of Village. */
#include "client/modes/village/view.h"

static const ButtonGuide BUTTONS = {
    .names = {"Left", "Right", "Up", "Down", "Build", "Upgrade", "Sell"},
    .legend = {NULL, NULL, NULL, "Walk", "Build", "Upgrade", "Sell"},
    .pad_keys = {"\u2190", "\u2192", "\u2191", "\u2193", "A", "B", "Y"},
    .thumb = INPUT_A,
    .thumb_verb = "build",
    .goal = "Build towers. Let nothing reach the huts!",
};

const ModeGuide village_guide = {
    .poster = {COLOR_FERN,
               COLOR_TAN,
               38,
               {{"hut", .x = 76, 22},
                {"hut", .x = 77, 42},
                {"sling_large", .x = 54, 34},
                {"catapult_medium", .x = 32, 33},
                {"tree", .x = 12, 23},
                {"orc", .x = 14, 53},
                {"goblin", .x = 34, 53},
                {"goblin", .x = 50, 52}}},
    .blurb = "Defend your home with towers.",
    .buttons = &BUTTONS,
    .tips =
        {{"sling_medium", .text = "Build towers beside the paths. Click or tap, or use the keys."},
         {"sling_large", .text = "Upgrade a tower twice. The last upgrade is a choice of two."},
         {"shell_coin",
          .text = "Stand near raiders to stone them. The pup fetches the coins that they drop."},
         {"hut",
          .text =
              "Upgrade on the huts calls a wave early. Sell on bare ground doubles the speed."}},
    .level_word = "Map",
    .won = "The village stands!",
    .lost = "The village fell",
};
