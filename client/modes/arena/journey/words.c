/* A stage's goals, as sentences. */
#include <stdio.h>
#include <string.h>

#include "client/modes/arena/journey/parts.h"

/* For an amount of 0, of 1 and of more. One that is left out is the last. */
static const char *const SENTENCES[MEASURE_COUNT][3] = {
    [MEASURE_LAST] = {NULL, "Last one second.", "Last # seconds."},
    [MEASURE_FRUIT] = {NULL, NULL, "Gather # fruit."},
    [MEASURE_NEST] = {NULL, "Strike a rock into the nest.", "Strike # rocks into the nest."},
    [MEASURE_BEAST] = {NULL, "Hit the beast with a rock.", "Hit the beast with # rocks."},
    [MEASURE_BIRDS] = {NULL, "Bring down a bird.", "Bring down # birds."},
    [MEASURE_NEAR_MISSES] = {NULL, "Have a near miss.", "Have # near misses."},
    [MEASURE_STREAK] = {NULL, "Have a near miss.", "Have # near misses in a row."},
    [MEASURE_STRIKES] = {NULL, "Strike a rock.", "Strike # rocks."},
    [MEASURE_WITHIN] = {NULL, "Finish within a second.", "Finish within # seconds."},
    [MEASURE_HITS] = {"Never be hit.", "Be hit once at most.", "Be hit # times at most."},
    [MEASURE_CRACKS] = {"Let no rock through.", "Let one rock through at most.",
                        "Let # rocks through at most."},
    [MEASURE_MISSES] = {"Never swing and miss.", "Miss one swing at most.",
                        "Miss # swings at most."},
    [MEASURE_THROWS] = {"Throw no stone.", "Throw one stone at most.", "Throw # stones at most."},
};

StageWords journey_words(const Level *level) {
    const Stage *stage = stage_level(level);
    StageWords words = {.line = stage->line};
    for (int i = 0; i < STARS_MAX; i++) {
        StageGoal goal = stage->goals[i];
        const char *const *forms = SENTENCES[goal.measure];
        const char *sentence =
            goal.amount < 2 && forms[goal.amount] ? forms[goal.amount] : forms[2];
        const char *mark = strchr(sentence, '#');
        if (mark) {
            snprintf(words.goals[i], sizeof words.goals[i], "%.*s%d%s", (int)(mark - sentence),
                     sentence, goal.amount, mark + 1);
        } else {
            snprintf(words.goals[i], sizeof words.goals[i], "%s", sentence);
        }
    }
    return words;
}
