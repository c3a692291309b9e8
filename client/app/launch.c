#include "client/app/launch.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/numbers.h"
#include "shared/base/text.h"
#include "shared/platform/command_line.h"
#include "shared/platform/files.h"
#include "shared/wire/room_state.h"

enum {
    SCALE_MAX = 16,
    NOT_GIVEN = -1,
};

static const Option OPTIONS[] = {
    {"journey", NULL, "open the Journey's map"},
    {"stage", "N", "play that stage of the Journey, 1 to 18"},
    {"local", NULL, "two players at one keyboard, at once"},
    {"solo", NULL, "the first co-op mode, or the --mode given, alone and at once"},
    {"vs-bot", "SKILL", "against or beside a bot: 1 to 10, idle, easy, normal or hard"},
    {"host", NULL, "host a game, and wait in its lobby"},
    {"join", "ADDRESS", "join the game at a link, HOST or HOST:PORT"},
    {"watch", "ADDRESS", "watch the game there"},
    {"list", NULL, "print the games on the LAN as JSON, and exit"},
    {"replay", "FILE", "open the replay viewer"},
    {"gif", "OUT", "with --replay: write the knockout there as a GIF, and exit"},
    {"from", "SECONDS", "with --gif: begin the clip there instead"},
    {"to", "SECONDS", "with --gif: end the clip there instead"},
    {"edit", "FILE", "open the editor on that level, or on a new one for --mode"},
    {"pet", NULL, "put the pup on the desktop, until a right click on it"},
    {"bind", "IP", "where to host (all interfaces)"},
    {"port", "N", "the port to host on (22830, or the next that is free)"},
    {"no-web", NULL, "host without the page for browsers: open no TCP port"},
    {"url", "URL", "the link to show when hosting, if a proxy or tunnel stands in front"},
    {"public", NULL, "when hosting, ask the router to let friends in from the internet"},
    {"password", "TEXT", "to host or join with"},
    {"room", "N", "the room to join or watch (any)"},
    {"discover", "IP", "search only that address, instead of broadcasting"},
    {"mode", "MODE", "the mode of games that this program runs (versus)"},
    {"level", "NAME|FILE", "their level (each in turn)"},
    {"seed", "N", "seed of the first match (random)"},
    {"record", "DIR", "also write each match's replay there"},
    {"name", "TEXT", "your name, for this run"},
    {"lang", "CODE",
     "the language, for this run: en, zh-CN, es and so on (the setting's, or the system's)"},
    {"scale", "N", "the window's size, in multiples of 320x240"},
    {"fullscreen", NULL, "fill the screen, for this run"},
    {"mute", NULL, "no sound, for this run"},
    {"no-predict", NULL, "draw only what the server has confirmed"},
    {"frames", "N", "quit after drawing N frames"},
    {"screenshot", "FILE", "on quitting, save the last frame as a BMP"},
};

/* The options that say what to open. */
static const char *const START_NAMES[] = {
    [START_LOCAL] = "local", [START_SOLO] = "solo",     [START_VS_BOT] = "vs-bot",
    [START_HOST] = "host",   [START_JOIN] = "join",     [START_WATCH] = "watch",
    [START_LIST] = "list",   [START_REPLAY] = "replay", [START_JOURNEY] = "journey",
    [START_PET] = "pet",     [START_EDIT] = "edit",
};

static bool take_start(Launch *launch, Start start, const char *value, Error *error) {
    if (launch->start == START_FILE) {
        return error_set(error, "cannot be combined with the file '%s'", launch->file);
    }
    if (launch->start != START_TITLE && launch->start != start) {
        return error_set(error, "cannot be combined with --%s", START_NAMES[launch->start]);
    }
    launch->start = start;
    Address address;
    switch (start) {
    case START_VS_BOT:
        return skill_parse(value, &launch->skill, error);
    case START_JOIN:
    case START_WATCH:
        launch->address = value;
        if (!address_parse(value, &address, error)) {
            return false;
        }
        if (!launch->language) { /* one that the game lacks must not keep a guest out */
            launch->language = language_match(address.fragment.lang);
        }
        return true;
    case START_REPLAY:
        launch->replay = value;
        return true;
    case START_EDIT:
    case START_FILE:
        return server_options_path(&launch->file, value, error);
    default:
        return true;
    }
}

/* A bare word that names no file is more likely an option without its dashes. */
static bool take_file(Launch *launch, const char *path, Error *error) {
    if (!strpbrk(path, "./\\") && !files_exists(path)) {
        return error_set(error, "'%s' is neither an option nor a file", path);
    }
    return take_start(launch, START_FILE, path, error);
}

static bool take_name(Launch *launch, const char *value, Error *error) {
    text_clean(launch->name, sizeof launch->name, value, NAME_MAX_LETTERS);
    return launch->name[0] || error_set(error, "expected at least one letter");
}

static bool take_seconds(const char *value, int32_t *tick, Error *error) {
    char *end;
    double ticks = strtod(value, &end) * TICKS_PER_SECOND;
    if (end == value || *end || value[strspn(value, "0123456789.")]) {
        return error_set(error, "expected seconds, such as 12 or 7.5, not '%s'", value);
    }
    *tick = ticks < MATCH_MAX_TICKS ? (int32_t)(ticks + 0.5) : MATCH_MAX_TICKS;
    return true;
}

static bool take_language(Launch *launch, const char *value, Error *error) {
    char codes[256] = "";
    for (int i = 0; i < language_count; i++) {
        size_t used = strlen(codes);
        snprintf(codes + used, sizeof codes - used, "%s%s", i ? ", " : "", languages[i].code);
    }
    launch->language = language_match(value);
    return launch->language || error_set(error, "expected one of %s, not '%s'", codes, value);
}

static bool take_option(void *context, const char *name, const char *value, Error *error) {
    Launch *launch = context;
    if (!name[0]) {
        return take_file(launch, value, error);
    }
    for (int start = START_LOCAL; start < COUNT_OF(START_NAMES); start++) {
        if (strcmp(name, START_NAMES[start]) == 0) {
            return take_start(launch, (Start)start, value, error);
        }
    }
    if (strcmp(name, "room") == 0) {
        return options_int(value, 0, ROOMS_MAX - 1, &launch->room, error);
    }
    if (strcmp(name, "scale") == 0) {
        return options_int(value, 1, SCALE_MAX, &launch->scale, error);
    }
    if (strcmp(name, "frames") == 0) {
        return options_int(value, 1, INT_MAX, &launch->frames, error);
    }
    if (strcmp(name, "discover") == 0) {
        return address_parse_ip(value, &launch->discover_ip, error);
    }
    if (strcmp(name, "name") == 0) {
        return take_name(launch, value, error);
    }
    if (strcmp(name, "from") == 0 || strcmp(name, "to") == 0) {
        return take_seconds(value, name[0] == 'f' ? &launch->from_tick : &launch->to_tick, error);
    }
    if (strcmp(name, "gif") == 0) {
        launch->gif = value;
        return value[0] || error_set(error, "expected the name of a file");
    }
    if (strcmp(name, "lang") == 0) {
        return take_language(launch, value, error);
    }
    if (strcmp(name, "screenshot") == 0) {
        launch->screenshot = value;
    } else if (strcmp(name, "fullscreen") == 0) {
        launch->fullscreen = true;
    } else if (strcmp(name, "mute") == 0) {
        launch->mute = true;
    } else if (strcmp(name, "no-predict") == 0) {
        launch->no_predict = true;
    } else {
        return server_options_set(&launch->server, name, value, error);
    }
    return true;
}

const Program caveman_program = {
    .name = "caveman",
    .arguments = "[FILE]",
    .summary = "Two cavemen dodge rocks or defend their village. With no option it opens the title "
               "screen.\nA FILE is a replay to watch, or a level to install.",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .more_options = server_options_of_modes,
    .handle = take_option,
};

static bool choose_solo_mode(ServerOptions *server, Error *error) {
    for (int i = 0; i < mode_count() && !server->mode->cooperative && !server->mode_fixed; i++) {
        server->mode = mode_at(i);
    }
    return server->mode->cooperative ||
           error_set(error, "--solo: --mode %s needs two players; try --vs-bot",
                     server->mode->name);
}

/* By itself --stage leads by way of the map, and leaves the other games free. */
static void take_stage(Launch *launch) {
    ServerOptions *server = &launch->server;
    if (server->stage && (launch->start == START_TITLE || launch->start == START_JOURNEY)) {
        launch->start = START_JOURNEY;
        launch->stage = server->stage;
        server->stage = 0;
        server->level = NULL;
        server->mode = mode_at(0);
        server->mode_fixed = false;
    }
}

static bool settle_clip(Launch *launch, Error *error) {
    bool has_stretch = launch->from_tick != NOT_GIVEN || launch->to_tick != NOT_GIVEN;
    launch->from_tick = max_int(launch->from_tick, 0);
    if (launch->to_tick == NOT_GIVEN) {
        launch->to_tick = has_stretch ? INT32_MAX : 0;
    }
    if (has_stretch && !launch->gif) {
        return error_set(error, "--from and --to need --gif OUT");
    }
    if (launch->gif && launch->start != START_REPLAY) {
        return error_set(error, "--gif needs --replay FILE");
    }
    return !has_stretch || launch->from_tick < launch->to_tick ||
           error_set(error, "--to must be later than --from, which is 0 unless given");
}

Launch launch_default(void) {
    return (Launch){.room = ANY_ROOM, .discover_ip = IP_ANY, .server = server_options_default()};
}

bool launch_read(int argc, char **argv, Launch *launch, ExitCode *code) {
    *launch = launch_default();
    launch->from_tick = launch->to_tick = NOT_GIVEN;
    if (!options_parse(&caveman_program, argc, argv, launch, code)) {
        return false;
    }
    take_stage(launch);
    Error error;
    if (!settle_clip(launch, &error) ||
        (launch->start == START_SOLO && !choose_solo_mode(&launch->server, &error))) {
        *code = program_fail(&caveman_program, EXIT_USAGE, &error);
        return false;
    }
    return true;
}
