/* The command line of caveman-bot. */
#pragma once

#include "client/connect/game.h"
#include "shared/base/options.h"

enum {
    BOTS_MAX = 2000, /* enough to fill the largest server */
    ENTRANTS_MAX = 256,
};

typedef struct {
    GameConfig game; /* all but the players */
    const char *name;
    Skill skill;
    Skill against;
    bool alone;                       /* offline, with the other seat empty */
    const char *commands[SEAT_COUNT]; /* of the user's programs: --exec, --against-exec; or NULL */
    uint32_t seed;
    int count;
    int matches, seconds, move_ms; /* 0 for no limit */
    int every;
    const char *entrants[ENTRANTS_MAX]; /* the commands of --contest */
    int entrant_count;
} BotOptions;

extern const Program bot_program;

/* False means that the program should exit with `*code`. */
bool bot_options_parse(int argc, char **argv, BotOptions *options, ExitCode *code);
