/* The main loop, which gives the app a window and a clock. */
#pragma once

#include "client/app/app.h"
#include "client/connect/native/network.h"
#include "client/desktop/window.h"

/* How the app wants its window just now. */
WindowStyle loop_window_style(const App *app);

/* Runs until the user quits, a stop signal comes, or `frame_limit` frames (unless 0) have been
 * drawn. It sleeps on the app's network whenever neither a frame nor a tick is due. */
void loop_run(App *app, Window *window, const NativeNetwork *network, int frame_limit);
