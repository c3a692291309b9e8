/* caveman-server: runs matches for those who join, with no window. */

#include <string.h>

#include "server/daemon/control.h"
#include "server/daemon/daemon.h"
#include "server/level_files.h"
#include "shared/base/json.h"
#include "shared/base/numbers.h"
#include "shared/base/options.h"
#include "shared/platform/command_line.h"
#include "shared/rules/bracket.h"
#include "shared/wire/room_state.h"

typedef struct {
    DaemonOptions daemon;
    const char *command;
    const char *check;
} Arguments;

static const Option options[] = {
    {"bind", "IP", "listen on this address only (all interfaces)"},
    {"port", "N", "UDP and TCP port; 0 takes any free one (22830)"},
    {"no-web", NULL, "open no TCP port, so that browsers cannot join"},
    {"url", "URL", "the link to show, when a proxy or tunnel stands in front"},
    {"public", NULL, "ask the router to forward the port, and show a link for the internet"},
    {"trust-proxy", "IP", "believe the last entry of X-Forwarded-For from that address"},
    {"per-address", "N", "most members from one address (no limit)"},
    {"state", "DIR", "keep the key, bans and running matches here, and resume them at start"},
    {"name", "TEXT", "name in the LAN list (the host name)"},
    {"mode", "MODE", "the mode to play (the first, and players may change it)"},
    {"level", "NAME|FILE", "a built-in level or a JSON file (each in turn)"},
    {"seed", "N", "seed of the first match (random)"},
    {"rooms", "N", "most matches at once, 1 to 1000 (8)"},
    {"password", "TEXT", "needed to join; also read from CAVEMAN_PASSWORD"},
    {"record", "DIR", "write a replay of each match here"},
    {"matches", "N", "exit after N finished matches (never)"},
    {"cup", "N", "run one knockout for N players, 3 to 32"},
    {"bots", "N", "seat that many bots, as partners or in a cup (0)"},
    {"skill", "SKILL", "how well those bots play (normal)"},
    {"no-discovery", NULL, "do not answer LAN searches"},
    {"json", NULL, "print JSON Lines instead of text"},
    {"control", "SOCKET", "take commands on this Unix socket"},
    {"send", "COMMAND", "send one there: players, stats, kick, ban, unban, say or drain"},
    {"check", "FILE", "validate a level or a part of one, print it as normalised JSON, and exit"},
};

static bool take_option(void *context, const char *name, const char *value, Error *error) {
    Arguments *arguments = context;
    ServerOptions *server = &arguments->daemon.server;
    if (strcmp(name, "name") == 0) {
        server->name = value;
    } else if (strcmp(name, "rooms") == 0) {
        return options_int(value, 1, ROOMS_MAX, &server->rooms, error);
    } else if (strcmp(name, "per-address") == 0) {
        return options_int(value, 1, INT32_MAX, &server->per_address, error);
    } else if (strcmp(name, "trust-proxy") == 0) {
        return ip_parse(value, &server->trusted_proxy) ||
               error_set(error, "expected an IP address such as 127.0.0.1, not \"%s\"", value);
    } else if (strcmp(name, "state") == 0) {
        return server_options_path(&server->state, value, error);
    } else if (strcmp(name, "matches") == 0) {
        server->after_match = AFTER_MATCH_GO_ON;
        return options_int(value, 1, INT32_MAX, &server->matches, error);
    } else if (strcmp(name, "cup") == 0) {
        return options_int(value, BRACKET_MIN, BRACKET_MAX, &server->cup, error);
    } else if (strcmp(name, "bots") == 0) {
        return options_int(value, 0, SERVER_MAX_BOTS, &server->bots, error);
    } else if (strcmp(name, "skill") == 0) {
        return skill_parse(value, &server->skill, error);
    } else if (strcmp(name, "no-discovery") == 0) {
        server->discovery = false;
    } else if (strcmp(name, "json") == 0) {
        arguments->daemon.json = true;
    } else if (strcmp(name, "control") == 0) {
        return server_options_path(&arguments->daemon.control, value, error);
    } else if (strcmp(name, "send") == 0) {
        arguments->command = value;
        return !strpbrk(value, "\r\n") || error_set(error, "expected one line");
    } else if (strcmp(name, "check") == 0) {
        arguments->check = value;
    } else {
        return server_options_set(server, name, value, error);
    }
    return true;
}

static const Program program = {
    .name = "caveman-server",
    .summary = "Runs Caveman matches for those who join, with no window.",
    .options = options,
    .option_count = COUNT_OF(options),
    .more_options = server_options_of_modes,
    .handle = take_option,
};

static bool check_level(const Arguments *arguments, Error *error) {
    const char *level_name = arguments->daemon.server.level;
    Level *whole = level_name ? level_open(level_name, error) : NULL;
    Warnings warnings = {0};
    char *normalised =
        whole || !level_name ? level_check(arguments->check, whole, &warnings, error) : NULL;
    level_free(whole);
    for (int i = 0; i < warnings.count; i++) {
        Error line;
        error_format(&line, "warning: %s", warnings.items[i].text);
        program_warn(&program, &line);
    }
    warnings_free(&warnings);
    if (!normalised) {
        return false;
    }
    puts(normalised);
    free(normalised);
    return true;
}

static bool serve(const Arguments *arguments, Error *error) {
    LevelList built_in = {0};
    bool served = level_list_add_built_in(&built_in, error) &&
                  daemon_run(&arguments->daemon, &built_in, error);
    level_list_free(&built_in);
    return served;
}

static ExitCode send_command(const Arguments *arguments) {
    Error error;
    if (!arguments->daemon.control) {
        error_format(&error, "--send needs --control SOCKET, to say which server");
        return program_fail(&program, EXIT_USAGE, &error);
    }
    json_t *answer = control_send(arguments->daemon.control, arguments->command, &error);
    if (!answer) {
        return program_fail(&program, EXIT_FAILED, &error);
    }
    bool done = json_is_true(json_object_get(answer, "ok"));
    json_print_line(answer);
    return done ? EXIT_DONE : EXIT_FAILED;
}

int main(int argc, char **argv) {
    Arguments arguments = {.daemon.server = server_options_default()};
    arguments.daemon.server.password = getenv("CAVEMAN_PASSWORD");
    ExitCode code = EXIT_DONE;
    if (!options_parse(&program, argc, argv, &arguments, &code)) {
        return (int)code;
    }
    if (arguments.command) {
        return (int)send_command(&arguments);
    }
    Error error;
    bool done = arguments.check ? check_level(&arguments, &error) : serve(&arguments, &error);
    return (int)(done ? EXIT_DONE : program_fail(&program, EXIT_FAILED, &error));
}
