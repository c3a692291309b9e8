/* A server's lasting key, and the short form in which links and LAN answers give it. */
#pragma once

#include "shared/net/secure/noise.h"
#include "shared/wire/discovery.h"

typedef struct {
    char text[KEY_TEXT_SIZE];
} KeyText;

/* The first half of the public key's SHA-256, in hex. */
KeyText identity_text(NoiseKey public_key);

/* Reads the key in `folder`, or in the data folder if that is NULL, and makes one if there is none.
 * A damaged file is set aside. It always gives a key, and sets `warning` only on a problem. */
KeyPair identity_load(const char *folder, Error *warning);
