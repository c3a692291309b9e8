#include "client/tools/bot/contest.h"

#include <string.h>

#include "client/tools/bot/bot.h"
#include "shared/base/json.h"
#include "shared/base/memory.h"

typedef struct {
    int entrant;
    int wins, draws, losses;
} Standing;

/* If both forfeit, both lose. */
static void count_result(Standing *standing, int seat, const MatchStatus *status) {
    if (status->winner == seat) {
        standing->wins++;
    } else if (status->winner == NO_SEAT && !status->forfeit) {
        standing->draws++;
    } else {
        standing->losses++;
    }
}

/* Every pair plays the same seeds and levels, so none has better luck. */
static bool play_pair(const BotOptions *contest, Standing *pair[SEAT_COUNT], int64_t deadline,
                      Error *error) {
    BotOptions options = *contest;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        options.commands[seat] = contest->entrants[pair[seat]->entrant];
    }
    Bot bot;
    if (!bot_start(&bot, &options, 0, deadline, error)) {
        return false;
    }
    bool played = bot_play_offline(&bot, error);
    for (int i = 0; i < bot.records[0].result_count; i++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            count_result(pair[seat], seat, &bot.records[0].results[i].status);
        }
    }
    bot_free(&bot);
    return played;
}

/* A draw is worth half a win. Equals stay in the order in which they were given. */
static int best_first(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    int lead = 2 * (b->wins - a->wins) + b->draws - a->draws;
    return lead ? lead : a->entrant - b->entrant;
}

/* A command is any bytes, and JSON only UTF-8. */
static json_t *command_json(const char *command) {
    json_t *text = json_string(command);
    if (!text) {
        size_t size = strlen(command) + 1;
        char *defused = memory_alloc(size, 1);
        text_defuse(defused, size, command);
        text = json_string(defused);
        free(defused);
    }
    return text;
}

bool contest_run(const BotOptions *options, int64_t deadline, Error *error) {
    int count = options->entrant_count;
    Standing standings[ENTRANTS_MAX];
    for (int i = 0; i < count; i++) {
        standings[i] = (Standing){.entrant = i};
    }
    for (int first = 0; first < count; first++) {
        for (int second = 0; second < count && bot_may_go_on(deadline); second++) {
            Standing *pair[SEAT_COUNT] = {&standings[first], &standings[second]};
            if (first != second && !play_pair(options, pair, deadline, error)) {
                return false;
            }
        }
    }
    qsort(standings, (size_t)count, sizeof *standings, best_first);
    for (const Standing *standing = standings; standing < standings + count; standing++) {
        json_print_line(json_pack(
            "{so si si si}", "command", command_json(options->entrants[standing->entrant]), "wins",
            standing->wins, "draws", standing->draws, "losses", standing->losses));
    }
    return true;
}
