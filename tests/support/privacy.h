/* Whether a file is closed to other users. */
#pragma once

#include <stdbool.h>

#ifdef _WIN32
bool is_private(const char *path); /* in tests/windows/posix.c */
#else
#include <sys/stat.h>

static inline bool is_private(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !(status.st_mode & 077);
}
#endif
