/* The whole game, as its host sees it. The host hands it input events and the time, in
 * microseconds, and shows the frames that it draws. Nothing here waits. Each call leaves the game's
 * language in force on the thread, until app_close. */
#pragma once

#include "client/app/frame_part.h"
#include "client/app/host.h"
#include "client/app/launch.h"
#include "client/input/event.h"
#include "client/store/window_place.h"

typedef struct App App;

/* Where the game is, and what it wants of its host just now. */
typedef struct {
    const char *screen;   /* the top one's name, as in the log */
    const char *language; /* its code */
    bool fullscreen;
    bool fitted;                /* fill the window, instead of scaling by a whole number */
    bool typing;                /* text events are wanted */
    const char *typed;          /* what the field holds so far, while typing */
    bool secret;                /* it is a password */
    bool playing;               /* the cavemen obey their buttons */
    const char *const *buttons; /* what the mode calls each of them, from Input's lowest bit */
    bool cursor;                /* the mouse is in use */
    bool in_menu;               /* nothing is gained by more than 60 frames a second */
    bool online;                /* others wait for its updates */
    bool quit;
    ExitCode exit_code;
} AppStatus;

/* Reads the settings and the art, so that the status says what window to open. NULL on failure. */
App *app_open(const Host *host, const Launch *launch, Error *error);

/* Opens the speaker and the first screen. False if what was asked for cannot be done. */
bool app_start(App *app, int64_t now, Error *error);

/* Leaves any game. Takes NULL. */
void app_close(App *app);

void app_handle(App *app, const InputEvent *event, int64_t now);

/* Replaces all that has been typed, for a host whose own text field does the editing. */
void app_set_typed(App *app, const char *text);

/* Takes a file that the user has handed over: it keeps a skin or a replay, plays that unless a
 * match is on, and offers to install a level. It tells the user what came of it. `name` may be
 * anything. */
void app_open_file(App *app, const char *name, const void *bytes, size_t size);

/* Keeps the game and the network going. Call it before each frame, and also in between whenever
 * app_next_due or a packet comes. */
void app_update(App *app, int64_t now);
int64_t app_next_due(const App *app);

/* Draws a frame, as of the last update, into app_canvas. */
void app_draw(App *app);
const Canvas *app_canvas(const App *app);

AppStatus app_status(const App *app);

/* Where to open the window. Tell it where that is in each frame, and a change is remembered. */
WindowPlace app_window_place(const App *app);
void app_set_window_place(App *app, WindowPlace place);

/* A square of SKIN_CELL pixels a side. */
const Pixel *app_icon(const App *app);

/* For a host that letters its own buttons. It holds until the app is next called. */
const Glyph *app_glyph(App *app, uint32_t code_point);

/* Tells the F3 view how long the host has spent on that part of a frame. */
void app_count_time(App *app, FramePart part, int64_t spent_us);
