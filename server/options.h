/* How a server is set up, and the command-line options for it that the programs share. */
#pragma once

#include "shared/net/address.h"
#include "shared/rules/mode.h"

typedef struct {
    uint32_t bind_ip;
    int port;
    const char *name;     /* NULL for the host name */
    const char *password; /* NULL or "" for none */
    bool discovery;
    bool unlogged; /* for a match that is only scenery */
    int rooms;
    int matches; /* stop after this many; 0 for never */

    const Mode *mode;
    const char *level; /* a name or a file; NULL for each in turn */
    const char *waves; /* a file of waves to play in place of the levels' own, or NULL */
    int rounds;
    bool mode_fixed, rounds_fixed; /* players may not change them */
    bool seed_given;
    uint32_t seed;
    const char *record_folder; /* or NULL */
} ServerOptions;

ServerOptions server_options_default(void);

/* Takes the value of the option called `name`: bind, port, password, mode, level, waves, rounds,
 * seed or record. It keeps the pointer. False means wrong usage. */
bool server_options_set(ServerOptions *options, const char *name, const char *value, Error *error);
