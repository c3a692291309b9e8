/* A server that is a program of its own: the loop, with a console and a control socket around it.
 */
#pragma once

#include "server/options.h"

typedef struct {
    ServerOptions server;
    bool json;
    const char *control; /* the socket's path, or NULL */
} DaemonOptions;

/* Serves until it is finished or told to stop. False if it could not start. */
bool daemon_run(const DaemonOptions *options, const LevelList *built_in, Error *error);
