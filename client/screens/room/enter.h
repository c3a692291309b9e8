/* The ways into a game. Each opens the screen that waits for its room. */
#pragma once

#include "client/screens/screen.h"

enum {
    PASSWORD_MAX_LETTERS = 64
};

typedef enum {
    PARTNER_FRIEND,
    PARTNER_BOT,
    PARTNER_NONE,
} Partner;

typedef struct {
    Partner partner;
    const Mode *mode;
    Skill skill;
    bool skip_lobby;
} LocalSetup;

bool enter_local_game(ScreenContext *context, const LocalSetup *game, Error *error);
bool enter_hosted_game(ScreenContext *context, const ServerOptions *options, Error *error);

/* `password` may be NULL; if one is needed, it is asked for. */
bool enter_remote_game(ScreenContext *context, const JoinTarget *target, const char *password,
                       Error *error);

/* Asks for the password first. */
void enter_with_password(ScreenContext *context, const JoinTarget *target, const char *note);
