#include "client/tools/bot/bot.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/files.h"
#include "shared/platform/system.h"

static Input ask_pilot(const Bot *bot, int client, const View *view) {
    EventList events = {0};
    if (bot->game) {
        session_take_confirmed_events(game_session(bot->game, client), &events);
    }
    return pilot_control(bot->pilots[client], view, &events);
}

static Input ask_own_pilot(void *bot, const View *view) {
    return ask_pilot(bot, 0, view);
}

static Input ask_other_pilot(void *bot, const View *view) {
    return ask_pilot(bot, 1, view);
}

static void seat_players(Bot *bot, GameConfig *config) {
    const BotOptions *options = bot->options;
    Controller *const controllers[SEAT_COUNT] = {ask_own_pilot, ask_other_pilot};
    config->client_count = bot->record_count;
    for (int i = 0; i < bot->record_count; i++) {
        config->clients[i] = (ClientConfig){.name = bot->records[i].name,
                                            .controller = bot->pilots[i] ? controllers[i] : NULL,
                                            .context = bot,
                                            .always_ready = true,
                                            .skill = i == 0 ? options->skill : options->against,
                                            .bot_seed = brain_seed(options->seed, bot->index + i)};
    }
}

/* A new game takes up the series where the last one left it. */
static void skip_matches(GameConfig *config, int played) {
    const LevelList *levels = config->built_in;
    config->server.seed += (uint32_t)played;
    for (int i = 0, seen = 0; played > 0 && seen <= played; i = (i + 1) % levels->count) {
        if (levels->items[i]->kind == config->server.mode->level_kind) {
            config->server.first_level_name = levels->items[i]->name;
            seen++;
        }
    }
}

/* Starts its programs too. */
static bool open_game(Bot *bot, Error *error) {
    const BotOptions *options = bot->options;
    GameConfig config = options->game;
    config.network = &bot->network.network;
    PilotRules rules = {.lockstep = config.kind == GAME_LOCAL,
                        .deadline = bot->deadline,
                        .every = options->every,
                        .move_ms = options->move_ms,
                        .contest = options->entrant_count > 0};
    bot->orphans = rules.contest ? orphans_adopt() : NULL;
    for (int i = 0; i < SEAT_COUNT; i++) {
        const char *command = options->commands[i];
        bot->pilots[i] = command ? pilot_start(command, rules, error) : NULL;
        if (command && !bot->pilots[i]) {
            return false;
        }
    }
    seat_players(bot, &config);
    skip_matches(&config, bot->records[0].result_count);
    char ticket_file[PATH_SIZE];
    if (config.ticket_file && bot->index > 0) {
        snprintf(ticket_file, sizeof ticket_file, "%s.%d", config.ticket_file, bot->index + 1);
        config.ticket_file = ticket_file;
    }
    bot->game = game_open(&config, 0, error);
    return bot->game;
}

static void close_game(Bot *bot) {
    game_close(bot->game);
    bot->game = NULL;
}

static void stop_programs(Bot *bot) {
    for (int i = 0; i < SEAT_COUNT; i++) {
        pilot_stop(bot->pilots[i]);
        bot->pilots[i] = NULL;
    }
    orphans_end(bot->orphans);
    bot->orphans = NULL;
}

bool bot_start(Bot *bot, const BotOptions *options, int index, int64_t deadline, Error *error) {
    *bot = (Bot){
        .options = options, .index = index, .deadline = deadline, .network = native_network_make()};
    bot->records[bot->record_count++] =
        record_new(options->name, options->count > 1 ? index + 1 : 0);
    if (options->game.kind == GAME_LOCAL && !options->alone) {
        bot->records[bot->record_count++] = record_new("Bot", 2);
    }
    if (!open_game(bot, error)) {
        bot_free(bot);
        return false;
    }
    return true;
}

static void complain(const Bot *bot, int client, const char *problem) {
    const BotOptions *options = bot->options;
    const char *who =
        options->entrant_count ? options->commands[client] : bot->records[client].name;
    bool several = options->count > 1 || bot->pilots[1];
    Error error;
    error_format(&error, "%.120s%s%s", several ? who : "", several ? ": " : "", problem);
    program_warn(&bot_program, &error);
}

/* Returns whether that client's program has failed. */
static bool note_failure(Bot *bot, int client) {
    BotRecord *record = &bot->records[client];
    const Error *failure = bot->pilots[client] ? pilot_failure(bot->pilots[client]) : NULL;
    if (failure && !record->error) {
        complain(bot, client, failure->text);
        record->error = "program";
        record->exit_code = EXIT_FAILED;
    }
    return failure;
}

/* A result can arrive before the session's next tick, when the program has yet to see the end. */
static void show_last_world(const Bot *bot, int client, int64_t now) {
    View view;
    if (bot->pilots[client] && bot->options->game.kind == GAME_LOCAL &&
        session_view(game_session(bot->game, client), now, &view)) {
        view.current = view.confirmed;
        ask_pilot(bot, client, &view);
    }
}

static bool forfeits(const Bot *bot, int client) {
    return bot->pilots[client] && pilot_forfeits(bot->pilots[client]);
}

/* The rules decide, as if those who forfeit had left their seats. Partners go out together. */
static void record_forfeit(Bot *bot, const View *view) {
    const Mode *mode = view->mode;
    Input inputs[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        inputs[seat] = forfeits(bot, seat) || mode->cooperative ? INPUT_ABSENT : 0;
        if (forfeits(bot, seat)) {
            Error problem;
            error_format(&problem, "forfeits the match: %s",
                         pilot_failure(bot->pilots[seat])->text);
            complain(bot, seat, problem.text);
        }
    }
    void *world = memory_alloc(1, fields_size(mode->fields));
    memcpy(world, view->current, fields_size(mode->fields));
    for (EventList events; mode->status(world).phase != PHASE_MATCH_OVER;) {
        mode->step(world, view->level, inputs, &events);
    }
    MatchResult result =
        report_result(mode, view->level->name, world, bot->records[0].name, bot->records[1].name);
    free(world);
    for (int i = 0; i < bot->record_count; i++) {
        record_add_result(&bot->records[i], &result);
    }
}

static bool is_in_match(const View *view) {
    Phase phase = view->mode->status(view->current).phase;
    return phase != PHASE_LOBBY && phase != PHASE_MATCH_OVER;
}

/* The fewest that any of its seats has a result of. */
static int matches_played(const Bot *bot) {
    return min_int(bot->records[0].result_count, bot->records[bot->record_count - 1].result_count);
}

static bool has_matches_left(const Bot *bot) {
    return bot->options->matches == 0 || matches_played(bot) < bot->options->matches;
}

/* A client gets ready by itself only when it has a partner. */
static void start_again_alone(Session *session) {
    const RoomState *room = session_room(session);
    if (room && room->stage != STAGE_MATCH && !room->seats[0].ready &&
        !session_is_requesting(session)) {
        session_request(session, REQUEST_START_ALONE, 1);
    }
}

void bot_update(Bot *bot, int64_t now) {
    game_update(bot->game, now);
    Error warning;
    while (game_take_warning(bot->game, &warning)) {
        complain(bot, 0, warning.text);
    }
    int played = matches_played(bot);
    for (int i = 0; i < bot->record_count; i++) {
        record_follow(&bot->records[i], game_session(bot->game, i), now);
    }
    const Session *session = game_session(bot->game, 0);
    if (bot->records[0].error) {
        complain(bot, 0, session_ending(session)->text);
    }
    /* In a contest each match has a game of its own, so that no program's fault outlasts it. */
    bool done =
        !has_matches_left(bot) || (bot->options->entrant_count > 0 && matches_played(bot) > played);
    bool failed = false;
    for (int i = 0; i < bot->record_count; i++) {
        if (done) {
            show_last_world(bot, i, now);
        } else if (!forfeits(bot, i)) {
            failed |= note_failure(bot, i);
        }
    }
    View view;
    if (done || failed || session_has_ended(session)) {
        bot_leave(bot);
    } else if ((forfeits(bot, 0) || forfeits(bot, 1)) && game_view(bot->game, &view) &&
               is_in_match(&view)) {
        record_forfeit(bot, &view);
        close_game(bot);
    } else if (bot->options->alone) {
        start_again_alone(game_session(bot->game, 0));
    }
}

bool bot_may_go_on(int64_t deadline) {
    return !platform_stop_requested() && platform_now_us() < deadline;
}

bool bot_play_offline(Bot *bot, Error *error) {
    for (;;) {
        int played = matches_played(bot);
        /* The clock is invented: it jumps to whenever the game is next due. */
        for (int64_t now = 0; bot->game && bot_may_go_on(bot->deadline);) {
            now = clamp_int64(game_next_due(bot->game), now + 1, now + BOT_LONGEST_WAIT_US);
            bot_update(bot, now);
        }
        if (!bot_may_go_on(bot->deadline) || !has_matches_left(bot) ||
            matches_played(bot) == played || bot->records[0].error || bot->records[1].error) {
            return true;
        }
        stop_programs(bot);
        if (!open_game(bot, error)) {
            return false;
        }
    }
}

void bot_leave(Bot *bot) {
    for (int i = 0; bot->game && i < bot->record_count; i++) {
        if (bot->pilots[i] && !pilot_finish(bot->pilots[i])) {
            note_failure(bot, i);
        }
    }
    close_game(bot);
}

void bot_free(Bot *bot) {
    bot_leave(bot);
    stop_programs(bot);
    for (int i = 0; i < bot->record_count; i++) {
        record_free(&bot->records[i]);
    }
}
