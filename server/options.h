/* How a server is set up, and the command-line options for it that the programs share. */
#pragma once

#include "shared/base/options.h"
#include "shared/net/address.h"
#include "shared/rules/brain.h"
#include "shared/rules/level_kind.h"
#include "shared/rules/mode.h"

enum {
    SERVER_MAX_BOTS = 32
};

typedef struct {
    Ip bind_ip;
    int port;
    const char *name;     /* NULL for the host name */
    const char *password; /* NULL or "" for none */
    bool discovery;
    bool web;          /* also answer browsers, on TCP */
    Address url;       /* the link to show, if its host is not empty */
    bool public;       /* ask the router to let the internet in */
    char secret[32];   /* what outsiders must then know; see secret.h */
    Ip trusted_proxy;  /* whose X-Forwarded-For is believed; IP_ANY for nobody's */
    int per_address;   /* the most members from one address; 0 for no limit */
    const char *state; /* the folder for what outlives the server, or NULL */
    bool unlogged;     /* for a match that is only scenery */
    int rooms;
    int matches;    /* stop after this many; 0 for never */
    bool is_series; /* a script's, which goes on to the next level even after a loss */
    int cup;        /* the players of a knockout; 0 for none */
    int bots;
    Skill skill;     /* of those bots */
    bool stays_open; /* after its cup, until it is stopped */

    const Mode *mode;
    const char *level;       /* a name or a file; NULL for each in turn */
    const char *first_level; /* the name of the one to begin with, if there is such; or NULL */
    const LevelPart *part;   /* of the levels, to replace by what is in `part_file`; or NULL */
    const char *part_file;
    /* A saved game with which the first match begins, or NULL. The state must last until then. */
    const Level *saved_level;
    json_t *saved_state;
    OptionValues values;
    bool mode_fixed, fixed[OPTIONS_MAX]; /* players may not change them */
    int stage; /* of the Journey, if --stage chose the mode and the level; else 0 */
    bool seed_given;
    bool keeps_seed; /* for every match, instead of counting on from it */
    uint32_t seed;
    const char *record_folder; /* or NULL */
} ServerOptions;

ServerOptions server_options_default(void);

/* A Program's more_options: those that the modes and their levels declare. */
int server_options_of_modes(Option rows[MORE_OPTIONS_MAX]);

/* Takes the value of the option called `name`: bind, port, no-web, url, public, password, mode,
 * level, stage, seed, record, or one of the modes' own. It keeps the pointer. False means wrong
 * usage. */
bool server_options_set(ServerOptions *options, const char *name, const char *value, Error *error);

/* Keeps the name of a file or folder, unless it is empty. */
bool server_options_path(const char **path, const char *value, Error *error);

/* Makes the folder for replays, if one is wanted, and tries writing there. */
bool server_options_check_record(const ServerOptions *options, Error *error);
