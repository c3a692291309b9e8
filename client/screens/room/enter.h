/* The ways into a game. Each opens the screen that waits for its room. */
#pragma once

#include "client/screens/screen.h"
#include "client/store/saved_game.h"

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
    const char *level;           /* the file of the one to play, or NULL */
    const ServerOptions *server; /* in place of the preferences and the last choices; or NULL */
    BotChoice bot;
    PartyKind party; /* of the people in the settings, who take turns as the two friends */
    bool skip_lobby;
    const SavedGame *saved; /* with which the first match begins, or NULL */
} LocalSetup;

bool enter_local_game(ScreenContext *context, const LocalSetup *game, Error *error);
bool enter_saved_game(ScreenContext *context, const SavedGame *saved, Error *error);

/* Whether a hosted game died in a match within the last `seconds`, on a port that suits `port`. */
bool enter_can_resume(int seconds, int port);
bool enter_resumed_game(ScreenContext *context, Error *error);

/* With `spectate`, this machine only shows the game. */
bool enter_hosted_game(ScreenContext *context, const ServerOptions *options, bool spectate,
                       Error *error);

/* `password` may be NULL; if one is needed, it is asked for. What follows the # of a link takes
 * effect here. */
bool enter_remote_game(ScreenContext *context, const JoinTarget *target, const char *password,
                       Error *error);

/* Asks for the password first. */
void enter_with_password(ScreenContext *context, const JoinTarget *target, const char *note);
