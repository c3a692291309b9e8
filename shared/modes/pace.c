#include "shared/modes/pace.h"

#include "shared/base/language.h"

static OptionWords pace_words(int pace) {
    return pace == PACE_GENTLE ? option_words(tr("Gentle"), tr("gentle pace"))
                               : option_words(trc("pace", "Full"), tr("full pace"));
}

const ModeOption pace_option = {
    .name = "pace",
    .max = PACE_GENTLE,
    .splits_scores = true,
    .label = TRANSLATABLE("Pace"),
    .help = TRANSLATABLE("The gentle pace has its own top ten."),
    .words = pace_words,
};
