/* The secret in a public link, without which nobody gets in from the internet. */
#pragma once

#include "server/options.h"

#define SECRET_FILE_NAME "secret"

/* Sets `options->secret`. With a state folder it is kept there, so that links which were given out
 * still work after a restart. If that fails there is a secret all the same, and this is false. */
bool secret_choose(ServerOptions *options, Error *error);
