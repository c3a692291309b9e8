#include "tests/support/levels.h"

#include <string.h>

#include "server/level_files.h"
#include "tests/support/check.h"

static Level *required(Level *level, const Error *error) {
    if (!level) {
        fail_msg("%s", error->text);
    }
    return level;
}

Level *levels_open(const char *name_or_path) {
    Error error;
    return required(level_open(name_or_path, &error), &error);
}

Level *levels_parse(const char *text, const char *origin) {
    Error error;
    return required(level_parse(text, strlen(text), origin, &error), &error);
}
