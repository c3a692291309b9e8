/* Searches for a simple way to play that beats all-round play, and exits 1 if it finds one.
 *
 *     bench_strategies [MATCHES [ARENA]]
 *
 * A strategy is a set of tactics and a place to stay. Each plays a normal bot MATCHES (8) times on
 * each arena. The best few then play six times as many, since the best of a crowd was lucky too. */
#include <stdio.h>
#include <stdlib.h>

#include "shared/rules/random.h"
#include "tests/support/duel.h"
#include "tests/support/styles.h"
#include "tests/support/survey.h"

enum {
    DRAWN_STRATEGIES = 24,
    STRATEGY_CAPACITY = 80,
    FINALISTS = 6,
    FINAL_FACTOR = 6,
    BEATS_PERCENT = 55, /* of rounds: three standard errors above even, by default */
};

static const char *const tactic_names[] = {"dodge", "strike", "return", "shove", "throw",
                                           "call",  "gather", "gifts",  "dig"};

static const struct {
    const char *name;
    Vector (*haunt)(const Sight *sight);
} haunts[] = {{"roaming", NULL},
              {"beside the rival", haunt_rival},
              {"at the far wall", haunt_far_wall},
              {"running laps", haunt_laps},
              {"in the middle", haunt_middle},
              {"under a ledge", haunt_shelter},
              {"on the top ledge", haunt_top}};

typedef struct {
    unsigned tactics;
    int haunt;
    double percent; /* of rounds won */
} Strategy;

static int list_strategies(Strategy list[STRATEGY_CAPACITY]) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(tactic_names); i++) {
        list[count++] = (Strategy){.tactics = TACTICS_ALL & ~(1U << i)};
        list[count++] = (Strategy){.tactics = TACTIC_DODGE | 1U << i};
    }
    for (int i = 1; i < COUNT_OF(haunts); i++) {
        list[count++] = (Strategy){.tactics = TACTICS_ALL, .haunt = i};
        list[count++] = (Strategy){.tactics = TACTIC_DODGE, .haunt = i};
        list[count++] = (Strategy){.tactics = TACTIC_DODGE | TACTICS_SWING, .haunt = i};
    }
    for (uint32_t i = 0; i < DRAWN_STRATEGIES; i++) {
        unsigned tactics = (random_bits(0, 0, i) | random_bits(0, 1, i)) & TACTICS_ALL;
        list[count++] =
            (Strategy){.tactics = tactics | TACTIC_DODGE, .haunt = (int)(i % COUNT_OF(haunts))};
    }
    return count;
}

/* Returns how many are left. */
static int drop_repeats(Strategy *list, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bool repeat = false;
        for (int j = 0; j < kept; j++) {
            repeat |= list[j].tactics == list[i].tactics && list[j].haunt == list[i].haunt;
        }
        list[kept] = list[i];
        kept += !repeat;
    }
    return kept;
}

static void play(Strategy *strategy, const LevelList *arenas, int matches) {
    Duellist normal = {.skill = SKILL_NORMAL};
    Duellist player = {.skill = SKILL_NORMAL,
                       .style = style_only(strategy->tactics, haunts[strategy->haunt].haunt)};
    strategy->percent = 0;
    for (int i = 0; i < arenas->count; i++) {
        DuelTally tally = duel_series(&versus_mode, arenas->items[i], player, normal, matches);
        strategy->percent += duel_percent_of_rounds(&tally) / arenas->count;
    }
    printf("  %5.1f%% of rounds, %s:", strategy->percent, haunts[strategy->haunt].name);
    for (int i = 0; i < COUNT_OF(tactic_names); i++) {
        if (strategy->tactics & (1U << i)) {
            printf(" %s", tactic_names[i]);
        }
    }
    printf("\n");
}

static int best_first(const void *first, const void *second) {
    double a = ((const Strategy *)first)->percent;
    double b = ((const Strategy *)second)->percent;
    return (a < b) - (a > b);
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    Survey survey = survey_from_arguments(argc, argv, 8, &arena_level_kind);
    Strategy list[STRATEGY_CAPACITY];
    int count = drop_repeats(list, list_strategies(list));
    printf("%d strategies\n", count);
    for (int i = 0; i < count; i++) {
        play(&list[i], &survey.levels, survey.matches);
    }
    qsort(list, (size_t)count, sizeof *list, best_first);
    printf("The best, again\n");
    bool beaten = false;
    for (int i = 0; i < FINALISTS; i++) {
        play(&list[i], &survey.levels, FINAL_FACTOR * survey.matches);
        beaten |= list[i].percent > BEATS_PERCENT;
    }
    level_list_free(&survey.levels);
    return beaten;
}
