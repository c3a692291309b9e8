#include "shared/modes/pace.h"

static OptionWords pace_words(int pace) {
    return pace == PACE_GENTLE ? (OptionWords){"Gentle", "gentle pace"}
                               : (OptionWords){"Full", "full pace"};
}

const ModeOption pace_option = {
    .name = "pace",
    .max = PACE_GENTLE,
    .splits_scores = true,
    .label = "Pace",
    .help = "The gentle pace has its own top ten.",
    .words = pace_words,
};
