/* What the screens say of Versus and Survival. */
#include "client/modes/arena/view.h"

const ButtonGuide arena_buttons = {
    .names = {"Left", "Right", "Jump", "Dig", "Throw", "Call", "Swing"},
    .legend = {NULL, "Run", "Jump", "Dig", "Throw", "Call", "Swing"},
    .pad_keys = {"\u2190", "\u2192", "A", "\u2193", "X", "B", "Y"},
    .thumb = INPUT_UP,
    .thumb_verb = "jump",
    .goal = "Rocks fall. Dodge them, or strike them back!",
};

const ModeGuide versus_guide = {
    .poster = {COLOR_MAUVE,
               COLOR_EARTH,
               48,
               {{"tip_swing", .x = 32, 44},
                {NULL, .x = 14, 49, ANIMATION_SWING},
                {"tip_path", .x = 58, 26},
                {NULL, .x = 72, 49, ANIMATION_TOTTER, .seat = 1, .flip = true}}},
    .blurb = "Dodge rocks, and club them back.",
    .buttons = &arena_buttons,
    .tips = {{"warning", .text = "A mark above and a shadow below warn of every rock."},
             {"tip_swing", .text = "Swing just before a rock arrives, and it flies at your rival."},
             {"fruit", .text = "Fruit and near misses fill your meter. Then Call drops a boulder."},
             {"star", .text = "The Journey teaches the moves, one stage at a time."}},
    .level_word = "Arena",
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
    .blurb = "Outlast waves of falling rocks.",
    .buttons = &arena_buttons,
    .tips = {{"warning", .text = "A mark above and a shadow below warn of every rock."},
             {"tip_swing", .text = "Swing just before a rock arrives, to smash it."},
             {"meat", .text = "Meat gives a heart back. Call sends the pup for food."},
             {NULL, ANIMATION_OUT, "Stand by a fallen partner to revive them."}},
    .level_word = "Arena",
    .won = "You made it!",
    .lost = "Game over",
    .plays_for_score = true,
};
