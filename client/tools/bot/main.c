/* caveman-bot: runs one bot or many, on a server or offline. */
#include "client/tools/bot/bot.h"
#include "client/tools/bot/contest.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/socket.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"

static int64_t deadline_from_now(const BotOptions *options) {
    int64_t limit_us = (int64_t)options->seconds * US_PER_SECOND;
    return limit_us > 0 ? platform_now_us() + limit_us : INT64_MAX;
}

/* The clock starts once all the bots are made, so the first has not timed out by then. Only those
 * with a packet or a tick due are woken. */
static void run_online(Bot *bots, int count, int64_t deadline) {
    Socket sockets[BOTS_MAX];
    bool readable[BOTS_MAX] = {false};
    int64_t start = platform_now_us();
    for (bool playing = true; playing && bot_may_go_on(deadline);) {
        int64_t now = platform_now_us() - start;
        int64_t wake = min_int64(now + BOT_LONGEST_WAIT_US, deadline - start);
        playing = false;
        for (int i = 0; i < count; i++) {
            Bot *bot = &bots[i];
            if (bot->game && (readable[i] || game_next_due(bot->game) <= now)) {
                bot_update(bot, platform_now_us() - start);
            }
            sockets[i] = native_network_socket(&bot->network, 0);
            wake = bot->game ? min_int64(wake, game_next_due(bot->game)) : wake;
            playing |= bot->game != NULL;
        }
        platform_wait_which(sockets, count, playing ? start + wake - platform_now_us() : 0,
                            readable);
    }
}

static ExitCode report(const Bot *bots, int count) {
    ExitCode code = EXIT_DONE;
    for (const Bot *bot = bots; bot < bots + count; bot++) {
        for (int i = 0; i < bot->record_count; i++) {
            record_print(&bot->records[i]);
            code = code == EXIT_DONE ? bot->records[i].exit_code : code;
        }
    }
    return code;
}

/* Each game would otherwise read the levels, and play them for the fingerprint, by itself. */
static bool share_levels(GameConfig *game, LevelList *levels, Error *error) {
    if (!level_list_add_built_in(levels, error)) {
        return false;
    }
    game->built_in = levels;
    if (game->kind != GAME_LOCAL || game->server.record_folder) { /* else nothing reads it */
        game->rules_fingerprint = mode_fingerprint(levels);
    }
    return true;
}

static ExitCode run_bots(const BotOptions *options) {
    Bot *bots = memory_alloc((size_t)options->count, sizeof *bots);
    Error error;
    int64_t deadline = deadline_from_now(options);
    int started = 0;
    while (started < options->count &&
           bot_start(&bots[started], options, started, deadline, &error)) {
        started++;
    }
    bool ran = started == options->count;
    if (ran && options->game.kind == GAME_LOCAL) {
        ran = bot_play_offline(bots, &error);
    } else if (ran) {
        run_online(bots, started, deadline_from_now(options));
    }
    for (int i = 0; i < started; i++) {
        bot_leave(&bots[i]);
    }
    ExitCode code = ran ? report(bots, started) : program_fail(&bot_program, EXIT_FAILED, &error);
    for (int i = 0; i < started; i++) {
        bot_free(&bots[i]);
    }
    free(bots);
    return code;
}

int main(int argc, char **argv) {
    BotOptions options;
    ExitCode code = EXIT_DONE;
    if (!bot_options_parse(argc, argv, &options, &code)) {
        return (int)code;
    }
    platform_catch_stop_signals();
    platform_raise_file_limit();

    Error error;
    LevelList levels = {0};
    bool loaded = share_levels(&options.game, &levels, &error);
    if (loaded && options.entrant_count == 0) {
        code = run_bots(&options);
    } else if (!loaded || !contest_run(&options, deadline_from_now(&options), &error)) {
        code = program_fail(&bot_program, EXIT_FAILED, &error);
    }
    level_list_free(&levels);
    return (int)code;
}
