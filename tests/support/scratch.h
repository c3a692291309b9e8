/* A temporary folder for a test's files. */
#pragma once

#include <string.h>

#include "shared/platform/files.h"

typedef struct {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
} Scratch;

Scratch scratch_make(void);

/* Deletes the folder and all that is in it. */
void scratch_remove(const Scratch *scratch);

/* The path of `name` in the folder. It holds until the next call. */
const char *scratch_path(Scratch *scratch, const char *name);

/* Writes a file, and returns its path in the same way. */
const char *scratch_write(Scratch *scratch, const char *name, const void *bytes, size_t size);

/* Fails unless the file holds just that text. */
void scratch_expect(const char *path, const char *expected);

#define assert_text_contains(text, part)                                                           \
    do {                                                                                           \
        if (!strstr((text), (part))) {                                                             \
            fail_msg("\"%s\" does not contain \"%s\"", (text), (part));                            \
        }                                                                                          \
    } while (0)
