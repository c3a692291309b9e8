/* Measures Village's balance on each built-in map, and exits 1 if a target is missed.
 *
 *     bench_village_balance [MATCHES [MAP]]
 *
 * MATCHES (100) is for each row. A map of your own has no targets but that idle players lose. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "shared/base/numbers.h"
#include "tests/support/bot_pair.h"
#include "tests/support/survey.h"

typedef struct {
    const Level *level;
    int matches;
    bool first, third, hard; /* of the built-in maps: all from the third on are hard */
    bool used[TOWER_KIND_CAPACITY][BRANCH_COUNT]; /* in the best plan for some map */
    bool missed;
} Bench;

/* The share of wins must be from `low` to `high` percent. */
static void report(Bench *bench, Skill skill, int only_kind, int low, int high) {
    const VillageLevel *map = village_level(bench->level);
    uint32_t kinds = only_kind < 0 ? EVERY_TOWER_KIND : 1U << only_kind;
    clock_t start = clock();
    BotPairTally tally = bot_pair_series(bench->level, skill, kinds, bench->matches);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    double won = 100.0 * tally.wins / tally.matches;
    double wins = max_int(tally.wins, 1);
    bool met = won >= low && won <= high;
    printf("  %-7s%-10s %5.1f %3d-%-3d %5.1f %6.1f %8.0f %8.2f ", skill_name(skill),
           only_kind < 0 ? "any" : map->tower_kinds[only_kind].name, won, low, high,
           (double)tally.waves / tally.matches, tally.lives / wins,
           (double)tally.won_ticks / TICKS_PER_SECOND / wins, seconds * 1e6 / (double)tally.ticks);
    for (int kind = 0; kind < map->tower_kind_count; kind++) {
        printf(" %4.1f", (double)tally.towers[kind] / tally.matches);
    }
    printf("%s\n", met ? "" : "  MISSED");
    bench->missed |= !met;
}

static void report_best_plan(Bench *bench) {
    const VillageLevel *map = village_level(bench->level);
    BotPairPlan plan = bot_pair_best_plan(bench->level, bench->matches);
    printf("  best plan, %d lives left:", plan.lives);
    for (int kind = 0; kind < map->tower_kind_count; kind++) {
        printf(" %d %s", plan.kinds[kind], map->tower_kinds[kind].name);
        for (int branch = 0; branch < BRANCH_COUNT; branch++) {
            if (plan.branches[kind][branch]) {
                printf(" (%d %s)", plan.branches[kind][branch],
                       map->tower_kinds[kind].branch_names[branch]);
                bench->used[kind][branch] = true;
            }
        }
    }
    printf("\n");
}

static void report_unused_branches(Bench *bench) {
    const VillageLevel *map = village_level(bench->level);
    for (int kind = 0; kind < map->tower_kind_count; kind++) {
        for (int branch = 0; branch < BRANCH_COUNT; branch++) {
            if (!bench->used[kind][branch]) {
                printf("MISSED: %s is in no best plan\n",
                       map->tower_kinds[kind].branch_names[branch]);
                bench->missed = true;
            }
        }
    }
}

static void measure(Bench *bench) {
    const VillageLevel *map = village_level(bench->level);
    printf("%s: %d waves, %d lives, %d matches a row\n", bench->level->name, map->wave_count,
           map->lives, bench->matches);
    printf("  skill  builds     %% won  target  wave  lives  s a win  us/tick  towers by kind\n");
    report(bench, SKILL_IDLE, -1, 0, 0);
    report(bench, SKILL_EASY, -1, 0, 100);
    report(bench, SKILL_NORMAL, -1, bench->first ? 80 : 0, 100);
    report(bench, SKILL_HARD, -1, bench->third ? 50 : 0, 100);
    for (int kind = 0; kind < map->tower_kind_count; kind++) {
        for (Skill skill = bench->hard ? SKILL_EASY : SKILL_HARD; skill < SKILL_COUNT; skill += 3) {
            report(bench, skill, kind, 0, bench->hard ? 0 : 100);
        }
    }
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    Survey survey = survey_from_arguments(argc, argv, 100, &village_level_kind);
    Bench bench = {.matches = survey.matches};
    for (int i = 0; i < survey.levels.count; i++) {
        bench.level = survey.levels.items[i];
        bench.first = survey.built_in && i == 0;
        bench.third = survey.built_in && i == 2;
        bench.hard = survey.built_in && i >= 2;
        measure(&bench);
        report_best_plan(&bench);
    }
    if (survey.built_in && bench.level) {
        report_unused_branches(&bench);
    }
    level_list_free(&survey.levels);
    return bench.missed;
}
