/* Measures how true a player's view is against the best bot, and how large the snapshots are
 * between normal bots, on each link and built-in arena. All in invented time. Exits 1 if a target
 * is missed.
 *
 *     bench_fairness [MATCHES [ARENA]] */
#include "shared/base/numbers.h"
#include "tests/support/fairness.h"
#include "tests/support/survey.h"

enum {
    ENET_HEADER_BYTES = 10, /* of a datagram that holds one unsequenced packet */
};

static double mean_datagram(const Level *arena, LinkConditions link, int matches) {
    int64_t packets = 0;
    int64_t bytes = 0;
    for (uint32_t seed = 1; seed <= (uint32_t)matches; seed++) {
        ServerOptions options = rig_options(seed);
        options.level = arena->name;
        option_set(&options.values, &rounds_option, NO_SEAT, ROUNDS_DEFAULT);
        Rig *rig = rig_new(options);
        GuestConfig bot = {.link = link, .hands = HANDS_BOT, .skill = SKILL_NORMAL};
        rig_start_match(rig, bot, bot);
        RIG_AWAIT(rig, 600, rig->notices[NOTICE_MATCH_END] > 0);
        packets += rig->packets_sent;
        bytes += rig->bytes_sent;
        rig_free(rig);
    }
    return (double)bytes / (double)packets + ENET_HEADER_BYTES;
}

static Fairness play(const char *title, const Level *arena, LinkConditions link, int matches) {
    Fairness fairness = {0};
    for (uint32_t seed = 1; seed <= (uint32_t)matches; seed++) {
        fairness_play(&fairness, seed, (GuestConfig){.link = link}, SKILL_HIGHEST, arena);
    }
    fairness_print(&fairness, title);
    return fairness;
}

static void measure(const Level *arena, int matches, bool *missed) {
    printf("%s\n", arena->name);
    int few = max_int(matches / 50, 1);
    survey_report(missed, "2 ms: mean snapshot, bytes", mean_datagram(arena, clean_link, few), 0,
                  34);
    survey_report(missed, "150 ms: mean snapshot, bytes", mean_datagram(arena, poor_link, few), 0,
                  48);
    Fairness poor = play("  150 ms", arena, poor_link, matches);
    Fairness awful = play("  300 ms", arena, awful_link, matches);
    survey_report(missed, "150 ms: % of hits unseen", 100.0 * poor.unseen_hits / poor.hits, 0, 0.5);
    survey_report(missed, "300 ms: % of hits unseen", 100.0 * awful.unseen_hits / awful.hits, 0, 2);
    survey_report(missed, "150 ms: % of struck rocks seen 27 ticks ahead",
                  fairness_seen_percent(&poor), 99, 100);
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    Survey survey = survey_from_arguments(argc, argv, 200, &arena_level_kind);
    bool missed = false;
    for (int i = 0; i < survey.levels.count; i++) {
        measure(survey.levels.items[i], survey.matches, &missed);
    }
    level_list_free(&survey.levels);
    return missed;
}
