#include "client/tools/bot/bot.h"

#include <stdio.h>

#include "shared/platform/files.h"

/* Neighbouring seeds must not give neighbouring bots the same brain. */
static uint32_t seed_for(const BotOptions *options, int index) {
    return options->seed ^ (uint32_t)(index + 1) * UINT32_C(0x9e3779b9);
}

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

static void seat_players(Bot *bot, int index, GameConfig *config) {
    const BotOptions *options = bot->options;
    bot->records[bot->record_count++] =
        record_new(options->name, options->count > 1 ? index + 1 : 0);
    config->clients[0] = (ClientConfig){.name = bot->records[0].name,
                                        .controller = bot->pilots[0] ? ask_own_pilot : NULL,
                                        .context = bot,
                                        .always_ready = true,
                                        .skill = options->skill,
                                        .bot_seed = seed_for(options, index)};
    if (config->kind == GAME_LOCAL && !options->alone) {
        bot->records[bot->record_count++] = record_new("Bot", 2);
        config->clients[1] = (ClientConfig){.name = bot->records[1].name,
                                            .controller = bot->pilots[1] ? ask_other_pilot : NULL,
                                            .context = bot,
                                            .always_ready = true,
                                            .skill = options->against,
                                            .bot_seed = seed_for(options, index + 1)};
    }
    config->client_count = bot->record_count;
}

bool bot_start(Bot *bot, const BotOptions *options, int index, int64_t deadline, Error *error) {
    *bot = (Bot){.options = options, .network = native_network_make()};
    GameConfig config = options->game;
    config.network = &bot->network.network;
    for (int i = 0; i < SEAT_COUNT; i++) {
        const char *command = options->commands[i];
        bot->pilots[i] =
            command ? pilot_start(command, config.kind == GAME_LOCAL, deadline, error) : NULL;
        if (command && !bot->pilots[i]) {
            bot_free(bot);
            return false;
        }
    }
    seat_players(bot, index, &config);
    char ticket_file[PATH_SIZE];
    if (config.ticket_file && index > 0) {
        snprintf(ticket_file, sizeof ticket_file, "%s.%d", config.ticket_file, index + 1);
        config.ticket_file = ticket_file;
    }
    bot->game = game_open(&config, 0, error);
    if (!bot->game) {
        bot_free(bot);
    }
    return bot->game;
}

static void complain(const Bot *bot, int client, const char *problem) {
    Error error;
    bool several = bot->options->count > 1 || bot->pilots[1];
    error_format(&error, "%s%s%s", several ? bot->records[client].name : "", several ? ": " : "",
                 problem);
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

void bot_update(Bot *bot, int64_t now) {
    game_update(bot->game, now);
    Error warning;
    while (game_take_warning(bot->game, &warning)) {
        complain(bot, 0, warning.text);
    }
    bool done = bot->options->matches > 0;
    for (int i = 0; i < bot->record_count; i++) {
        record_follow(&bot->records[i], game_session(bot->game, i), now);
        done &= bot->records[i].result_count >= bot->options->matches;
    }
    const Session *session = game_session(bot->game, 0);
    if (bot->records[0].error) {
        complain(bot, 0, session_message(session));
    }
    bool failed = false;
    for (int i = 0; i < bot->record_count; i++) {
        if (done) {
            show_last_world(bot, i, now);
        } else {
            failed |= note_failure(bot, i);
        }
    }
    if (done || failed || session_has_ended(session)) {
        bot_leave(bot);
    }
}

void bot_leave(Bot *bot) {
    for (int i = 0; bot->game && i < bot->record_count; i++) {
        if (bot->pilots[i] && !pilot_finish(bot->pilots[i])) {
            note_failure(bot, i);
        }
    }
    game_close(bot->game);
    bot->game = NULL;
}

void bot_free(Bot *bot) {
    bot_leave(bot);
    for (int i = 0; i < SEAT_COUNT; i++) {
        pilot_stop(bot->pilots[i]);
    }
    for (int i = 0; i < bot->record_count; i++) {
        record_free(&bot->records[i]);
    }
}
