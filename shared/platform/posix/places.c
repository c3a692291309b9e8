#include "shared/platform/places.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool places_full_path(char full[PATH_SIZE], const char *path, Error *error) {
    char folder[PATH_SIZE] = "";
    if (path[0] != '/' && !getcwd(folder, sizeof folder)) {
        return error_set(error, "cannot tell where %s is", path);
    }
    return files_join(full, folder, path + (path[0] == '/') + (strncmp(path, "./", 2) ? 0 : 2),
                      error);
}

void places_home(char path[PATH_SIZE]) {
    const char *home = getenv("HOME");
    Error ignored;
    if (!places_full_path(path, home && home[0] ? home : ".", &ignored)) {
        snprintf(path, PATH_SIZE, "/");
    }
}
