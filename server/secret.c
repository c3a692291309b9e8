#include "server/secret.h"

#include <string.h>

#include "shared/platform/files.h"
#include "shared/platform/system.h"

enum {
    SECRET_LETTERS = 20, /* 100 bits */
    FILE_LIMIT = 64,
};

static const char alphabet[] = "abcdefghijkmnpqrstuvwxyz23456789";

static bool read_kept(const char *path, char *secret) {
    Error missing;
    size_t size = 0;
    char *text = files_read(path, FILE_LIMIT, &size, &missing);
    bool whole = text && strspn(text, alphabet) == SECRET_LETTERS;
    if (whole) {
        memcpy(secret, text, SECRET_LETTERS);
    }
    free(text);
    return whole;
}

bool secret_choose(ServerOptions *options, Error *error) {
    _Static_assert(SECRET_LETTERS < sizeof options->secret, "it must fit");
    uint8_t dice[SECRET_LETTERS];
    platform_random(dice, sizeof dice);
    for (int i = 0; i < SECRET_LETTERS; i++) {
        options->secret[i] = alphabet[dice[i] % (sizeof alphabet - 1)];
    }
    options->secret[SECRET_LETTERS] = '\0';
    char path[PATH_SIZE];
    return !options->state || (files_join(path, options->state, SECRET_FILE_NAME, error) &&
                               (read_kept(path, options->secret) ||
                                files_save(path, options->secret, SECRET_LETTERS, error)));
}
