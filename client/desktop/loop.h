/* The main loop, which gives the app a window and a clock. */
#pragma once

#include "client/desktop/window.h"
#include "client/screens/app.h"

/* How the app wants its window just now. */
WindowStyle loop_window_style(App *app);

/* Runs until the user quits, a stop signal comes, or --frames have been drawn. It sleeps whenever
 * neither a frame nor a tick is due. */
void loop_run(App *app, Window *window);
