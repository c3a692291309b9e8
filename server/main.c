/* caveman-server: runs matches for those who join, with no window. */

#include <string.h>

#include "server/level_files.h"
#include "server/loop.h"
#include "server/party.h"
#include "shared/base/json.h"
#include "shared/base/log.h"
#include "shared/base/numbers.h"
#include "shared/base/options.h"
#include "shared/base/qr.h"
#include "shared/platform/command_line.h"
#include "shared/platform/system.h"
#include "shared/rules/bracket.h"

typedef struct {
    ServerOptions server;
    bool json;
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
    {"check", "FILE", "validate a level or a part of one, print it as normalised JSON, and exit"},
};

static bool take_option(void *context, const char *name, const char *value, Error *error) {
    Arguments *arguments = context;
    ServerOptions *server = &arguments->server;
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
        arguments->json = true;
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

static void print_notice(void *context, const Notice *notice) {
    const Arguments *arguments = context;
    char text[sizeof(Error)];
    notice_text(notice, text, sizeof text);
    if (notice->kind == NOTICE_WARNING) {
        fprintf(stderr, "%s: %s\n", program.name, text);
    } else if (arguments->json) {
        json_print_line(notice_json(notice));
    } else {
        puts(text);
    }
}

/* Two rows of modules to a line, black on white whatever the terminal's own colours. */
static void print_qr_code(const char *link) {
    static const char *const blocks[2][2] = {{" ", "\u2584"}, {"\u2580", "\u2588"}};
    QrCode code = qr_make(link);
    for (int y = -QR_MARGIN; y < code.side + QR_MARGIN; y += 2) {
        fputs("\033[30;107m", stdout);
        for (int x = -QR_MARGIN; x < code.side + QR_MARGIN; x++) {
            fputs(blocks[qr_is_dark(&code, x, y)][qr_is_dark(&code, x, y + 1)], stdout);
        }
        puts("\033[0m");
    }
}

static void print_address(const Arguments *arguments, const ServerLoop *loop) {
    IpText ip = ip_text(arguments->server.bind_ip);
    int port = server_loop_address(loop).port;
    Address invitation;
    server_loop_invitations(loop, &invitation, 1);
    AddressText link = address_link(&invitation);
    log_info("listening on %s:%d", ip.text, port);
    if (arguments->json) {
        json_print_line(json_pack("{ss ss si ss?}", "event", "listening", "address", ip.text,
                                  "port", port, "url",
                                  server_loop_has_web(loop) ? link.text : NULL));
        return;
    }
    printf("listening on %s:%d\n", ip.text, port);
    if (server_loop_serves_page(loop)) {
        printf("join from a browser or the game at %s\n", link.text);
        if (platform_output_is_terminal()) {
            print_qr_code(link.text);
        }
    } else if (server_loop_has_web(loop)) {
        printf("join from the game at %s (this build has no page for browsers)\n", link.text);
    }
}

static bool check_level(const Arguments *arguments, Error *error) {
    const char *level_name = arguments->server.level;
    Level *whole = level_name ? level_open(level_name, error) : NULL;
    char *normalised = whole || !level_name ? level_check(arguments->check, whole, error) : NULL;
    level_free(whole);
    if (!normalised) {
        return false;
    }
    puts(normalised);
    free(normalised);
    return true;
}

static bool stop_requested(void *context) {
    (void)context;
    return platform_stop_requested();
}

static bool serve(Arguments *arguments, const LevelList *built_in, Error *error) {
    arguments->server.rooms = party_rooms_needed(&arguments->server);
    ServerConfig config = {.options = arguments->server,
                           .built_in = built_in,
                           .rules_fingerprint = mode_fingerprint(built_in),
                           .handle_notice = print_notice,
                           .context = arguments};
    platform_catch_stop_signals();
    platform_raise_file_limit();
    ServerLoop *loop = server_loop_open(&config, 1, error);
    if (!loop) {
        return false;
    }
    print_address(arguments, loop);
    server_loop_run(loop, stop_requested, NULL);
    server_loop_close(loop);
    return true;
}

int main(int argc, char **argv) {
    Arguments arguments = {.server = server_options_default()};
    arguments.server.password = getenv("CAVEMAN_PASSWORD");
    ExitCode code = EXIT_DONE;
    if (!options_parse(&program, argc, argv, &arguments, &code)) {
        return (int)code;
    }
    Error error;
    LevelList built_in = {0};
    bool done = arguments.check ? check_level(&arguments, &error)
                                : level_list_add_built_in(&built_in, &error) &&
                                      serve(&arguments, &built_in, &error);
    level_list_free(&built_in);
    return (int)(done ? EXIT_DONE : program_fail(&program, EXIT_FAILED, &error));
}
