/* Runs the editor's Check with many seeds, and prints how often it finds something and how long it
 * takes. Exits 1 if it says anything about a built-in level.
 *
 *     bench_check [SEEDS [LEVEL]] */
#include <stdio.h>
#include <stdlib.h>

#include "server/level_files.h"
#include "shared/base/options.h"
#include "shared/rules/check_kind.h"
#include "tests/support/stopwatch.h"

/* Returns on how many seeds it found something. */
static int measure(const Level *level, int seeds) {
    int alarms = 0;
    int frames = 0;
    double all_us = 0;
    double longest_us = 0;
    FindingList last = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        Check *check = check_begin(level, (uint32_t)seed);
        for (bool more = true; more; frames++) {
            double start = cpu_microseconds();
            more = check_advance(check);
            double took = cpu_microseconds() - start;
            all_us += took;
            longest_us = took > longest_us ? took : longest_us;
        }
        if (check_findings(check)->count > 0) {
            last = *check_findings(check);
            alarms++;
        }
        check_free(check);
    }
    printf("%-16s findings on %d of %d seeds; %d frames of %.1f ms, the longest %.1f ms\n",
           level->name, alarms, seeds, frames / seeds, all_us / frames / 1000, longest_us / 1000);
    for (const Finding *finding = last.items; finding < last.items + last.count; finding++) {
        printf("  at %d, %d: %s\n", finding->area.x, finding->area.y, finding->text);
    }
    return alarms;
}

static bool has_check(const Level *level) {
    const CheckKind *const *kind = check_list;
    while (*kind && (*kind)->level_kind != level->kind) {
        kind++;
    }
    return *kind;
}

int main(int argc, char **argv) {
    int seeds = 20;
    Error error;
    LevelList levels = {0};
    if ((argc > 1 && !options_int(argv[1], 1, INT16_MAX, &seeds, &error)) ||
        !(argc > 2 ? level_list_add(&levels, level_open(argv[2], &error), &error)
                   : level_list_add_built_in(&levels, &error))) {
        fprintf(stderr, "usage: %s [SEEDS [LEVEL]]: %s\n", argv[0], error.text);
        return EXIT_USAGE;
    }
    int alarms = 0;
    for (int i = 0; i < levels.count; i++) {
        alarms += has_check(levels.items[i]) ? measure(levels.items[i], seeds) : 0;
    }
    level_list_free(&levels);
    return argc <= 2 && alarms > 0;
}
