/* The list of checks. It is apart from the modes so that only a program with an editor links it. */
#include "shared/modes/arena/check/check.h"
#include "shared/modes/village/check.h"

const CheckKind *const check_list[] = {&arena_check_kind, &village_check_kind, NULL};
