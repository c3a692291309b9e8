/* Checks a replay against the rules: do its inputs really give its worlds? */
#pragma once

#include "shared/replay/reader.h"

typedef enum {
    VERIFY_SAME,
    VERIFY_DIFFERENT,
    VERIFY_OTHER_RULES, /* so nothing was checked */
} Verdict;

/* Goes from the current tick to the end, or to the first tick that differs, where it stays. After a
 * gap it goes on from the stored world. `rules_fingerprint` is this build's. */
Verdict replay_verify(Replay *replay, uint64_t rules_fingerprint);
