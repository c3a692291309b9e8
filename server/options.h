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

/* What a room proposes when a match has ended. */
typedef enum {
    AFTER_MATCH_RETRY_IF_LOST, /* the next level, unless partners have lost this one */
    AFTER_MATCH_GO_ON,         /* the next level, whatever happened: a script's series */
    AFTER_MATCH_REPEAT,        /* the same level, and the same seed too */
} AfterMatch;

typedef struct {
    Ip bind_ip;
    int port;
    const char *name;     /* NULL for the host name */
    const char *password; /* NULL or "" for none */
    bool discovery;
    bool web;          /* also answer browsers, on TCP */
    Address url;       /* the link to show, if its host is not empty */
    bool public;       /* ask the router to let the internet in */
    Ip trusted_proxy;  /* whose X-Forwarded-For is believed; IP_ANY for nobody's */
    int per_address;   /* the most members from one address; 0 for no limit */
    const char *state; /* the folder for what outlives the server, or NULL */
    bool unlogged;     /* for a match that is only scenery */
    int rooms;
    int matches; /* stop after this many; 0 for never */
    int cup;     /* the players of a knockout; 0 for none */
    int bots;
    Skill skill;     /* of those bots */
    bool stays_open; /* after its cup, until it is stopped */

    const Mode *mode;
    const char *level;     /* the only one to offer, as a name or a file; or NULL */
    const LevelPart *part; /* of the levels, to replace by what is in `part_file`; or NULL */
    const char *part_file;
    /* A room begins on this level, which is copied if it is not offered anyway; or else on the one
     * of this name, if there is such; or else on its mode's first. Either may be NULL. */
    const Level *first_level;
    const char *first_level_name;
    json_t *saved_state; /* of a game on `first_level`, which the first match takes up; or NULL */
    AfterMatch after_match;
    OptionValues values;
    bool mode_fixed, fixed[OPTIONS_MAX]; /* players may not change them */
    int stage; /* of the Journey, if --stage chose the mode and the level; else 0 */
    bool seed_given;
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
