#include "shared/rules/look.h"

#include "shared/base/language.h"

const char *look_name(int look) {
    // Translators: the four characters. Oona is a woman, and Pip a child.
    static const char *const names[LOOK_COUNT] = {TRANSLATABLE("Ugg"), TRANSLATABLE("Oona"),
                                                  TRANSLATABLE("Grok"), TRANSLATABLE("Pip")};
    return names[look];
}

static OptionWords look_words(int look) {
    return option_words(tr(look_name(look)), "");
}

const ModeOption look_option = {
    .name = "look",
    .max = LOOK_COUNT - 1,
    .per_seat = true,
    .staggered = true,
    .help = TRANSLATABLE("They differ only in looks and voice."),
    .words = look_words,
};
