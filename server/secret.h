/* The secret in a public link, without which nobody gets in from the internet. */
#pragma once

#include "shared/base/error.h"

#define SECRET_FILE_NAME "secret"

enum {
    SECRET_LETTERS = 20 /* 100 bits */
};

/* With a state folder it is kept there, so that links which were given out still work after a
 * restart. If that fails there is a secret all the same, and this is false. */
bool secret_choose(char secret[SECRET_LETTERS + 1], const char *folder, Error *error);
