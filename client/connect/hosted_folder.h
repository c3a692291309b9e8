/* The folder in which a game that hosts keeps its match, so that it can go on after a crash: the
 * server's state, the host's own ticket, and how the game was set up. One game has it at a time. */
#pragma once

#include "client/connect/ticket_file.h"
#include "shared/wire/messages.h"

typedef struct {
    int32_t port, cup;
    bool public, listed, watches;
    char password[sizeof(Password)];
} Hosting;

/* Whether a game died in a match, within the last `seconds`. */
bool hosted_folder_holds_match(const char *folder, int seconds, Hosting *hosting);

/* False if another game has it. Unless `resume` is set, what an earlier game left is forgotten. */
bool hosted_folder_claim(const char *folder, bool resume, TicketFile *ticket);

bool hosted_folder_note(const char *folder, const Hosting *hosting, Error *error);
