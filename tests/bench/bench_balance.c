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

static const Duellist normal = {.skill = SKILL_NORMAL};

typedef struct {
    const Level *level;
    int matches;
    bool missed;
} Bench;

static void report(Bench *bench, const char *what, double value, double low, double high) {
    survey_report(&bench->missed, what, value, low, high);
}

static void report_wins(Bench *bench, const char *what, Duellist first, Duellist second, double low,
                        double high) {
    DuelTally tally = duel_series(&versus_mode, bench->level, first, second, bench->matches);
    report(bench, what, duel_percent_won(&tally), low, high);
}

static void report_steps(Bench *bench) {
    for (Skill skill = SKILL_LOWEST + 1; skill <= SKILL_HIGHEST; skill++) {
        DuelTally tally = duel_series(&versus_mode, bench->level, (Duellist){.skill = skill},
                                      (Duellist){.skill = skill - 1}, bench->matches);
        char line[64];
        snprintf(line, sizeof line, "step %d against %d: %% of rounds won", skill, skill - 1);
        report(bench, line, duel_percent_of_rounds(&tally), 58, 75);
    }
    Duellist lowest = {.skill = SKILL_LOWEST};
    report_wins(bench, "the manual's bot, 500 ms late, against step 1: % won",
                (Duellist){.script = SCRIPT_EXAMPLE, .delay_ms = 500}, lowest, 60, 100);
    report_wins(bench, "  if it also misses the worlds meanwhile",
                (Duellist){.script = SCRIPT_EXAMPLE_SLOW, .delay_ms = 500}, lowest, 60, 100);
}

static void report_match_me(Bench *bench) {
    static const int32_t reactions_ms[] = {200, 350, 600};
    for (int i = 0; i < COUNT_OF(reactions_ms); i++) {
        Duellist person = {.script = SCRIPT_PERSON, .delay_ms = reactions_ms[i]};
        double step = 0;
        DuelTally tally = duel_match_me(bench->level, person, bench->matches, &step);
        char line[80];
        snprintf(line, sizeof line, "%d ms against Match me (at step %.1f): %% of rounds won",
                 reactions_ms[i], step);
        report(bench, line, duel_percent_of_rounds(&tally), 35, 65);
    }
}

static void report_one_sided(Bench *bench) {
    const struct {
        const char *name;
        Style style;
        double most;
    } rows[] = {
        {"never attacking", {TACTICS_ATTACK, NULL}, 24.9},
        {"only swinging", style_only(TACTICS_SWING, NULL), 39.9},
        {"only swinging and dodging", style_only(TACTIC_DODGE | TACTICS_SWING, NULL), 39.9},
        {"only staying beside the rival", style_only(TACTIC_DODGE | TACTIC_SHOVE, haunt_rival),
         39.9},
        {"only sheltering", style_only(TACTIC_DODGE, haunt_shelter), 39.9},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        char line[80];
        snprintf(line, sizeof line, "%s, against its equal: %% won", rows[i].name);
        report_wins(bench, line, (Duellist){.skill = SKILL_NORMAL, .style = rows[i].style}, normal,
                    0, rows[i].most);
    }
    report_wins(bench, "charging and mashing C, against normal: % won",
                (Duellist){.script = SCRIPT_MASHER}, normal, 0, 39.9);
}

static void report_equals(Bench *bench) {
    clock_t start = clock();
    DuelTally tally = duel_series(&versus_mode, bench->level, normal, normal, 5 * bench->matches);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    report(bench, "normal bots: % of lost hearts that the rival caused",
           duel_percent_by_rival(&tally), 40, 60);
    report(bench, "  % of decided matches won by seat 0",
           100.0 * tally.wins[0] / (tally.wins[0] + tally.wins[1]), 45, 55);
    report(bench, "  median round, s", duel_round_seconds(&tally, 50), 25, 50);
    report(bench, "  longest round, s", duel_round_seconds(&tally, 100), 0, 90);
    static const struct {
        EventKind kind;
        const char *name;
    } counted[] = {{EVENT_HIT, "hits"},     {EVENT_STRIKE, "strikes"}, {EVENT_MISS, "misses"},
                   {EVENT_SHOVE, "shoves"}, {EVENT_GIFT, "gifts"},     {EVENT_EAT_FRUIT, "fruit"},
                   {EVENT_DAZE, "dazes"},   {EVENT_CALL, "calls"},     {EVENT_DIG, "digs"}};
    printf("    a round has");
    for (int i = 0; i < COUNT_OF(counted); i++) {
        printf("%s %.1f %s", i ? "," : "", (double)tally.events[counted[i].kind] / tally.rounds,
               counted[i].name);
    }
    printf("\n    %.1f of the strikes are returns, and the longest rally is %d\n",
           (double)tally.returns / tally.rounds, tally.longest_rally);
    printf("    a tick with both bots' thinking takes %.1f us\n",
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
    const Duellist pairs[] = {{.skill = SKILL_EASY}, normal, {.skill = SKILL_HARD}};
    printf("  Survival, mean wave reached by a pair:");
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        DuelTally tally = duel_series(&survival_mode, bench->level, pairs[i], pairs[i],
                                      max_int(bench->matches / 20, 1));
        printf(" %s %.1f", skill_name(pairs[i].skill), (double)tally.waves / tally.matches);
    }
    printf("\n");
}

static void measure(Bench *bench) {
    printf("%s, %d matches a row and %d between equals\n", bench->level->name, bench->matches,
           5 * bench->matches);
    report_equals(bench);
    report_one_sided(bench);
    report_steps(bench);
    report_match_me(bench);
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
