#include "client/desktop/pet_window.h"

#include <SDL_shape.h>
#include <math.h>
#include <string.h>

#include "client/desktop/window.h"

enum {
    SCALE_MIN = 2,
    ROWS_PER_SCALE = 360,
};

static bool is_x11(void) {
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

static int usual_scale(void) {
    SDL_Rect display = {0};
    SDL_GetDisplayBounds(0, &display);
    return max_int(SCALE_MIN, display.h / ROWS_PER_SCALE);
}

bool pet_window_open(PetWindow *window, int scale, Error *error) {
    *window = (PetWindow){0};
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint("SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN", "1"); /* older headers have no name for it */
    if (!window_start_video()) {
        return error_set(error, "no display found; the pup needs a desktop");
    }
    window->scale = scale ? scale : usual_scale();
    int width = PET_WIDTH * window->scale, height = PET_HEIGHT * window->scale;
    /* A window manager leaves a pop-up alone, so it never takes the keyboard from the user. */
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_ALWAYS_ON_TOP | SDL_WINDOW_SKIP_TASKBAR |
                   SDL_WINDOW_POPUP_MENU;
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "wayland") != 0) { /* which would let it be made, but never moved */
        window->window =
            SDL_CreateShapedWindow("Caveman pup", 0, 0, (unsigned)width, (unsigned)height, flags);
    }
    if (!window->window) {
        return error_set(error,
                         "the pup needs a window that can be shaped and placed, as on X11 or "
                         "Windows; this display (%s) has none",
                         driver);
    }
    window->shape = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!window->shape || !SDL_GetWindowSurface(window->window)) {
        return error_set(error, "cannot open a window on this display: %s", SDL_GetError());
    }
    SDL_SetSurfaceBlendMode(window->shape, SDL_BLENDMODE_NONE);
    SDL_StopTextInput();
    return true;
}

void pet_window_close(PetWindow *window) {
    global_pointer_close(&window->pointer);
    SDL_FreeSurface(window->shape);
    if (window->window) {
        SDL_DestroyWindow(window->window);
    }
    *window = (PetWindow){0};
}

Rect pet_window_desktop(const PetWindow *window) {
    SDL_Rect all = {0}, display;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        if (SDL_GetDisplayBounds(i, &display) == 0) {
            SDL_UnionRect(&all, &display, &all);
        }
    }
    int scale = window->scale;
    return (Rect){all.x / scale, all.y / scale, all.w / scale, all.h / scale};
}

Spot pet_window_pointer(PetWindow *window) {
    SDL_Point at = global_pointer_read(&window->pointer, window->window);
    return (Spot){at.x / window->scale, at.y / window->scale};
}

static void reshape(PetWindow *window) {
    int scale = window->scale;
    for (int y = 0; y < PET_HEIGHT; y++) {
        for (int x = 0; x < PET_WIDTH; x++) {
            SDL_FillRect(window->shape, &(SDL_Rect){x * scale, y * scale, scale, scale},
                         window->shown[y][x]);
        }
    }
    SDL_SetWindowShape(window->window, window->shape,
                       &(SDL_WindowShapeMode){.mode = ShapeModeDefault});
}

void pet_window_show(PetWindow *window, const Pet *pet) {
    bool changed = memcmp(window->shown, pet->pixels, sizeof window->shown) != 0;
    if (changed) {
        memcpy(window->shown, pet->pixels, sizeof window->shown);
        reshape(window);
    }
    bool hidden = SDL_GetWindowFlags(window->window) & SDL_WINDOW_HIDDEN;
    SDL_Point corner = {(int)lroundf((pet->x - PET_WIDTH / 2.0F) * (float)window->scale),
                        (int)lroundf((pet->y - PET_HEIGHT / 2.0F) * (float)window->scale)};
    if (hidden || corner.x != window->corner.x || corner.y != window->corner.y) {
        window->corner = corner;
        SDL_SetWindowPosition(window->window, corner.x, corner.y);
    }
    if (hidden) {
        SDL_ShowWindow(window->window);
    }
    if (changed || window->exposed) {
        window->exposed = false;
        SDL_BlitSurface(window->shape, NULL, SDL_GetWindowSurface(window->window), NULL);
        SDL_UpdateWindowSurface(window->window);
    }
}

/* Other systems keep it on top themselves, and would give it the keyboard. */
void pet_window_raise(PetWindow *window) {
    if (is_x11()) {
        SDL_RaiseWindow(window->window);
    }
}
