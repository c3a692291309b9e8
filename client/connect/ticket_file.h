/* The file that lets a game take its seat back after it was killed. A running game keeps its file
 * locked, so another game on the same machine never uses it. */
#pragma once

#include "shared/net/address.h"
#include "shared/platform/files.h"
#include "shared/wire/ticket.h"

/* Starts zeroed, holding no file. */
typedef struct {
    bool held;
    File open;
    char path[PATH_SIZE];
    Ticket ticket;
} TicketFile;

/* Reads the ticket in `path`, or makes one up and stores it. A damaged file is set aside, which
 * sets `warning`. False if the file is in use, of a newer format or cannot be written. */
bool ticket_file_claim(TicketFile *file, const char *path, Error *warning, Error *error);

/* The same with a file in `folder` for this server and name, preferring one left behind. */
bool ticket_file_claim_in(TicketFile *file, const char *folder, const Address *server,
                          const char *name, Error *warning, Error *error);

/* Unlocks the file. With `spent`, the seat is gone and the file is removed. */
void ticket_file_release(TicketFile *file, bool spent);
