/* Keeps an online game going while the main thread is stuck in a call to the window system. On
 * Wayland a hidden window takes a second to show a frame, and on Windows nothing returns for as
 * long as a window is dragged. */
#pragma once

#include <SDL.h>

#include "client/app/app.h"
#include "shared/platform/thread.h"

typedef struct {
    App *app;
    SDL_mutex *turn; /* whoever holds it may use the app */
    Thread *thread;  /* NULL if none could be started */
    SDL_sem *dismissed;
} StandIn;

/* It must stay where it is until it is stopped. Both are called with the app in use. */
void stand_in_start(StandIn *stand_in, App *app);
void stand_in_stop(StandIn *stand_in);

/* Between these two the main thread must leave the app alone, though it may read its canvas. */
void stand_in_lend_app(StandIn *stand_in);
void stand_in_reclaim_app(StandIn *stand_in);
