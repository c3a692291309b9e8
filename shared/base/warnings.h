/* What is doubtful about a file that could still be used: one line for each doubt. */
#pragma once

#include "shared/base/error.h"

enum {
    WARNINGS_MAX = 200 /* any more are dropped */
};

/* Starts zeroed. */
typedef struct {
    Error *items;
    int count;
} Warnings;

/* Adds the line, unless it is there already. With NULL, nobody is listening. */
void warnings_add(Warnings *warnings, const Error *line);
void warnings_add_all(Warnings *warnings, const Warnings *more);

/* For where there is room for one line: as many as fit. False if there are none. */
bool warnings_join(const Warnings *warnings, Error *line);

void warnings_free(Warnings *warnings);
