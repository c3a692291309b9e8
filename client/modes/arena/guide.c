/* What the screens say of Versus and Survival. */
#include "client/modes/arena/view.h"
#include "shared/base/language.h"

const ButtonGuide arena_buttons = {
    // Translators: the seven buttons, each in 6 or 7 letters. Call brings a boulder or the pup, and
    // Swing swings the club.
    .names = {TRANSLATABLE("Left"), TRANSLATABLE("Right"), TRANSLATABLE("Jump"),
              TRANSLATABLE("Dig"), TRANSLATABLE("Throw"), TRANSLATABLE("Call"),
              TRANSLATABLE("Swing")},
    .legend = {NULL, TRANSLATABLE("Run"), TRANSLATABLE("Jump"), TRANSLATABLE("Dig"),
               TRANSLATABLE("Throw"), TRANSLATABLE("Call"), TRANSLATABLE("Swing")},
    .pad_keys = {"\u2190", "\u2192", "A", "\u2193", "X", "B", "Y"},
    .thumb = INPUT_UP,
    .thumb_tip = TRANSLATABLE("Alone? Use either set, and Space to jump."),
    .goal = TRANSLATABLE("Rocks fall. Dodge them, or strike them back!"),
};

const ModeGuide versus_guide = {
    .poster = {COLOR_MAUVE,
               COLOR_EARTH,
               48,
               {{"tip_swing", .x = 32, 44},
                {NULL, .x = 14, 49, ANIMATION_SWING},
                {"tip_path", .x = 58, 26},
                {NULL, .x = 72, 49, ANIMATION_TOTTER, .seat = 1, .flip = true}}},
    .blurb = TRANSLATABLE("Dodge rocks, and club them back."),
    .buttons = &arena_buttons,
    .tips = {{"warning",
              .text = TRANSLATABLE("A mark above and a shadow below warn of every rock.")},
             {"tip_swing", .text = TRANSLATABLE(
                               "Swing just before a rock arrives, and it flies at your rival.")},
             {"fruit", .text = TRANSLATABLE(
                           "Fruit and near misses fill your meter. Then Call drops a boulder.")},
             {"star", .text = TRANSLATABLE("The Journey teaches the moves, one stage at a time.")}},
    .level_word = TRANSLATABLE("Arena"),
    .has_rounds = true,
};

const ModeGuide survival_guide = {
    .poster = {COLOR_BLUE,
               COLOR_SILVER,
               48,
               {{"boulder", .x = 16, 27},
                {"pebble", .x = 42, 12},
                {"splitter", .x = 70, 19},
                {"pup_run", .x = 16, 49},
                {NULL, .x = 42, 49, ANIMATION_RUN},
                {NULL, .x = 66, 49, ANIMATION_RUN, .seat = 1}}},
    .blurb = TRANSLATABLE("Outlast waves of falling rocks."),
    .buttons = &arena_buttons,
    .tips = {{"warning",
              .text = TRANSLATABLE("A mark above and a shadow below warn of every rock.")},
             {"tip_swing", .text = TRANSLATABLE("Swing just before a rock arrives, to smash it.")},
             {"meat",
              .text = TRANSLATABLE("Meat gives a heart back. Call sends the pup for food.")},
             {NULL, ANIMATION_OUT, TRANSLATABLE("Stand by a fallen partner to revive them.")}},
    .level_word = TRANSLATABLE("Arena"),
    .won = TRANSLATABLE("You made it!"),
    .lost = TRANSLATABLE("Game over"),
    .plays_for_score = true,
};
