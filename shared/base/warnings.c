#include "shared/base/warnings.h"

#include <string.h>

#include "shared/base/memory.h"

void warnings_add(Warnings *warnings, const Error *line) {
    if (!warnings || warnings->count == WARNINGS_MAX) {
        return;
    }
    for (int i = 0; i < warnings->count; i++) {
        if (strcmp(warnings->items[i].text, line->text) == 0) {
            return;
        }
    }
    warnings->items = memory_resize(warnings->items, (size_t)warnings->count + 1, sizeof *line);
    warnings->items[warnings->count++] = *line;
}

void warnings_add_all(Warnings *warnings, const Warnings *more) {
    for (int i = 0; i < more->count; i++) {
        warnings_add(warnings, &more->items[i]);
    }
}

bool warnings_join(const Warnings *warnings, Error *line) {
    for (int i = 0; i < warnings->count; i++) {
        if (i == 0) {
            *line = warnings->items[0];
        } else {
            error_join(line, ". ", &warnings->items[i]);
        }
    }
    return warnings->count > 0;
}

void warnings_free(Warnings *warnings) {
    free(warnings->items);
    *warnings = (Warnings){0};
}
