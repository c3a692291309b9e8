/* The user's own program at the controls: it is sent worlds, and answers with buttons. */
#pragma once

#include "shared/rules/view.h"

typedef struct Pilot Pilot;

/* With `lockstep`, each tick of a match is sent once and its answer is waited for, until a stop
 * signal or `deadline` (from platform_now_us). Without, the last answer holds, and worlds are
 * skipped while one is owed. NULL on failure. */
Pilot *pilot_start(const char *command, bool lockstep, int64_t deadline, Error *error);

/* Takes NULL. */
void pilot_stop(Pilot *pilot);

/* As a Controller. `events` are those since the last call, and wait for the next world sent. */
Input pilot_control(Pilot *pilot, const View *view, const EventList *events);

/* For when the game is over. False, with a failure, if the program never answered or has long
 * stopped. One that has just ended is forgiven. */
bool pilot_finish(Pilot *pilot);

/* Why the program can play no more, or NULL while it can. */
const Error *pilot_failure(const Pilot *pilot);

/* Reads one answer, such as {"press":["left","up"]}. */
bool pilot_read_answer(const char *line, size_t size, Input *buttons, Error *error);
