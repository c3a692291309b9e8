/* What the screens say of Versus and Survival. */
#include "client/modes/arena/view.h"

static const ButtonGuide BUTTONS = {
    .names = {"Left", "Right", "Jump", "Dig", "Throw", "Call", "Swing"},
    .legend = {NULL, "Run", "Jump", "Dig", "Throw", "Call", "Swing"},
    .pad_keys = {"\u2190", "\u2192", "A", "\u2193", "X", "B", "Y"},
    .thumb = INPUT_UP,
    .thumb_verb = "jump",
    .goal = "Rocks fall. Dodge them, or strike them back!",
};

static const HelpPage VERSUS_PAGES[] = {
    {.title = "How to play"},
    {"Look out!",
     {{"warning", .text = "A mark above and a shadow below warn of every rock."},
      {"pebble", .text = "Pebbles are small and fast. Some leave a stone to pick up."},
      {"boulder", .text = "Boulders break ledges, or land and roll. Jump over them."},
      {"splitter", .text = "Splitters burst into two shards that bounce."},
      {"lava_bomb", .text = "Lava bombs arc in from the side and leave a fire."},
      {"heart", .text = "A hit costs a heart. You are safe for as long as you blink."}}},
    {"The duel",
     {{"tip_swing", .text = "Swing just before a rock arrives, and it flies at your rival."},
      {"tip_path", .text = "Dodge it or strike it back. Your own rock never hurts you."},
      {NULL, ANIMATION_TOTTER, "The club shoves your rival. A miss leaves you open."},
      {"gift_shell", .text = "Birds drop gifts. A shell takes a hit; a feather is a second jump."},
      {"gift_club", .text = "The great club strikes even falling boulders."},
      {"gift_horn", .text = "The horn sends a stampede at your rival. Jump over theirs!"}}},
    {"Be daring",
     {{NULL, ANIMATION_THROW, "Throw forward while running, or upward while standing. It dazes!"},
      {"bird", .text = "Hit a bird with a stone, and its meat gives a heart back."},
      {"fruit", .text = "Fruit and near misses score points and fill your meter."},
      {NULL, ANIMATION_CALL, "With a full meter, Call drops a boulder on your rival."},
      {NULL, ANIMATION_DIG,
       "Dig in soft ground to hide a moment. On a ledge, Dig drops you through."},
      {NULL, ANIMATION_JUMP, "Hold Jump to go higher. Land on a head to go higher still."}}},
};

static const HelpPage SURVIVAL_PAGES[] = {
    {"Ways to play",
     {{"crown", .text = "Versus: the last one standing takes the round. After a minute it erupts."},
      {"star", .text = "Survival: outlast wave after wave, alone or together."},
      {NULL, ANIMATION_OUT, "In Survival, stand by a fallen partner to revive them."},
      {"meat", .text = "There, Swing smashes rocks, and Call sends the pup for food."},
      {"heart", .text = "Options has hearts, twists, and Classic rules without the club."},
      {"pad", .text = "Plug in a gamepad at any time. Online, one hosts and the other joins."}}},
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
    .buttons = &BUTTONS,
    .pages = VERSUS_PAGES,
    .page_count = COUNT_OF(VERSUS_PAGES),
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
    .buttons = &BUTTONS,
    .pages = SURVIVAL_PAGES,
    .page_count = COUNT_OF(SURVIVAL_PAGES),
    .level_word = "Arena",
    .won = "You made it!",
    .lost = "Game over",
    .plays_for_score = true,
};
