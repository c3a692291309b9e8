#include "shared/net/secure/identity.h"

#include <errno.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/platform/files.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"

#define FILE_NAME "server.key"

enum {
    SECRET_DIGITS = 2 * NOISE_KEY_BYTES,
    FILE_MAX_BYTES = 4096,
    LOCK_TRIES = 100,
    LOCK_WAIT_US = 10 * US_PER_MS,
};

static void write_hex(char *text, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        snprintf(text + 2 * i, 3, "%02x", bytes[i]);
    }
}

KeyText identity_text(NoiseKey public_key) {
    uint8_t digest[SHA256_DIGEST_LENGTH] = {0};
    SHA256(public_key.bytes, sizeof public_key.bytes, digest);
    KeyText text;
    write_hex(text.text, digest, sizeof text.text / 2);
    return text;
}

static bool read_secret(const char *path, NoiseKey *secret) {
    Error ignored;
    char *text = files_read(path, FILE_MAX_BYTES, &(size_t){0}, &ignored);
    bool is_key = text && strspn(text, "0123456789abcdef") == SECRET_DIGITS;
    for (size_t i = 0; is_key && i < NOISE_KEY_BYTES; i++) {
        secret->bytes[i] = (uint8_t)strtoul((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
    }
    free(text);
    return is_key;
}

/* Another server may be making the key at this moment. */
static File lock_file(const char *path, Error *error) {
    File file = files_open_locked(path, error);
    for (int i = 0; file == NO_FILE && errno == EWOULDBLOCK && i < LOCK_TRIES; i++) {
        platform_sleep_us(LOCK_WAIT_US);
        file = files_open_locked(path, error);
    }
    return file;
}

/* The file that is made to be locked is private, and saving keeps it so. */
static bool keep_secret(const char *path, NoiseKey *secret, Error *warning, Error *error) {
    File lock = lock_file(path, error);
    if (lock != NO_FILE && !read_secret(path, secret) &&
        files_read_at(lock, 0, &(char){0}, 1) > 0) {
        char aside[PATH_SIZE + sizeof ".bad"];
        snprintf(aside, sizeof aside, "%s.bad", path);
        files_close(lock);
        if (!files_rename(path, aside)) {
            return error_set(error, "%s is damaged", path);
        }
        error_format(warning, "the key was damaged, and is now %s; older links will be refused",
                     aside);
        lock = lock_file(path, error);
    }
    if (lock == NO_FILE) {
        return false;
    }
    char text[SECRET_DIGITS + 1];
    write_hex(text, secret->bytes, sizeof secret->bytes);
    text[SECRET_DIGITS] = '\n';
    bool kept = read_secret(path, secret) || files_save(path, text, sizeof text, error);
    files_close(lock);
    return kept;
}

KeyPair identity_load(const char *folder, Error *warning) {
    NoiseKey secret;
    platform_random(&secret, sizeof secret);
    char path[PATH_SIZE];
    Error error;
    bool has_path = folder ? files_join(path, folder, FILE_NAME, &error)
                           : files_data_path(path, FILE_NAME, &error);
    if (!has_path ||
        (!read_secret(path, &secret) && !keep_secret(path, &secret, warning, &error))) {
        error_format(warning, "the key cannot be kept, so links will last only for this run");
        error_add_cause(warning, &error);
    }
    return key_pair_from_secret(secret);
}
