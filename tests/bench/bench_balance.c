/* Measures the game's balance on each built-in arena, and exits 1 if a target is missed.
 *
 *     bench_balance [MATCHES [ARENA]]
 *
 * MATCHES (200) is for each row. Equal bots play five times as many, as their target is narrow. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "shared/modes/arena/caveman.h"
#include "tests/support/duel.h"
#include "tests/support/styles.h"
#include "tests/support/survey.h"

static const Duellist idle = {.skill = SKILL_IDLE};
static const Duellist easy = {.skill = SKILL_EASY};
static const Duellist normal = {.skill = SKILL_NORMAL};
static const Duellist hard = {.skill = SKILL_HARD};

typedef struct {
    const Level *level;
    int matches;
    bool missed;
} Bench;

static void report(Bench *bench, const char *what, double value, double low, double high) {
    bool met = value >= low && value <= high;
    printf("  %-52s %6.1f   (%g to %g)%s\n", what, value, low, high, met ? "" : "  MISSED");
    bench->missed |= !met;
}

static void report_wins(Bench *bench, const char *what, Duellist first, Duellist second, double low,
                        double high) {
    DuelTally tally = duel_series(&versus_mode, bench->level, first, second, bench->matches);
    report(bench, what, 100.0 * tally.wins[0] / tally.matches, low, high);
}

static void report_equals(Bench *bench) {
    clock_t start = clock();
    DuelTally tally = duel_series(&versus_mode, bench->level, normal, normal, 5 * bench->matches);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    report(bench, "normal bots: % of decided matches won by seat 0",
           100.0 * tally.wins[0] / (tally.wins[0] + tally.wins[1]), 45, 55);
    report(bench, "  median round, s", duel_round_seconds(&tally, 50), 25, 60);
    report(bench, "  longest round, s", duel_round_seconds(&tally, 100), 0, 90);
    static const struct {
        EventKind kind;
        const char *name;
    } counted[] = {{EVENT_HIT, "hits"},       {EVENT_NEAR_MISS, "near misses"},
                   {EVENT_JUMP, "jumps"},     {EVENT_EAT_FRUIT, "fruit"},
                   {EVENT_THROW, "throws"},   {EVENT_DAZE, "dazes"},
                   {EVENT_BIRD_HIT, "birds"}, {EVENT_CALL, "calls"},
                   {EVENT_DIG, "digs"},       {EVENT_ERUPTION, "eruptions"}};
    printf("    a round has");
    for (int i = 0; i < COUNT_OF(counted); i++) {
        printf("%s %.1f %s", i ? "," : "", (double)tally.events[counted[i].kind] / tally.rounds,
               counted[i].name);
    }
    printf("\n    a tick with both bots' thinking takes %.1f us\n",
           seconds * 1e6 / (double)tally.ticks);
}

/* Tries a place every 8 pixels along the ground and each ledge, and reports the safest. */
static void report_campers(Bench *bench, const char *what, Input held) {
    const ArenaLevel *arena = arena_level(bench->level);
    int rounds = bench->matches;
    int fewest = rounds + 1;
    Vector safest = {0, 0};
    for (int i = -1; i < (held ? 0 : arena->ledge_count); i++) {
        Ledge floor = i < 0 ? (Ledge){.y = ARENA_GROUND, .width = SCREEN_WIDTH} : arena->ledges[i];
        for (int32_t x = floor.x; x <= floor.x + floor.width; x += 8) {
            Vector at = {clamp_int(x * SUBPIXELS, CAVEMAN_MIN_X, CAVEMAN_MAX_X),
                         floor.y * SUBPIXELS};
            if (held && !patches_contain(&arena->soft, at)) {
                continue;
            }
            int out = duel_count_campers_out(bench->level, at, held, rounds);
            if (out < fewest) {
                fewest = out;
                safest = at;
            }
        }
    }
    char line[96];
    snprintf(line, sizeof line, "%s at best (%d, %d): %% out in 45 s", what, safest.x / SUBPIXELS,
             safest.y / SUBPIXELS);
    report(bench, line, 100.0 * fewest / rounds, 90, 100);
}

static void report_survival(const Bench *bench) {
    const Duellist pairs[] = {easy, normal, hard};
    printf("  Survival, mean wave reached by a pair:");
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        DuelTally tally = duel_series(&survival_mode, bench->level, pairs[i], pairs[i],
                                      max_int(bench->matches / 10, 1));
        printf(" %s %.1f", skill_name(pairs[i].skill), (double)tally.waves / tally.matches);
    }
    printf("\n");
}

static void measure(Bench *bench) {
    printf("%s, %d matches a row and %d between equals\n", bench->level->name, bench->matches,
           5 * bench->matches);
    report_wins(bench, "hard against normal: % won", hard, normal, 75, 100);
    report_wins(bench, "normal against easy: % won", normal, easy, 75, 100);
    report_wins(bench, "easy against idle: % won", easy, idle, 75, 100);
    report_equals(bench);
    report_wins(bench, "only dodging against normal: % won",
                (Duellist){.skill = SKILL_NORMAL, .style = style_only(TACTIC_DODGE, NULL)}, normal,
                0, 39.9);
    report_wins(bench, "only sheltering against normal: % won",
                (Duellist){.skill = SKILL_NORMAL, .style = style_only(TACTIC_DODGE, haunt_shelter)},
                normal, 0, 39.9);
    report_campers(bench, "standing still", 0);
    report_campers(bench, "only digging", INPUT_DOWN);
    report_survival(bench);
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    Survey survey = survey_from_arguments(argc, argv, 200, &arena_level_kind);
    Bench bench = {.matches = survey.matches};
    for (int i = 0; i < survey.levels.count; i++) {
        bench.level = survey.levels.items[i];
        measure(&bench);
    }
    level_list_free(&survey.levels);
    return bench.missed;
}
