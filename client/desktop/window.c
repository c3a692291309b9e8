#include "client/desktop/window.h"

#include <string.h>

#include "client/desktop/events.h"
#include "shared/base/numbers.h"
#include "shared/rules/units.h"

enum {
    START_SCALE_MAX = 4,
    TITLE_BAR_HEIGHT = 40, /* a guess: it cannot be asked for until the window exists */
    USUAL_REFRESH_RATE = 60,
};

/* With no display SDL picks a driver that shows nothing, and the game would seem to hang. */
static bool has_display(void) {
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const char *driver = SDL_GetCurrentVideoDriver();
    return (asked && asked[0]) || (strcmp(driver, "offscreen") != 0 &&
                                   strcmp(driver, "dummy") != 0 && strcmp(driver, "evdev") != 0);
}

/* Wayland's library complains on stderr if it has nowhere to look, but not if it looks in vain. */
static void hush_wayland(void) {
    if (!SDL_getenv("XDG_RUNTIME_DIR")) {
        SDL_setenv("WAYLAND_DISPLAY", "/dev/null", 0);
    }
}

bool window_start_video(void) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    hush_wayland();
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 && has_display();
}

static int largest_scale(void) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) {
        return 2;
    }
    int fits = min_int(room.w / SCREEN_WIDTH, (room.h - TITLE_BAR_HEIGHT) / SCREEN_HEIGHT);
    return clamp_int(fits, 1, START_SCALE_MAX);
}

/* A display may have been unplugged since, so enough of its top edge must show to take hold of. */
static bool is_within_reach(WindowPlace place) {
    SDL_Rect top = {place.x, place.y, place.width, TITLE_BAR_HEIGHT}, display, shown;
    for (int i = 0; i < SDL_GetNumVideoDisplays() && place.positioned && place.height > 0; i++) {
        if (SDL_GetDisplayBounds(i, &display) == 0 && SDL_IntersectRect(&top, &display, &shown) &&
            shown.h == top.h && shown.w >= SCREEN_WIDTH / 2 && place.width <= display.w &&
            place.height <= display.h) {
            return true;
        }
    }
    return false;
}

static SDL_Rect first_rect(WindowPlace place) {
    if (is_within_reach(place)) {
        return (SDL_Rect){place.x, place.y, place.width, place.height};
    }
    SDL_Rect room;
    bool too_large = place.positioned && SDL_GetDisplayBounds(0, &room) == 0 &&
                     (place.width > room.w || place.height > room.h);
    if (place.width == 0 || place.height == 0 || too_large) {
        place.width = SCREEN_WIDTH * largest_scale();
        place.height = SCREEN_HEIGHT * largest_scale();
    }
    return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, place.width, place.height};
}

bool window_open(Window *window, WindowPlace place, WindowStyle style, Error *error) {
    /* SDL starts with the cursor shown and text input on. */
    *window = (Window){.style = {.fullscreen = style.fullscreen, .typing = true, .cursor = true},
                       .place = place};
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1"); /* it shows half-typed words itself */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* buttons go by position */
    if (!window_start_video()) {
        return error_set(error, "no display found; start the game from a desktop, or use "
                                "caveman-server to host without one");
    }
    SDL_Rect rect = first_rect(place);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (place.maximized ? SDL_WINDOW_MAXIMIZED : 0) |
                   (style.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    /* Hidden at first, because making the renderer may make the window anew. */
    window->window =
        SDL_CreateWindow("Caveman", rect.x, rect.y, rect.w, rect.h, flags | SDL_WINDOW_HIDDEN);
    if (!window->window || !output_open(&window->output, window->window)) {
        return error_set(error, "cannot open a window on this display: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->window, SCREEN_WIDTH, SCREEN_HEIGHT);
    SDL_ShowWindow(window->window);
    if (is_within_reach(place) && !place.maximized && !style.fullscreen) {
        /* X11 has put the title bar there, so the window would creep down with each start. */
        SDL_SetWindowPosition(window->window, place.x, place.y);
    }
    window_set_style(window, style);
    return true;
}

void window_close(Window *window) {
    output_close(&window->output);
    SDL_free(window->dropped);
    if (window->window) {
        SDL_DestroyWindow(window->window);
    }
    *window = (Window){0};
}

void window_set_icon(Window *window, const uint32_t *pixels, int side) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)pixels, side, side, 32, side * (int)sizeof *pixels, SDL_PIXELFORMAT_ARGB8888);
    if (icon) {
        SDL_SetWindowIcon(window->window, icon);
        SDL_FreeSurface(icon);
    }
}

void window_set_style(Window *window, WindowStyle style) {
    if (style.fullscreen != window->style.fullscreen) {
        SDL_SetWindowFullscreen(window->window,
                                style.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (style.typing && !window->style.typing) {
        SDL_Rect field = {0}; /* roughly: an input method shows its candidates there */
        SDL_GetWindowSize(window->window, &field.w, &field.h);
        SDL_SetTextInputRect(&(SDL_Rect){field.w / 8, field.h / 4, field.w / 2, field.h / 10});
        SDL_StartTextInput();
    } else if (!style.typing && window->style.typing) {
        SDL_StopTextInput();
    }
    if (style.cursor != window->style.cursor) {
        SDL_ShowCursor(style.cursor ? SDL_ENABLE : SDL_DISABLE);
    }
    window->style = style;
}

SDL_Rect window_letterbox(int width, int height, bool fitted) {
    int scale = min_int(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    SDL_Rect box = {.w = SCREEN_WIDTH * scale, .h = SCREEN_HEIGHT * scale};
    if (fitted || scale == 0) {
        box.w = max_int(1, min_int(width, height * SCREEN_WIDTH / SCREEN_HEIGHT));
        box.h = max_int(1, min_int(height, width * SCREEN_HEIGHT / SCREEN_WIDTH));
    }
    box.x = (width - box.w) / 2;
    box.y = (height - box.h) / 2;
    return box;
}

/* The mouse moves in the window's points; on a HiDPI screen the output has more pixels. */
static void to_frame(const Window *window, Sint32 *x, Sint32 *y) {
    int points_wide, points_high, width, height;
    SDL_GetWindowSize(window->window, &points_wide, &points_high);
    output_size(&window->output, &width, &height);
    SDL_Rect box = window_letterbox(width, height, window->style.fitted);
    *x = (*x * width / max_int(1, points_wide) - box.x) * SCREEN_WIDTH / box.w;
    *y = (*y * height / max_int(1, points_high) - box.y) * SCREEN_HEIGHT / box.h;
}

static void note_place(Window *window) {
    Uint32 flags = SDL_GetWindowFlags(window->window);
    WindowPlace *place = &window->place;
    if (window->style.fullscreen || (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))) {
        return;
    }
    place->maximized = flags & SDL_WINDOW_MAXIMIZED;
    if (!place->maximized) {
        place->positioned = true;
        SDL_GetWindowPosition(window->window, &place->x, &place->y);
        SDL_GetWindowSize(window->window, &place->width, &place->height);
    }
}

static void follow_window(Window *window, int change) {
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED ||
        (change == SDL_WINDOWEVENT_EXPOSED && !window_has_graphics_card(window))) {
        output_forget(&window->output);
    }
    if (change == SDL_WINDOWEVENT_MOVED || change == SDL_WINDOWEVENT_RESIZED ||
        change == SDL_WINDOWEVENT_MAXIMIZED || change == SDL_WINDOWEVENT_RESTORED) {
        note_place(window);
    }
}

bool window_poll(Window *window, InputEvent *event) {
    SDL_Event from;
    while (SDL_PeepEvents(&from, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        if (from.type == SDL_MOUSEMOTION) {
            to_frame(window, &from.motion.x, &from.motion.y);
        } else if (from.type == SDL_MOUSEBUTTONDOWN) {
            to_frame(window, &from.button.x, &from.button.y);
        } else if (from.type == SDL_RENDER_DEVICE_RESET) {
            output_forget(&window->output);
        } else if (from.type == SDL_WINDOWEVENT) {
            follow_window(window, from.window.event);
        } else if (from.type == SDL_DROPFILE || from.type == SDL_DROPTEXT) {
            SDL_free(window->dropped);
            window->dropped = from.drop.file;
        }
        if (events_translate(&from, event)) {
            return true;
        }
    }
    return false;
}

void window_show(Window *window, const Canvas *frame) {
    int width, height;
    output_size(&window->output, &width, &height);
    output_show(&window->output, frame, window_letterbox(width, height, window->style.fitted));
}

bool window_has_graphics_card(const Window *window) {
    return window->output.renderer;
}

bool window_is_hidden(const Window *window) {
    return (SDL_GetWindowFlags(window->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

int window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}
