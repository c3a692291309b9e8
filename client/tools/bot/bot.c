#include "client/tools/bot/bot.h"

#include <stdio.h>

#include "shared/platform/files.h"

/* Neighbouring seeds must not give neighbouring bots the same brain. */
static uint32_t seed_for(const BotOptions *options, int index) {
    return options->seed ^ (uint32_t)(index + 1) * UINT32_C(0x9e3779b9);
}

static Input ask_pilot(void *context, const View *view) {
    const Bot *bot = context;
    EventList events = {0};
    if (bot->game) {
        session_take_confirmed_events(game_session(bot->game, 0), &events);
    }
    return pilot_control(bot->pilot, view, &events);
}

static void seat_players(Bot *bot, int index, GameConfig *config) {
    const BotOptions *options = bot->options;
    bot->records[bot->record_count++] =
        record_new(options->name, options->count > 1 ? index + 1 : 0);
    config->clients[0] = (ClientConfig){.name = bot->records[0].name,
                                        .controller = bot->pilot ? ask_pilot : NULL,
                                        .context = bot,
                                        .always_ready = true,
                                        .skill = options->skill,
                                        .bot_seed = seed_for(options, index)};
    if (config->kind == GAME_LOCAL) {
        bot->records[bot->record_count++] = record_new("Bot", 2);
        config->clients[1] = (ClientConfig){.name = bot->records[1].name,
                                            .skill = options->against,
                                            .bot_seed = seed_for(options, index + 1)};
    }
    config->client_count = bot->record_count;
}

bool bot_start(Bot *bot, const BotOptions *options, int index, int64_t deadline, Error *error) {
    *bot = (Bot){.options = options, .network = native_network_make()};
    GameConfig config = options->game;
    config.network = &bot->network.network;
    if (options->command) {
        bot->pilot = pilot_start(options->command, config.kind == GAME_LOCAL, deadline, error);
        if (!bot->pilot) {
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

static void complain(const Bot *bot, const char *problem) {
    Error error;
    bool several = bot->options->count > 1;
    error_format(&error, "%s%s%s", several ? bot->records[0].name : "", several ? ": " : "",
                 problem);
    program_warn(&bot_program, &error);
}

/* A result can arrive before the session's next tick, when the program has yet to see the end. */
static void show_last_world(Bot *bot) {
    View view;
    if (bot->pilot && bot->options->game.kind == GAME_LOCAL && game_view(bot->game, &view)) {
        view.current = view.confirmed;
        ask_pilot(bot, &view);
    }
}

void bot_update(Bot *bot, int64_t now) {
    game_update(bot->game, now);
    Error warning;
    while (game_take_warning(bot->game, &warning)) {
        complain(bot, warning.text);
    }
    bool done = bot->options->matches > 0;
    for (int i = 0; i < bot->record_count; i++) {
        record_follow(&bot->records[i], game_session(bot->game, i), now);
        done &= bot->records[i].result_count >= bot->options->matches;
    }
    BotRecord *own = &bot->records[0];
    const Session *session = game_session(bot->game, 0);
    const Error *failure = bot->pilot ? pilot_failure(bot->pilot) : NULL;
    if (own->error) {
        complain(bot, session_message(session));
    } else if (failure && !done) {
        complain(bot, failure->text);
        own->error = "program";
        own->exit_code = EXIT_FAILED;
    }
    if (done) {
        show_last_world(bot);
    }
    if (done || failure || session_has_ended(session)) {
        bot_leave(bot);
    }
}

void bot_leave(Bot *bot) {
    game_close(bot->game);
    bot->game = NULL;
}

void bot_free(Bot *bot) {
    bot_leave(bot);
    pilot_stop(bot->pilot);
    for (int i = 0; i < bot->record_count; i++) {
        record_free(&bot->records[i]);
    }
}
