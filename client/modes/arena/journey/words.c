/* A stage's goals, as sentences. */

#include "client/modes/arena/journey/parts.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

static const struct {
    const char *one, *several, *none;
} SENTENCES[MEASURE_COUNT] = {
    [MEASURE_LAST] = {TRANSLATABLE_PLURAL("Last one second.", "Last %d seconds."), NULL},
    [MEASURE_FRUIT] = {TRANSLATABLE_PLURAL("Gather a fruit.", "Gather %d fruit."), NULL},
    [MEASURE_NEST] = {TRANSLATABLE_PLURAL("Strike a rock into the nest.",
                                          "Strike %d rocks into the nest."),
                      NULL},
    [MEASURE_BEAST] = {TRANSLATABLE_PLURAL("Hit the beast with a rock.",
                                           "Hit the beast with %d rocks."),
                       NULL},
    [MEASURE_BIRDS] = {TRANSLATABLE_PLURAL("Bring down a bird.", "Bring down %d birds."), NULL},
    [MEASURE_NEAR_MISSES] = {TRANSLATABLE_PLURAL("Have a near miss.", "Have %d near misses."),
                             NULL},
    [MEASURE_STREAK] = {TRANSLATABLE_PLURAL("Have one near miss.", "Have %d near misses in a row."),
                        NULL},
    [MEASURE_STRIKES] = {TRANSLATABLE_PLURAL("Strike a rock.", "Strike %d rocks."), NULL},
    [MEASURE_WITHIN] = {TRANSLATABLE_PLURAL("Finish within a second.", "Finish within %d seconds."),
                        NULL},
    [MEASURE_HITS] = {TRANSLATABLE_PLURAL("Be hit once at most.", "Be hit %d times at most."),
                      TRANSLATABLE("Never be hit.")},
    [MEASURE_CRACKS] = {TRANSLATABLE_PLURAL("Let one rock through at most.",
                                            "Let %d rocks through at most."),
                        TRANSLATABLE("Let no rock through.")},
    [MEASURE_MISSES] = {TRANSLATABLE_PLURAL("Miss one swing at most.", "Miss %d swings at most."),
                        TRANSLATABLE("Never swing and miss.")},
    [MEASURE_THROWS] = {TRANSLATABLE_PLURAL("Throw one stone at most.", "Throw %d stones at most."),
                        TRANSLATABLE("Throw no stone.")},
};

StageWords journey_words(const Level *level) {
    const Stage *stage = stage_level(level);
    StageWords words = {.line = stage->line};
    for (int i = 0; i < STARS_MAX; i++) {
        Measure measure = stage->goals[i].measure;
        int amount = stage->goals[i].amount;
        text_format(words.goals[i], sizeof words.goals[i],
                    amount == 0 && SENTENCES[measure].none
                        ? tr(SENTENCES[measure].none)
                        : trn(SENTENCES[measure].one, SENTENCES[measure].several, amount),
                    amount);
    }
    return words;
}
