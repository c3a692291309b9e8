/* Plays the whole game as a user would, with no SDL, socket or real clock: input events go in, and
 * frames come out. */
#pragma once

#include "client/app/app.h"
#include "client/app/parts.h"
#include "client/screens/stack.h"
#include "tests/support/memory_network.h"

enum {
    TESTBED_APPS_MAX = 4
};

/* The clock, network and devices of the games that run together. */
typedef struct {
    int64_t now;
    MemoryNetwork *network;
    App *apps[TESTBED_APPS_MAX]; /* NULL where there is none */
    ArtHost art;
    const char *clipboard;
    char copied[ADDRESS_TYPED_SIZE];
    int pads;    /* how many have ever been plugged in */
    int rumbles; /* times that one has been shaken */
} Testbed;

typedef struct {
    App *app;
    Testbed *testbed; /* freed with its last game */
} Driver;

/* Muted, seeded, and keeping to loopback and a free port. */
Launch driver_launch(Start start);

/* The same, for a match that one hit decides. */
Launch driver_launch_quick(Start start);

/* Each needs a temporary home. The first frame has been drawn when it returns. */
Driver driver_start(Launch launch);

/* Letters are otherwise boxes, and skins are refused. */
Driver driver_start_with_art(Launch launch, ArtHost art);

/* Another game on the network and clock of `other`. Whichever is driven, they all run. */
Driver driver_start_beside(const Driver *other, Launch launch);

/* Such a game that joins `link`, once it is in or refused. `name` may be "". */
Driver driver_join(const Driver *other, const char *link, const char *name);

void driver_stop(Driver *driver);

/* Each frame takes a sixtieth of a second. */
void driver_frames(Driver *driver, int count);

/* Runs until `condition` holds, and fails the test if it never does. */
#define DRIVER_UNTIL(driver, condition)                                                            \
    for (int waited = 0; !(condition); waited++) {                                                 \
        driver_wait(driver, waited, #condition);                                                   \
    }
void driver_wait(Driver *driver, int waited, const char *what);

/* These pass a frame's time, or all until that screen is on top, without drawing, which is quicker.
 */
void driver_skip_frame(Driver *driver);
void driver_skip_to(Driver *driver, const char *screen);

/* These four pass no time. */
void driver_send(Driver *driver, InputEvent event);
void driver_hold(Driver *driver, Key key, bool down);
void driver_type(Driver *driver, const char *text);
void driver_point(Driver *driver, int x, int y);

/* These are followed by a frame. */
void driver_press(Driver *driver, Key key);
void driver_click(Driver *driver, int x, int y);
void driver_drop(Driver *driver, const char *path);

/* The menu's row whose label begins with `label`, or NULL. */
const Row *driver_row(const Driver *driver, const char *label);

/* Presses Down until the cursor is on that row. driver_choose then presses Enter. */
void driver_go_to(Driver *driver, const char *label);
void driver_choose(Driver *driver, const char *label);

/* From the title, opens Play here and chooses the mode with that title. */
void driver_play_here(Driver *driver, const char *mode);

/* Clicks the middle of that row, or of that hint. */
void driver_click_row(Driver *driver, const char *label);
void driver_click_hint(Driver *driver, CommandKind command);

const char *driver_screen(const Driver *driver);
bool driver_is_on(const Driver *driver, const char *screen);

/* Whether a toast that holds `part` is showing or waiting. */
bool driver_has_toast(const Driver *driver, const char *part);

/* The match as the player sees it. */
MatchStatus driver_status(const Driver *driver);

/* A gamepad, which is known by the number returned. Each is followed by a frame. */
int driver_plug_pad(Driver *driver);
void driver_unplug_pad(Driver *driver, int pad);
void driver_pad_hold(Driver *driver, int pad, PadButton button, bool down);
void driver_pad_press(Driver *driver, int pad, PadButton button);
void driver_pad_lean(Driver *driver, int pad, int x, int y);
