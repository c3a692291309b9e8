/* What the command line asked for. Text points into argv. */
#pragma once

#include "client/language/languages.h"
#include "server/options.h"
#include "shared/base/text.h"
#include "shared/rules/brain.h"

typedef enum {
    START_TITLE,
    START_LOCAL,
    START_SOLO,
    START_VS_BOT,
    START_HOST,
    START_JOIN,
    START_WATCH,
    START_REPLAY,
    START_LIST,
    START_JOURNEY,
    START_PET,
    START_EDIT,
    START_FILE,
} Start;

typedef struct {
    Start start;
    Skill skill;
    int stage;           /* to play at once, for START_JOURNEY; or 0 */
    const char *address; /* to join or watch */
    int room;
    const char *replay;
    const char *gif;            /* where to write a clip of it, or NULL */
    int32_t from_tick, to_tick; /* of that clip; both 0 for the knockout */
    const char *file;           /* to edit, or of any kind that the game takes */
    Ip discover_ip;             /* or IP_ANY to broadcast */
    ServerOptions server;       /* for the games that this program runs */

    char name[NAME_SIZE];     /* or "" for the one in the settings */
    const Language *language; /* or NULL */
    int scale;                /* or 0 */
    bool fullscreen, mute, no_predict;
    int frames; /* or 0 for no limit */
    const char *screenshot;
} Launch;

extern const Program caveman_program;

/* What no option at all asks for. */
Launch launch_default(void);

/* False means that all is said, and the program should exit with `*code`. */
bool launch_read(int argc, char **argv, Launch *launch, ExitCode *code);
