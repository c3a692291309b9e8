/* The whole game but for its window and clock. It is handed SDL's events and the time, in
 * microseconds, and draws into its own canvas, so a test can play it with neither. */
#pragma once

#include "client/audio/audio.h"
#include "client/draw/scene.h"
#include "client/modes/guide.h"
#include "client/screens/debug_view.h"
#include "client/screens/launch.h"
#include "client/screens/menus/attract.h"
#include "client/screens/sitting/sitting.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/toasts.h"
#include "shared/base/options.h"

struct App {
    Launch launch;
    Settings settings;
    bool fullscreen; /* may differ from the settings, for one run */
    bool quitting;
    ExitCode exit_code;

    int64_t now;
    int64_t drawn_at;
    float frame_seconds; /* since the frame before */
    float seconds;       /* a running clock, for animations */

    Controls controls;
    CommandReader reader;
    Device device; /* the one last used, whose keys the hints name */
    int mouse_x, mouse_y;
    int64_t mouse_moved_at;

    Stack stack;
    Menu menu; /* these two are the top screen's */
    Hints hints;
    Toasts toasts;
    DebugView debug;

    Sitting sitting;
    Attract attract;

    Audio *audio;
    Art *art;
    Scene *scene;
    Canvas canvas;
};

/* Reads the settings and the art. NULL on failure. */
App *app_open(const Launch *launch, int64_t now, Error *error);

/* Opens the audio device and the first screen. False if what was asked for cannot be done. */
bool app_start(App *app, int64_t now, Error *error);

/* Leaves any game. Takes NULL. */
void app_close(App *app);

/* Mouse positions must be in the frame's pixels. */
void app_handle(App *app, const SDL_Event *event, int64_t now);

/* Keeps the game and the network going. Call it before each frame, and also in between whenever
 * sitting_next_due comes. */
void app_update(App *app, int64_t now);

void app_draw(App *app);

/* Only what lies behind the screens: the match in play, or the title's. */
void app_draw_backdrop(App *app);

/* The guide to the mode that is being played, or else to the one that the launch asked for. */
const ModeGuide *app_guide(const App *app);

/* Whether the mouse has moved in the last few seconds. */
bool app_mouse_is_awake(const App *app);

/* Shows a line of news for a moment. */
void app_notify(App *app, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Shows a problem for long enough to read it, and writes it to stderr and the log. */
void app_warn(App *app, const Error *warning);

/* Only writes it, for a problem that gets a dialog. */
void app_report(const Error *problem);
