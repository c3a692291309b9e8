/* What a family of levels provides so that it can be checked. */
#pragma once

#include "shared/rules/check.h"

enum {
    CHECK_DONE = 100
};

typedef struct {
    const Level *level;
    uint32_t seed;
    FindingList findings;
    void *state; /* the kind's own, which starts zeroed */
} CheckWork;

typedef struct {
    const LevelKind *level_kind;
    size_t state_size;
    int (*advance)(CheckWork *work); /* as check_advance, but returns the progress */
} CheckKind;

/* Every one, and then NULL. shared/modes/checks.c is this list. */
extern const CheckKind *const check_list[];

/* Sets the text of `finding`. One that does not fit in the list is dropped. */
void check_report(CheckWork *work, Finding finding, const char *text);
