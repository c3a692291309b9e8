#include "shared/modes/arena/options.h"

#include <stdio.h>

static OptionWords rounds_words(int rounds) {
    OptionWords words;
    snprintf(words.value, sizeof words.value, "%d", rounds);
    snprintf(words.summary, sizeof words.summary, "first to %d", rounds);
    return words;
}

const ModeOption rounds_option = {
    .name = "rounds",
    .min = 1,
    .max = ROUNDS_MAX,
    .usual = ROUNDS_DEFAULT,
    .label = "Rounds to win",
    .help = "The first to win this many takes the match.",
    .words = rounds_words,
    .usage = "round wins that take a Versus match, 1 to 99 (3)",
};

static OptionWords hearts_words(int hearts) {
    OptionWords words = {"", ""};
    snprintf(words.value, sizeof words.value, hearts == 1 ? "%d heart" : "%d hearts", hearts);
    return words;
}

const ModeOption hearts_option = {
    .name = "hearts",
    .min = 1,
    .max = HEARTS_MAX,
    .usual = HEARTS_DEFAULT,
    .per_seat = true,
    .help = "Give a beginner more, for a fair match.",
    .icon = "heart",
    .words = hearts_words,
};

static OptionWords rules_words(int rules) {
    return rules == RULES_CLASSIC ? (OptionWords){"Classic", "classic"} : (OptionWords){"Duel", ""};
}

const ModeOption rules_option = {
    .name = "rules",
    .max = RULES_CLASSIC,
    .label = "Rules",
    .help = "Classic has no swings and no gifts.",
    .words = rules_words,
    .usage = "duel, or classic for no swings or gifts (duel)",
    .value_names = (const char *const[]){"duel", "classic"},
};

static OptionWords twist_words(int twist) {
    static const OptionWords words[] = {
        [TWIST_NONE] = {"None", ""},
        [TWIST_MOON] = {"Moon jumps", "moon jumps"},
        [TWIST_NIGHT] = {"Night", "night"},
        [TWIST_LAVA] = {"Rising lava", "rising lava"},
        [TWIST_GIANT] = {"Giant rocks", "giant rocks"},
        [TWIST_DRAWN] = {"Surprise", "surprise twists"},
    };
    return words[twist];
}

const ModeOption twist_option = {
    .name = "twist",
    .max = TWIST_DRAWN,
    .label = "Twist",
    .help = "Surprise draws a new one each round.",
    .words = twist_words,
    .usage = "none, moon, night, lava, giant or surprise (none)",
    .value_names = (const char *const[]){"none", "moon", "night", "lava", "giant", "surprise"},
};
