#include "shared/modes/arena/options.h"

#include <stdio.h>

#include "shared/base/format.h"
#include "shared/base/language.h"

static OptionWords rounds_words(int rounds) {
    OptionWords words;
    snprintf(words.value, sizeof words.value, "%d", rounds);
    // Translators: in the summary of a match: the first to win %d rounds takes it.
    text_format(words.summary, sizeof words.summary, tr("first to %d"), rounds);
    return words;
}

const ModeOption rounds_option = {
    .name = "rounds",
    .min = 1,
    .max = ROUNDS_MAX,
    .usual = ROUNDS_DEFAULT,
    .label = TRANSLATABLE("Rounds to win"),
    .help = TRANSLATABLE("The first to win this many takes the match."),
    .words = rounds_words,
    .usage = "round wins that take a Versus match, 1 to 99 (3)",
};

static OptionWords hearts_words(int hearts) {
    OptionWords words = {"", ""};
    text_format(words.value, sizeof words.value, trn("%d heart", "%d hearts", hearts), hearts);
    return words;
}

const ModeOption hearts_option = {
    .name = "hearts",
    .min = 1,
    .max = HEARTS_MAX,
    .usual = HEARTS_DEFAULT,
    .per_seat = true,
    .help = TRANSLATABLE("Give a beginner more, for a fair match."),
    .icon = "heart",
    .words = hearts_words,
};

static OptionWords rules_words(int rules) {
    return rules == RULES_CLASSIC ? option_words(tr("Classic"), tr("classic"))
                                  : option_words(tr("Duel"), "");
}

const ModeOption rules_option = {
    .name = "rules",
    .max = RULES_CLASSIC,
    .label = TRANSLATABLE("Rules"),
    .help = TRANSLATABLE("Classic has no swings and no gifts."),
    .words = rules_words,
    .usage = "duel, or classic for no swings or gifts (duel)",
    .value_names = (const char *const[]){"duel", "classic"},
};

static OptionWords twist_words(int twist) {
    static const char *const words[][2] = {
        [TWIST_NONE] = {TRANSLATABLE_IN("twist", "None"), ""},
        [TWIST_MOON] = {TRANSLATABLE_IN("twist", "Moon jumps"),
                        TRANSLATABLE_IN("twist", "moon jumps")},
        [TWIST_NIGHT] = {TRANSLATABLE_IN("twist", "Night"), TRANSLATABLE_IN("twist", "night")},
        [TWIST_LAVA] = {TRANSLATABLE_IN("twist", "Rising lava"),
                        TRANSLATABLE_IN("twist", "rising lava")},
        [TWIST_GIANT] = {TRANSLATABLE_IN("twist", "Giant rocks"),
                         TRANSLATABLE_IN("twist", "giant rocks")},
        [TWIST_DRAWN] = {TRANSLATABLE_IN("twist", "Surprise"),
                         TRANSLATABLE_IN("twist", "surprise twists")},
    };
    return option_words(trc("twist", words[twist][0]), trc("twist", words[twist][1]));
}

const ModeOption twist_option = {
    .name = "twist",
    .max = TWIST_DRAWN,
    // Translators: a change to the rules, such as night.
    .label = TRANSLATABLE("Twist"),
    .help = TRANSLATABLE("Surprise draws a new one each round."),
    .words = twist_words,
    .usage = "none, moon, night, lava, giant or surprise (none)",
    .value_names = (const char *const[]){"none", "moon", "night", "lava", "giant", "surprise"},
};
