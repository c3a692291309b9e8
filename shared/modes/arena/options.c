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
