/* The window, which shows the 320x240 frame as large as it fits, with black bars around it. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "client/desktop/output.h"
#include "client/input/event.h"
#include "client/store/window_place.h"
#include "shared/base/error.h"

typedef struct {
    bool fullscreen;
    bool fitted; /* fill the window, instead of scaling by a whole number */
    bool typing; /* only then may an input method take keys */
    bool cursor;
} WindowStyle;

typedef struct {
    SDL_Window *window;
    Output output;
    WindowStyle style;
    WindowPlace place; /* as the user last left it, outside full screen */
    char *dropped;     /* the path of the last event */
} Window;

/* For any kind of window. False if there is no display. */
bool window_start_video(void);

/* Starts SDL's video. A place with no width is the largest whole multiple of the frame that fits
 * the display, up to 4. One that lies on no display is centred. Call window_close even if it fails.
 */
bool window_open(Window *window, WindowPlace place, WindowStyle style, Error *error);
void window_close(Window *window);

/* `pixels` is a square of ARGB8888. */
void window_set_icon(Window *window, const uint32_t *pixels, int side);

/* Does nothing unless the style differs, so it may be called in every frame. */
void window_set_style(Window *window, WindowStyle style);

/* Takes the next event that SDL_PumpEvents has gathered, if any. It never waits. */
bool window_poll(Window *window, InputEvent *event);

void window_show(Window *window, const Canvas *frame);

bool window_is_hidden(const Window *window);
bool window_has_graphics_card(const Window *window);
int window_refresh_rate(const Window *window);

/* Where the frame goes in an output of that many pixels. */
SDL_Rect window_letterbox(int width, int height, bool fitted);
