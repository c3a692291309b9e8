#include "client/modes/guide.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/numbers.h"

static const ButtonGuide ARENA_BUTTONS = {
    .names = {"Left", "Right", "Jump", "Dig", "Throw", "Call", "Taunt"},
    .legend = {NULL, "Run", "Jump", "Dig", "Throw", "Call", "Taunt"},
    .pad_keys = {"\u2190", "\u2192", "A", "\u2193", "X", "B", "Y"},
    .thumb = INPUT_UP,
    .thumb_verb = "jump",
    .goal = "Rocks fall. Don't be under them!",
};

static const ButtonGuide VILLAGE_BUTTONS = {
    .names = {"Left", "Right", "Up", "Down", "Build", "Upgrade", "Sell"},
    .legend = {NULL, NULL, NULL, "Walk", "Build", "Upgrade", "Sell"},
    .pad_keys = {"\u2190", "\u2192", "\u2191", "\u2193", "A", "B", "Y"},
    .thumb = INPUT_A,
    .thumb_verb = "build",
    .goal = "Build towers. Let nothing reach the huts!",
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
    {"Be daring",
     {{NULL, ANIMATION_THROW, "Throw forward while running, or upward while standing. It dazes!"},
      {"bird", .text = "Hit a bird with a stone, and its meat gives a heart back."},
      {"fruit", .text = "Fruit and near misses score points and fill your meter."},
      {NULL, ANIMATION_TAUNT, "With a full meter, Call drops a boulder on your rival."},
      {NULL, ANIMATION_DIG,
       "Dig in soft ground to hide a moment. On a ledge, Dig drops you through."},
      {NULL, ANIMATION_JUMP, "Hold Jump to go higher. Land on a head to go higher still."}}},
};

static const HelpPage SURVIVAL_PAGES[] = {
    {"Ways to play",
     {{"crown", .text = "Versus: the last one standing takes the round. After a minute it erupts."},
      {"star", .text = "Survival: outlast wave after wave, alone or together."},
      {NULL, ANIMATION_OUT, "In Survival, stand by a fallen partner to revive them."},
      {"meat", .text = "There, Call whistles for the pup, who fetches food."},
      {"heart", .text = "Under Options, each player picks one to five hearts."},
      {"pad", .text = "Plug in a gamepad at any time. Online, one hosts and the other joins."}}},
};

static const HelpPage VILLAGE_PAGES[] = {
    {.title = "Village"},
    {"Towers",
     {{"sling_medium", .text = "Slings are quick, and can hit fliers."},
      {"catapult_medium", .text = "Catapults are slow, but hurt all who stand near the blow."},
      {"tar_pot_medium", .text = "Tar pots slow a crowd, so that other towers get more shots."},
      {NULL, ANIMATION_THROW,
       "Build on free ground opens the picker. On your tower, it changes the target."},
      {"sling_large", .text = "Upgrade a tower twice, or Sell it for part of what it cost."},
      {"hut", .text = "To call a wave early, both press Upgrade on the village."}}},
    {"Raiders",
     {{"goblin", .text = "Goblins are weak, but many."},
      {"orc", .text = "Orcs are tough, and their armour blunts small stones."},
      {"raptor", .text = "Raptors sprint. Slow them with tar."},
      {"war_mammoth", .text = "Mammoths plod, and cost many lives if they get in."},
      {"pterodactyl", .text = "Pterodactyls ignore the paths and fly straight at the huts."},
      {"shell_coin", .text = "Every raider pays a bounty, shared by how much your towers did."}}},
};

static const ModeGuide GUIDES[] = {
    {.mode = "versus",
     .blurb = "Dodge rocks, and outlast each other.",
     .buttons = &ARENA_BUTTONS,
     .pages = VERSUS_PAGES,
     .page_count = COUNT_OF(VERSUS_PAGES),
     .level_word = "Arena",
     .has_rounds = true,
     .has_hearts = true,
     .music = MUSIC_MATCH},
    {.mode = "survival",
     .blurb = "Outlast waves of falling rocks.",
     .buttons = &ARENA_BUTTONS,
     .pages = SURVIVAL_PAGES,
     .page_count = COUNT_OF(SURVIVAL_PAGES),
     .level_word = "Arena",
     .has_pace = true,
     .has_hearts = true,
     .music = MUSIC_MATCH,
     .won = "You made it!",
     .lost = "Game over",
     .plays_for_score = true},
    {.mode = "village",
     .blurb = "Defend your home with towers.",
     .buttons = &VILLAGE_BUTTONS,
     .pages = VILLAGE_PAGES,
     .page_count = COUNT_OF(VILLAGE_PAGES),
     .level_word = "Map",
     .has_pace = true,
     .music = MUSIC_VILLAGE,
     .bar_height = 32,
     .won = "The village stands!",
     .lost = "The village fell"},
};

const ModeGuide *mode_guide(const Mode *mode) {
    int i = COUNT_OF(GUIDES) - 1;
    while (i > 0 && strcmp(GUIDES[i].mode, mode->name) != 0) {
        i--;
    }
    return &GUIDES[i];
}

ButtonTitle mode_guide_button_title(int button) {
    ButtonTitle title = {""};
    for (int i = 0; i < COUNT_OF(GUIDES); i++) {
        const char *name = GUIDES[i].buttons->names[button];
        size_t used = strlen(title.text);
        if (!strstr(title.text, name)) {
            snprintf(title.text + used, sizeof title.text - used, "%s%s", used ? " / " : "", name);
        }
    }
    return title;
}
