/* What the screens say of Village. */
#include "client/modes/village/view.h"
#include "shared/base/language.h"

static const ButtonGuide BUTTONS = {
    // Translators: the seven buttons, each in 7 letters at most.
    .names = {TRANSLATABLE("Left"), TRANSLATABLE("Right"), TRANSLATABLE("Up"), TRANSLATABLE("Down"),
              TRANSLATABLE("Build"), TRANSLATABLE("Upgrade"), TRANSLATABLE("Sell")},
    .legend = {NULL, NULL, NULL, TRANSLATABLE("Walk"), TRANSLATABLE("Build"),
               TRANSLATABLE("Upgrade"), TRANSLATABLE("Sell")},
    .pad_keys = {"\u2190", "\u2192", "\u2191", "\u2193", "A", "B", "Y"},
    .thumb = INPUT_A,
    .thumb_tip = TRANSLATABLE("Alone? Use either set, and Space to build."),
    .goal = TRANSLATABLE("Build towers. Let nothing reach the huts!"),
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
    .blurb = TRANSLATABLE("Defend your home with towers."),
    .buttons = &BUTTONS,
    .tips =
        {{"sling_medium",
          .text = TRANSLATABLE("Build towers beside the paths. Click or tap, or use the keys.")},
         {"sling_large",
          .text = TRANSLATABLE("Upgrade a tower twice. The last upgrade is a choice of two.")},
         {"shell_coin",
          .text = TRANSLATABLE(
              "Stand near raiders to stone them. The pup fetches the coins that they drop.")},
         {"hut",
          .text =
              // Translators: Upgrade and Sell are the names of buttons.
          TRANSLATABLE(
              "Upgrade on the huts calls a wave early. Sell on bare ground doubles the speed.")}},
    .level_word = TRANSLATABLE("Map"),
    .won = TRANSLATABLE("The village stands!"),
    .lost = TRANSLATABLE("The village fell"),
};
