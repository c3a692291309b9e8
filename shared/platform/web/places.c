/* A page has no folders but the game's own, and every path to those is full. */
#include "shared/platform/places.h"

#include <stdio.h>

bool places_full_path(char full[PATH_SIZE], const char *path, Error *error) {
    (void)error;
    snprintf(full, PATH_SIZE, "%s", path);
    return true;
}

void places_home(char path[PATH_SIZE]) {
    path[0] = '\0';
}
