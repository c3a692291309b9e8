#include "shared/modes/arena/check/check.h"

typedef struct {
    ReachTrial reach;
    SidesTrial sides;
    ShelterTrial shelter;
    int reach_progress, sides_progress, shelter_progress;
} ArenaCheck;

/* Shelters come last, as only they can be too many to list. */
static int advance(CheckWork *work) {
    ArenaCheck *check = work->state;
    if (check->reach_progress < CHECK_DONE) {
        check->reach_progress = reach_trial_advance(&check->reach, work);
    } else if (check->sides_progress < CHECK_DONE) {
        check->sides_progress = sides_trial_advance(&check->sides, work);
    } else {
        check->shelter_progress = shelter_trial_advance(&check->shelter, &check->reach, work);
    }
    return (check->reach_progress + 6 * check->sides_progress + 3 * check->shelter_progress) / 10;
}

const CheckKind arena_check_kind = {&arena_level_kind, sizeof(ArenaCheck), advance};
