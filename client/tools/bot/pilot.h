/* The user's own program at the controls: it is sent worlds, and answers with buttons. */
#pragma once

#include "shared/rules/view.h"

typedef struct Pilot Pilot;

typedef struct {
    /* Each answer is waited for, until a stop signal or `deadline` (from platform_now_us). Without
     * this the last answer holds, worlds are skipped while one is owed, and the rest do not apply.
     */
    bool lockstep;
    int64_t deadline;
    int every;    /* it is sent the ticks that this divides, and the last */
    int move_ms;  /* for each answer, or 0 for no limit */
    bool contest; /* it may not flood, and any failure only forfeits the match */
} PilotRules;

/* NULL on failure. */
Pilot *pilot_start(const char *command, PilotRules rules, Error *error);

/* Takes NULL. */
void pilot_stop(Pilot *pilot);

/* As a Controller. `events` are those since the last call, and wait for the next world sent. */
Input pilot_control(Pilot *pilot, const View *view, const EventList *events);

/* For when the game is over. False, with a failure, if the program never answered or has long
 * stopped. One that has just ended is forgiven. */
bool pilot_finish(Pilot *pilot);

/* Why the program can play no more, or NULL while it can. */
const Error *pilot_failure(const Pilot *pilot);

/* Whether it has failed in a way that costs it only this match. */
bool pilot_forfeits(const Pilot *pilot);

/* Reads one answer, such as {"press":["left","up"]}. */
bool pilot_read_answer(const char *line, size_t size, Input *buttons, Error *error);
