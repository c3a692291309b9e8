/* Lines on their way to a file, pipe or terminal that may be slow, full or never read. A thread of
 * the spool's own writes them, so whoever has something to say never waits. What does not fit in
 * its queue is lost, a whole line at a time, and counted. */
#pragma once

#include "shared/platform/files.h"

enum {
    STANDARD_OUTPUT = 1, /* as a File */
    STANDARD_ERROR = 2,
    SPOOL_BYTES = 1 << 20, /* for the lines of 1,000 matches that end on one tick */
};

typedef struct Spool Spool;

/* Words the line, with its newline, that stands in the place of lost ones. */
typedef void GapNote(char *line, size_t size, int64_t lost);

/* The file stays open for as long as the program runs, or until spool_close returns true. NULL if
 * no thread can be started. */
Spool *spool_open(File file, GapNote *note);

/* `line` ends in a newline. Any thread may call these two. */
void spool_write(Spool *spool, const char *line);
int64_t spool_lost(Spool *spool);

/* Delivers the rest, but gives up on a file that has taken nothing for two seconds, or after ten in
 * all, and then returns false. `lost` is how many lines never arrived. */
bool spool_close(Spool *spool, int64_t *lost);
