#include "client/tools/bot/options.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/numbers.h"
#include "shared/platform/command_line.h"
#include "shared/platform/system.h"

enum {
    CONTEST_MOVE_MS = 5000 /* so that a program that hangs cannot stop the rest */
};

static const Option rows[] = {
    {"skill", "SKILL", "1 to 10, or idle, easy, normal or hard (normal)"},
    {"exec", "COMMAND", "let your own program play, started with sh -c"},
    {"name", "TEXT", "the name that others see (Bot)"},
    {"seed", "N", "seed of the bots, and offline of the matches too (random)"},
    {"matches", "N", "leave after N finished matches (online: never; offline: 1)"},
    {"seconds", "N", "leave after N seconds"},
    {"password", "TEXT", "the server's password (or set CAVEMAN_PASSWORD)"},
    {"room", "N", "the room to enter (any)"},
    {"spectate", NULL, "watch instead of playing"},
    {"count", "N", "run N bots, for load (1)"},
    {"ticket", "FILE", "keep the seat's rejoin ticket in FILE"},
    {"reconnect", "SECONDS", "how long to keep trying once the server falls silent (60)"},
    {"offline", NULL, "play without a server, as fast as possible"},
    {"against", "SKILL", "offline: the other bot (normal)"},
    {"against-exec", "COMMAND", "offline: let a program play the other seat"},
    {"contest", "COMMAND", "offline, repeated: all play each other --matches times from each side"},
    {"every", "N", "offline: ask programs on every Nth tick, and hold their buttons between (1)"},
    {"move-ms", "N", "offline: a program that takes longer over an answer forfeits (no limit)"},
    {"mode", "MODE", "offline: the mode to play (the first)"},
    {"level", "NAME|FILE", "offline: a built-in level or a JSON file"},
    {"stage", "N", "offline: that stage of the Journey, alone unless there is --against"},
    {"record", "DIR", "offline: write a replay of each match into DIR"},
};

static const char *const online_only[] = {"password", "room",      "spectate", "count",
                                          "ticket",   "reconnect", NULL};
static const char *const both_ways[] = {"skill",   "exec",    "name",    "seed",
                                        "matches", "seconds", "offline", NULL};

typedef struct {
    BotOptions *options;
    const char *address;
    const char *online_option, *offline_option; /* one of each that was given, or NULL */
    bool has_name, has_password;
    bool has_skill[SEAT_COUNT];
} Reading;

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(name, *names) != 0) {
        names++;
    }
    return *names;
}

static bool take_command(const char **command, const char *value, Error *error) {
    if (*command) {
        return error_set(error, "it was given twice; for a match between two programs, give "
                                "--offline with one --exec and one --against-exec");
    }
    *command = value;
    return value[0] || error_set(error, "expected a command");
}

static bool take_offline(BotOptions *options, const char *name, const char *value, Error *error) {
    if (strcmp(name, "against") == 0) {
        return skill_parse(value, &options->against, error);
    }
    if (strcmp(name, "against-exec") == 0) {
        return take_command(&options->commands[1], value, error);
    }
    if (strcmp(name, "contest") == 0) {
        return options->entrant_count < ENTRANTS_MAX
                   ? take_command(&options->entrants[options->entrant_count++], value, error)
                   : error_set(error, "a contest takes at most %d programs", ENTRANTS_MAX);
    }
    if (strcmp(name, "every") == 0) {
        return options_int(value, 1, INT32_MAX, &options->every, error);
    }
    if (strcmp(name, "move-ms") == 0) {
        return options_int(value, 1, INT32_MAX, &options->move_ms, error);
    }
    return server_options_set(&options->game.server, name, value, error);
}

static bool take_online(BotOptions *options, const char *name, const char *value, Error *error) {
    GameConfig *game = &options->game;
    if (strcmp(name, "room") == 0) {
        return options_int(value, 0, ROOMS_MAX - 1, &game->room, error);
    }
    if (strcmp(name, "count") == 0) {
        return options_int(value, 1, BOTS_MAX, &options->count, error);
    }
    if (strcmp(name, "reconnect") == 0) {
        return options_int(value, 0, 24 * 60 * 60, &game->reconnect_seconds, error);
    }
    if (strcmp(name, "spectate") == 0) {
        game->spectate = true;
        return true;
    }
    if (strcmp(name, "ticket") == 0) {
        game->ticket_file = value;
        return value[0] || error_set(error, "expected the name of a file");
    }
    return server_options_set(&game->server, name, value, error);
}

static bool take_common(BotOptions *options, const char *name, const char *value, Error *error) {
    if (strcmp(name, "skill") == 0) {
        return skill_parse(value, &options->skill, error);
    }
    if (strcmp(name, "seed") == 0) {
        return options_seed(value, &options->seed, error);
    }
    if (strcmp(name, "matches") == 0) {
        return options_int(value, 1, INT32_MAX, &options->matches, error);
    }
    if (strcmp(name, "seconds") == 0) {
        return options_int(value, 1, INT32_MAX, &options->seconds, error);
    }
    if (strcmp(name, "exec") == 0) {
        return take_command(&options->commands[0], value, error);
    }
    if (strcmp(name, "name") == 0) {
        options->name = value;
    } else if (strcmp(name, "offline") == 0) {
        options->game.kind = GAME_LOCAL;
    }
    return true;
}

static bool take_option(void *context, const char *name, const char *value, Error *error) {
    Reading *reading = context;
    BotOptions *options = reading->options;
    if (!name[0]) {
        if (reading->address) {
            return error_set(error, "expected one address, but '%s' is a second", value);
        }
        reading->address = value;
        return address_parse(value, &options->game.address, error);
    }
    reading->has_name |= strcmp(name, "name") == 0;
    reading->has_password |= strcmp(name, "password") == 0;
    reading->has_skill[0] |= strcmp(name, "skill") == 0;
    reading->has_skill[1] |= strcmp(name, "against") == 0;
    if (is_among(name, online_only)) {
        reading->online_option = name;
        return take_online(options, name, value, error);
    }
    if (!is_among(name, both_ways)) {
        reading->offline_option = name;
        return take_offline(options, name, value, error);
    }
    return take_common(options, name, value, error);
}

const Program bot_program = {
    .name = "caveman-bot",
    .arguments = "ADDRESS | --offline",
    .summary = "Play Caveman as a bot, and print each bot's results as a line of JSON.",
    .options = rows,
    .option_count = COUNT_OF(rows),
    .more_options = server_options_of_modes,
    .more_prefix = "offline: ",
    .handle = take_option,
};

static bool check_combination(const Reading *reading, Error *error) {
    bool offline = reading->options->game.kind == GAME_LOCAL;
    if (offline && reading->address) {
        return error_set(error, "--offline takes no address, but '%s' was given", reading->address);
    }
    if (offline && reading->online_option) {
        return error_set(error, "--%s cannot be used with --offline", reading->online_option);
    }
    if (!offline && reading->offline_option) {
        return error_set(error, "--%s needs --offline; online, the server decides",
                         reading->offline_option);
    }
    return offline || reading->address || error_set(error, "give a server's address, or --offline");
}

static bool check_contest(const Reading *reading, Error *error) {
    const BotOptions *options = reading->options;
    if (options->entrant_count == 0) {
        return true;
    }
    if (options->entrant_count == 1) {
        return error_set(error, "a contest needs two programs or more; give --contest for each");
    }
    if (options->commands[0] || options->commands[1] || reading->has_skill[0] ||
        reading->has_skill[1]) {
        return error_set(error, "the programs of --contest take both seats, so --exec, "
                                "--against-exec, --skill and --against cannot be used with it");
    }
    const Mode *mode = options->game.server.mode;
    return !mode->cooperative ||
           error_set(error, "--contest needs a winner, but in %s the two are partners", mode->name);
}

static void warn_of_unused_options(const Reading *reading) {
    static const char *const pairs[SEAT_COUNT][2] = {{"skill", "exec"},
                                                     {"against", "against-exec"}};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (reading->has_skill[seat] && reading->options->commands[seat]) {
            Error warning;
            error_format(&warning, "--%s has no effect, since the program of --%s plays that seat",
                         pairs[seat][0], pairs[seat][1]);
            program_warn(&bot_program, &warning);
        }
    }
    const BotOptions *options = reading->options;
    if ((options->every > 1 || options->move_ms) && !options->commands[0] &&
        !options->commands[1] && options->entrant_count == 0) {
        Error warning;
        error_format(&warning, "--%s has no effect, since no program plays",
                     options->move_ms ? "move-ms" : "every");
        program_warn(&bot_program, &warning);
    }
}

/* An option wins over what the link says. */
static bool follow_link(const Reading *reading, Error *error) {
    GameConfig *game = &reading->options->game;
    const Fragment *fragment = &game->address.fragment;
    if (fragment->name[0] && !reading->has_name) {
        reading->options->name = fragment->name;
    }
    if (fragment->pass[0] && !reading->has_password) {
        game->server.password = fragment->pass;
    }
    game->spectate |= fragment->watch;
    return game->room != ANY_ROOM || address_room(&game->address, &game->room, error);
}

bool bot_options_parse(int argc, char **argv, BotOptions *options, ExitCode *code) {
    *options = (BotOptions){.game = game_config_default(GAME_JOIN),
                            .name = "Bot",
                            .skill = SKILL_NORMAL,
                            .against = SKILL_NORMAL,
                            .count = 1,
                            .every = 1};
    platform_random(&options->seed, sizeof options->seed);
    options->game.server.password = getenv("CAVEMAN_PASSWORD");
    Reading reading = {.options = options};
    Error error;
    if (!options_parse(&bot_program, argc, argv, &reading, code)) {
        return false;
    }
    if (!check_combination(&reading, &error) || !check_contest(&reading, &error) ||
        !follow_link(&reading, &error)) {
        *code = program_fail(&bot_program, EXIT_USAGE, &error);
        return false;
    }
    warn_of_unused_options(&reading);
    if (options->game.kind == GAME_LOCAL) {
        options->alone =
            options->game.server.stage && !reading.has_skill[1] && !options->commands[1];
        options->game.skip_lobby = true;
        options->game.server.password = NULL;
        options->game.server.after_match = AFTER_MATCH_GO_ON;
        options->game.server.seed_given = true;
        options->game.server.seed = options->seed;
        bool contest = options->entrant_count > 0;
        if (!options->matches && (contest || !options->seconds)) {
            options->matches = 1;
        }
        if (!options->move_ms && contest) {
            options->move_ms = CONTEST_MOVE_MS;
        }
    }
    return true;
}
