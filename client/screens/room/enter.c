#include "client/screens/room/enter.h"

#include <string.h>

#include "client/connect/hosted_folder.h"
#include "client/screens/prompts/text_entry.h"
#include "client/screens/room/connecting.h"
#include "client/screens/room/orders.h"
#include "client/screens/room/remember.h"
#include "client/store/saved_replays.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/log.h"
#include "shared/platform/time.h"
#include "shared/rules/look.h"

enum {
    /* A page has just come from its server, so it is there; but a cold browser can be very slow. */
    PAGE_JOIN_SECONDS = 20
};

/* The keys are read even under a menu, so that presses made there do not pile up. */
static Input read_buttons(void *owner, const View *view) {
    Person *person = owner;
    Input buttons = controls_take(&person->input->controls, person->player);
    return person->input->playing ? orders_buttons(&person->order, view, buttons) : 0;
}

static bool open_game(ScreenContext *context, GameConfig config, int people, Error *error) {
    CurrentGame *current = context->current;
    *current = (CurrentGame){.network = current->network,
                             .kind = config.kind,
                             .people_count = people,
                             .depth = context->stack->depth};
    for (int player = 0; player < people; player++) {
        current->people[player] = (Person){.input = context->input, .player = player};
        text_format(current->names[player], NAME_SIZE, "%s",
                    preferences_name(context->preferences, player));
        config.clients[player] =
            (ClientConfig){.name = preferences_name(context->preferences, player),
                           .controller = read_buttons,
                           .context = &current->people[player]};
    }
    if (config.kind != GAME_LOCAL && !preferences_has_own_name(context->preferences)) {
        config.clients[0].name = ""; /* the server names each seat, so two strangers differ */
    }
    char replays[PATH_SIZE], tickets[PATH_SIZE];
    Error warning;
    if (saved_replays_folder(replays, &warning) && files_data_path(tickets, "tickets", &warning)) {
        config.replay_folder = replays;
        config.ticket_folder = config.kind == GAME_JOIN ? tickets : NULL;
    } else {
        notify_warning(context->notifier, &warning);
    }
    current->reconnect_us = (int64_t)config.reconnect_seconds * US_PER_SECOND;
    config.network = current->network;
    config.join_seconds = context->page.is_page ? PAGE_JOIN_SECONDS : 0;
    config.no_predict = context->preferences->no_predict;
    current->game = game_open(&config, context->now, error);
    if (!current->game) {
        return false;
    }
    context->input->controls.two_players = people == SEAT_COUNT;
    connecting_screen_open(context);
    return true;
}

bool enter_local_game(ScreenContext *context, const LocalSetup *game, Error *error) {
    GameConfig config = game_config_default(GAME_LOCAL);
    config.server = game->server ? *game->server : context->preferences->server;
    config.server.mode = game->mode;
    config.server.mode_fixed |= game->party != PARTY_NONE;
    const Settings *settings = &context->preferences->settings;
    config.server.level = game->level ? game->level : config.server.level;
    /* A seeded command gives one match. */
    if (!game->server && (!game->skip_lobby || !config.server.seed_given)) {
        recall_choices(&settings->last, &config.server, SEAT_COUNT);
    }
    if (game->saved) {
        config.server.values = game->saved->setup.values;
        config.server.first_level = game->saved->level;
        config.server.saved_state = game->saved->state;
    }
    int people = game->partner == PARTNER_FRIEND ? SEAT_COUNT : 1;
    for (int seat = 0; seat < people; seat++) {
        if (settings->looks[seat] != NO_LOOK) {
            option_set(&config.server.values, &look_option, seat, settings->looks[seat]);
        }
    }
    config.skip_lobby = game->skip_lobby;
    config.client_count = game->partner == PARTNER_NONE ? 1 : SEAT_COUNT;
    char name[NAME_SIZE];
    bot_name(name, game->bot);
    config.clients[1] = (ClientConfig){.name = name,
                                       .skill = game->bot.skill,
                                       .bot_seed = config.server.seed_given ? config.server.seed
                                                                            : bot_random_seed()};
    if (!open_game(context, config, people, error)) {
        return false;
    }
    context->current->has_bot = game->partner == PARTNER_BOT;
    context->current->bot_skill = game->bot.skill;
    context->current->bot_matches = context->current->has_bot && game->bot.matches;
    if (game->party != PARTY_NONE) {
        context->current->party = local_party_start(game->party, settings, bot_random_seed());
    }
    return true;
}

bool enter_saved_game(ScreenContext *context, const SavedGame *saved, Error *error) {
    Partner company = saved->setup.has_bot ? PARTNER_BOT : PARTNER_NONE;
    LocalSetup game = {.partner = saved->setup.people == SEAT_COUNT ? PARTNER_FRIEND : company,
                       .mode = saved->mode,
                       .bot.skill = saved->setup.skill,
                       .skip_lobby = true,
                       .saved = saved};
    return enter_local_game(context, &game, error);
}

static bool host(ScreenContext *context, const ServerOptions *options, bool spectate, bool resume,
                 Error *error) {
    GameConfig config = game_config_default(GAME_HOST);
    char folder[PATH_SIZE];
    Error no_home; /* open_game warns of it */
    config.hosted_folder = files_data_path(folder, "hosted", &no_home) ? folder : NULL;
    config.resume = resume;
    config.server = *options;
    recall_choices(&context->preferences->settings.last, &config.server, 1);
    config.spectate = spectate;
    config.server.name = preferences_name(context->preferences, 0);
    if (!open_game(context, config, 1, error)) {
        return false;
    }
    int count;
    const Address *addresses = game_addresses(context->current->game, &count);
    for (int i = 0; i < count; i++) {
        log_info("hosting on %s", address_text(&addresses[i]).text);
    }
    return true;
}

bool enter_hosted_game(ScreenContext *context, const ServerOptions *options, bool spectate,
                       Error *error) {
    return host(context, options, spectate, false, error);
}

static bool find_broken_off(int seconds, Hosting *hosting) {
    char folder[PATH_SIZE];
    Error no_home;
    return files_data_path(folder, "hosted", &no_home) &&
           hosted_folder_holds_match(folder, seconds, hosting);
}

bool enter_can_resume(int seconds, int port) {
    Hosting hosting;
    return find_broken_off(seconds, &hosting) && (port == DEFAULT_PORT || port == hosting.port);
}

bool enter_resumed_game(ScreenContext *context, Error *error) {
    Hosting hosting;
    if (!find_broken_off(INT32_MAX, &hosting)) {
        return error_set(error, "The match can no longer be resumed.");
    }
    ServerOptions options = context->preferences->server;
    options.port = hosting.port;
    options.cup = hosting.cup;
    options.public = hosting.public;
    options.discovery = hosting.listed;
    options.password = hosting.password;
    return host(context, &options, hosting.watches, true, error);
}

bool enter_remote_game(ScreenContext *context, const JoinTarget *target, const char *password,
                       Error *error) {
    JoinTarget wanted = *target; /* it may lie in the current game, which is about to be cleared */
    GameConfig config = game_config_default(GAME_JOIN);
    const Fragment *fragment = &wanted.address.fragment;
    if (wanted.room == ANY_ROOM && !address_room(&wanted.address, &wanted.room, error)) {
        return false;
    }
    if (!context->preferences->name[0]) {
        memcpy(context->preferences->name, fragment->name, NAME_SIZE);
    }
    if (password) { /* kept with the address, for a second try */
        text_format(wanted.address.fragment.pass, sizeof fragment->pass, "%s", password);
    }
    config.address = wanted.address;
    config.room = wanted.room;
    config.spectate = wanted.spectate || fragment->watch;
    config.server.password = password ? password : fragment->pass;
    bool opened = open_game(context, config, 1, error);
    context->current->target = wanted;
    return opened;
}

static bool take_password(ScreenContext *context, void *owner, const char *text, Error *problem) {
    return enter_remote_game(context, owner, text, problem);
}

void enter_with_password(ScreenContext *context, const JoinTarget *target, const char *note) {
    context->current->target = *target;
    text_entry_open(context, &(TextPrompt){.title = tr("Password"),
                                           .note = note,
                                           .max_letters = PASSWORD_MAX_LETTERS,
                                           .secret = true,
                                           .done = take_password,
                                           .owner = &context->current->target});
}
