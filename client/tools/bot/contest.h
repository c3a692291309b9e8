/* A round robin between the users' programs. */
#pragma once

#include "client/tools/bot/options.h"

/* Prints the standings, of the matches finished by `deadline` or a stop signal. False if a game or
 * a program cannot be started. */
bool contest_run(const BotOptions *options, int64_t deadline, Error *error);
