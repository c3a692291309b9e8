/* A person or a bot that plays from this program: a session, and who presses its buttons. */
#pragma once

#include "client/connect/game.h"

/* Starts zeroed, as nobody. */
typedef struct {
    Session *session;
    Link *link; /* belongs to the caller */
    Brain *brain;
    bool always_ready;
} Client;

/* `session` holds the settings that do not depend on who plays. */
void client_start(Client *client, const ClientConfig *config, SessionConfig session, Link *link,
                  int64_t now);

/* Leaves the game, and is nobody again. */
void client_stop(Client *client);

/* These two take nobody too. */
void client_update(Client *client, int64_t now);
int64_t client_next_due(const Client *client);
