/* Plays the whole game as a user would, with no window: events go in, and frames come out. */
#pragma once

#include "client/app/app.h"

typedef struct Driver Driver;
struct Driver {
    App *app;
    int64_t now;
    /* A hosted server runs on the real clock, and all else takes an invented one. Switch this on
     * before the invented one has run far ahead. */
    bool real_time;
    Driver *mate; /* another game, which runs whenever this one does */
    int rumbles;  /* times that a virtual gamepad has been shaken */
};

/* Muted, seeded, and keeping to loopback and a free port. */
Launch driver_launch(Start start);

/* Needs a temporary home. The first frame has been drawn when it returns. */
Driver driver_start(Launch launch);
void driver_stop(Driver *driver);

/* Each frame takes a sixtieth of a second. */
void driver_frames(Driver *driver, int count);

/* Runs until `condition` holds, and fails the test if it never does. */
#define DRIVER_UNTIL(driver, condition)                                                            \
    for (int waited = 0; !(condition); waited++) {                                                 \
        driver_wait(driver, waited, #condition);                                                   \
    }
void driver_wait(Driver *driver, int waited, const char *what);

/* The same until that screen is on top, but without drawing, which is quicker. */
void driver_skip_to(Driver *driver, const char *screen);

/* These four pass no time. */
void driver_send(Driver *driver, SDL_Event event);
void driver_hold(Driver *driver, Key key, bool down);
void driver_type(Driver *driver, const char *text);
void driver_point(Driver *driver, int x, int y);

/* These are followed by a frame. */
void driver_press(Driver *driver, Key key);
void driver_click(Driver *driver, int x, int y);

/* The menu's row whose label begins with `label`, or NULL. */
const Row *driver_row(const Driver *driver, const char *label);

/* Presses Down until the cursor is on that row. driver_choose then presses Enter. */
void driver_go_to(Driver *driver, const char *label);
void driver_choose(Driver *driver, const char *label);

/* Clicks the middle of that row, or of that hint. */
void driver_click_row(Driver *driver, const char *label);
void driver_click_hint(Driver *driver, CommandKind command);

const char *driver_screen(const Driver *driver);
bool driver_is_on(const Driver *driver, const char *screen);

/* Whether a toast that holds `part` is showing or waiting. */
bool driver_has_toast(const Driver *driver, const char *part);

/* The match as the player sees it. */
MatchStatus driver_status(const Driver *driver);

/* A virtual gamepad, whose events come through SDL as a real one's do. Each is followed by a
 * frame. */
SDL_Joystick *driver_plug_pad(Driver *driver);
void driver_unplug_pad(Driver *driver, SDL_Joystick *pad);
void driver_pad_hold(Driver *driver, SDL_Joystick *pad, PadButton button, bool down);
void driver_pad_press(Driver *driver, SDL_Joystick *pad, PadButton button);
void driver_pad_lean(Driver *driver, SDL_Joystick *pad, int x, int y);
