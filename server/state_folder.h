/* The folder in which running matches outlive the server: a file for each, and one for a Cup. A
 * file is the signature, the build's fingerprint, a checksum, and then what saved_room.h writes. */
#pragma once

#include "server/cup.h"

#define STATE_SUFFIX ".state"

enum {
    SAVE_EVERY_TICKS = TICKS_PER_SECOND / 2
};

typedef struct StateFolder StateFolder;

/* Makes the folder, locks it, and resumes what is in it. A file that cannot be resumed is set aside
 * with a warning. NULL if the folder cannot be used. */
StateFolder *state_folder_open(const char *folder, Rooms *rooms, Cup *cup, Error *error);

/* Tells, once, of the matches that were resumed. */
void state_folder_announce(StateFolder *state);

/* Call it at the end of each tick. */
void state_folder_tick(StateFolder *state);

/* Before the rooms close: saves every match as it stands, or else forgets them all. */
void state_folder_finish(StateFolder *state, bool keep);

/* Once the context's disk queue has closed. Takes NULL. */
void state_folder_free(StateFolder *state);
