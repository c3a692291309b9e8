/* The command line that the balance benchmarks share: [MATCHES [LEVEL]]. */
#pragma once

#include "shared/rules/level.h"

typedef struct {
    int matches;      /* for each row */
    LevelList levels; /* the one that was named, or else the built-in ones of the kind */
    bool built_in;
} Survey;

/* Exits with a message on wrong usage, or on a level that is bad or of another kind. */
Survey survey_from_arguments(int argc, char **argv, int default_matches, const LevelKind *kind);

/* Prints a row of a table, and sets `missed` if the value is outside its target. */
void survey_report(bool *missed, const char *what, double value, double low, double high);
