/* The ways into a sitting, and out of it. */
#include <stdio.h>

#include "client/screens/preferences.h"
#include "client/screens/screens.h"
#include "client/screens/widgets/text_entry.h"
#include "client/store/saved_replays.h"
#include "shared/base/log.h"
#include "shared/base/platform.h"
#include "shared/platform/files.h"

enum {
    INTERFACES_MAX = 16,
};

/* The keys are read even under a menu, so that presses made there do not pile up. */
static Input steer(void *context, const View *view) {
    (void)view;
    const Person *person = context;
    Input buttons = controls_take(&person->app->controls, person->player);
    return stack_top(person->app)->kind->plays ? buttons : 0;
}

const char *sitting_skill_title(Skill skill) {
    static const char *const titles[SKILL_COUNT] = {"Idle", "Easy", "Normal", "Hard"};
    return titles[skill];
}

static void name_bot(char name[NAME_SIZE], Skill skill) {
    snprintf(name, NAME_SIZE, "%s bot", sitting_skill_title(skill));
}

static uint32_t random_seed(void) {
    uint32_t seed;
    platform_random(&seed, sizeof seed);
    return seed;
}

static bool open_game(App *app, GameConfig config, int people, Error *error) {
    Sitting *sitting = &app->sitting;
    *sitting = (Sitting){.kind = config.kind, .people_count = people, .depth = app->stack.depth};
    for (int player = 0; player < people; player++) {
        sitting->people[player] = (Person){app, player};
        config.clients[player] = (ClientConfig){.name = preferences_name(app, player),
                                                .controller = steer,
                                                .context = &sitting->people[player]};
    }
    if (config.kind != GAME_LOCAL && !preferences_has_own_name(app)) {
        config.clients[0].name = ""; /* the server names each seat, so two strangers differ */
    }
    char replays[PATH_SIZE], tickets[PATH_SIZE];
    Error warning;
    if (saved_replays_folder(replays, &warning) && files_data_path(tickets, "tickets", &warning)) {
        config.replay_folder = replays;
        config.ticket_folder = config.kind == GAME_JOIN ? tickets : NULL;
    } else {
        app_warn(app, &warning);
    }
    sitting->reconnect_us = (int64_t)config.reconnect_seconds * US_PER_SECOND;
    config.no_predict = app->launch.no_predict;
    sitting->game = game_open(&config, app->now, error);
    if (!sitting->game) {
        return false;
    }
    app->exit_code = EXIT_DONE;
    app->controls.two_players = people == SEAT_COUNT;
    connecting_screen_open(app);
    return true;
}

bool sitting_open_local(App *app, const LocalSetup *game, Error *error) {
    GameConfig config = game_config_default(GAME_LOCAL);
    config.server = app->launch.server;
    config.server.mode = game->mode;
    config.skip_lobby = game->skip_lobby;
    config.client_count = game->company == COMPANY_NONE ? 1 : SEAT_COUNT;
    char bot_name[NAME_SIZE];
    name_bot(bot_name, game->skill);
    config.clients[1] =
        (ClientConfig){.name = bot_name,
                       .skill = game->skill,
                       .bot_seed = config.server.seed_given ? config.server.seed : random_seed()};
    if (!open_game(app, config, game->company == COMPANY_FRIEND ? SEAT_COUNT : 1, error)) {
        return false;
    }
    app->sitting.has_bot = game->company == COMPANY_BOT;
    return true;
}

static void list_own_addresses(Sitting *sitting, uint32_t bound_to) {
    uint32_t ips[INVITATION_ADDRESSES] = {bound_to == IP_ANY ? IP_LOOPBACK : bound_to};
    Interface interfaces[INTERFACES_MAX];
    int count = bound_to == IP_ANY ? platform_interfaces(interfaces, INTERFACES_MAX) : 0;
    for (int i = 0, found = 0; i < count && found < INVITATION_ADDRESSES; i++) {
        if (interfaces[i].ip >> 24 != IP_LOOPBACK >> 24) {
            ips[found++] = interfaces[i].ip;
        }
    }
    for (int i = 0; i < INVITATION_ADDRESSES && ips[i]; i++) {
        char ip[ADDRESS_IP_SIZE];
        address_format_ip(ips[i], ip);
        snprintf(sitting->addresses[i], ADDRESS_TEXT_SIZE, "%s:%d", ip, game_port(sitting->game));
        log_info("hosting on %s", sitting->addresses[i]);
    }
}

bool sitting_open_host(App *app, const ServerOptions *options, Error *error) {
    GameConfig config = game_config_default(GAME_HOST);
    config.server = *options;
    config.server.name = preferences_name(app, 0);
    if (!open_game(app, config, 1, error)) {
        return false;
    }
    list_own_addresses(&app->sitting, options->bind_ip);
    return true;
}

bool sitting_open_join(App *app, const JoinTarget *target, const char *password, Error *error) {
    JoinTarget wanted = *target; /* it may lie in the sitting, which is about to be cleared */
    GameConfig config = game_config_default(GAME_JOIN);
    config.address = wanted.address;
    config.room = wanted.room;
    config.spectate = wanted.spectate;
    config.server.password = password;
    bool opened = open_game(app, config, 1, error);
    app->sitting.target = wanted;
    snprintf(app->sitting.addresses[0], ADDRESS_TEXT_SIZE, "%s:%d", wanted.address.host,
             wanted.address.port);
    return opened;
}

static bool take_password(App *app, void *context, const char *text, Error *problem) {
    return sitting_open_join(app, context, text, problem);
}

void sitting_ask_password(App *app, const JoinTarget *target, const char *note) {
    app->sitting.target = *target;
    text_entry_open(app, &(TextPrompt){.title = "Password",
                                       .note = note,
                                       .max_letters = PASSWORD_MAX_LETTERS,
                                       .secret = true,
                                       .done = take_password,
                                       .context = &app->sitting.target});
}

void sitting_close(App *app) {
    Sitting *sitting = &app->sitting;
    if (!sitting->game) {
        return;
    }
    stack_pop_to(app, sitting->depth);
    game_close(sitting->game);
    sitting->game = NULL;
    sitting->has_view = false;
    app->controls.two_players = false;
    scene_reset(app->scene);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        scene_name_buttons(app->scene, seat, "", "", "");
    }
    Error warning;
    if (!saved_replays_prune(&warning)) {
        app_warn(app, &warning);
    }
}

void sitting_ask_to_leave(App *app) {
    const Sitting *sitting = &app->sitting;
    const RoomState *room = &sitting->room;
    bool others = sitting_is_online(sitting) && !sitting->has_bot && room_state_players(room) > 1;
    const char *cost = NULL;
    if (sitting->kind == GAME_HOST && (others || room->spectators > 0)) {
        cost = "You are the host, so the game ends for everyone.";
    } else if (sitting_seat(sitting) == NO_SEAT) {
        cost = NULL;
    } else if (room->stage == STAGE_MATCH) {
        cost = "You will give up this match.";
    } else if (others) {
        cost = "You will give up your seat.";
    }
    if (cost) {
        dialog_ask(app, "Leave?", cost, "Leave", sitting_close);
    } else {
        sitting_close(app);
    }
}

void sitting_add_bot(Sitting *sitting, Skill skill) {
    char name[NAME_SIZE];
    name_bot(name, skill);
    game_add_bot(sitting->game, name, skill, random_seed());
    sitting->has_bot = true;
}

void sitting_remove_bot(Sitting *sitting) {
    game_remove_bot(sitting->game);
    sitting->has_bot = false;
}
