#include "server/secret.h"

#include <string.h>

#include "shared/platform/files.h"
#include "shared/platform/system.h"

enum {
    FILE_MAX_BYTES = 64
};

static const char alphabet[] = "abcdefghijkmnpqrstuvwxyz23456789";

static bool read_kept(const char *path, char *secret) {
    Error missing;
    size_t size = 0;
    char *text = files_read(path, FILE_MAX_BYTES, &size, &missing);
    bool whole = text && strspn(text, alphabet) == SECRET_LETTERS;
    if (whole) {
        memcpy(secret, text, SECRET_LETTERS);
    }
    free(text);
    return whole;
}

bool secret_choose(char secret[SECRET_LETTERS + 1], const char *folder, Error *error) {
    uint8_t dice[SECRET_LETTERS];
    platform_random(dice, sizeof dice);
    for (int i = 0; i < SECRET_LETTERS; i++) {
        secret[i] = alphabet[dice[i] % (sizeof alphabet - 1)];
    }
    secret[SECRET_LETTERS] = '\0';
    char path[PATH_SIZE];
    return !folder ||
           (files_join(path, folder, SECRET_FILE_NAME, error) &&
            (read_kept(path, secret) || files_save(path, secret, SECRET_LETTERS, error)));
}
