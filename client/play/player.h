/* A person or a bot that plays from this program: a session, and who presses its buttons. */
#pragma once

#include "client/play/play.h"

/* Starts zeroed, as nobody. */
typedef struct {
    Session *session;
    Link *link; /* belongs to the caller */
    Brain *brain;
    bool always_ready;
} Player;

/* `session` holds the settings that do not depend on who plays. */
void player_start(Player *player, const PlayerConfig *config, SessionConfig session, Link *link,
                  int64_t now);

/* Leaves the game, and is nobody again. */
void player_stop(Player *player);

/* These two take nobody too. */
void player_update(Player *player, int64_t now);
int64_t player_next_due(const Player *player);
