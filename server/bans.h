/* The addresses that a server keeps out, and their file. */
#pragma once

#include "shared/base/ip.h"
#include "shared/platform/files.h"
#include "shared/platform/work_queue.h"

enum {
    BANS_MAX = 1000
};

/* Starts zeroed, as a list that is not kept. */
typedef struct {
    Ip *items;
    int count;
    char path[PATH_SIZE];
    WorkQueue *queue;
} Bans;

/* Reads the file, if there is one, and from now on saves each change there. A file that cannot be
 * read is left alone: then this returns false, and changes are not saved. */
bool bans_load(Bans *bans, const char *path, WorkQueue *queue, Error *error);

/* Close the queue first. */
void bans_free(Bans *bans);

bool bans_hold(const Bans *bans, Ip ip);

/* False if the list is full, or does not have that address. */
bool bans_add(Bans *bans, Ip ip);
bool bans_remove(Bans *bans, Ip ip);
