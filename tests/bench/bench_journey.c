/* Usage: bench_journey [SEEDS]
 * The percentage of seeds on which each step of the bot clears each stage, alone. */
#include <stdio.h>
#include <stdlib.h>

#include "shared/rules/stages.h"
#include "tests/support/stages.h"

int main(int argc, char **argv) {
    int seeds = max_int(argc > 1 ? (int)strtol(argv[1], NULL, 10) : 40, 1);
    for (int number = 1; number <= JOURNEY_STAGES; number++) {
        const Level *level = stages_built_in(number);
        int lowest = SKILL_COUNT;
        printf("%2d %-16s", number, level->name);
        for (int step = SKILL_IDLE; step < SKILL_COUNT; step++) {
            int cleared = stages_count_cleared(level, (Skill)step, seeds);
            lowest = 2 * cleared >= seeds ? min_int(lowest, step) : lowest;
            printf(" %3d", 100 * cleared / seeds);
        }
        printf("  takes step %d\n", lowest);
    }
    return 0;
}
