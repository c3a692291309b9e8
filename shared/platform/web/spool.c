/* A page has one thread, and its files never make it wait. */
#include "shared/platform/spool.h"

#include <string.h>

#include "shared/base/memory.h"

struct Spool {
    File file;
    int64_t lost;
};

Spool *spool_open(File file, GapNote *note) {
    (void)note;
    Spool *spool = memory_alloc(1, sizeof *spool);
    spool->file = file;
    return spool;
}

void spool_write(Spool *spool, const char *line) {
    spool->lost += !files_write_all(spool->file, line, strlen(line));
}

int64_t spool_lost(Spool *spool) {
    return spool->lost;
}

bool spool_close(Spool *spool, int64_t *lost) {
    *lost = spool->lost;
    free(spool);
    return true;
}
