#include "shared/rules/look.h"

#include <stdio.h>

const char *look_name(int look) {
    static const char *const names[LOOK_COUNT] = {"Ugg", "Oona", "Grok", "Pip"};
    return names[look];
}

static OptionWords look_words(int look) {
    OptionWords words = {"", ""};
    snprintf(words.value, sizeof words.value, "%s", look_name(look));
    return words;
}

const ModeOption look_option = {
    .name = "look",
    .max = LOOK_COUNT - 1,
    .per_seat = true,
    .staggered = true,
    .help = "They differ only in looks and voice.",
    .words = look_words,
};
