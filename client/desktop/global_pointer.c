#include "client/desktop/global_pointer.h"

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11
/* SDL asks X11 only after a device has moved, so it misses a pointer that a program has moved.
 * Xlib is not linked, for the game must start without it. */
static void ask_x11(GlobalPointer *pointer, SDL_Window *window, SDL_Point *at) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11) {
        return;
    }
    if (!pointer->xlib) {
        pointer->xlib = SDL_LoadObject("libX11.so.6");
    }
    void *found = pointer->xlib ? SDL_LoadFunction(pointer->xlib, "XQueryPointer") : NULL;
    if (found) {
        Bool (*query)(Display *, Window, Window *, Window *, int *, int *, int *, int *,
                      unsigned *);
        SDL_memcpy(&query, &found, sizeof query);
        Window root, child;
        SDL_Point inside;
        unsigned buttons;
        query(info.info.x11.display, info.info.x11.window, &root, &child, &at->x, &at->y, &inside.x,
              &inside.y, &buttons);
    }
}
#endif

SDL_Point global_pointer_read(GlobalPointer *pointer, SDL_Window *window) {
    SDL_Point at;
    SDL_GetGlobalMouseState(&at.x, &at.y);
#ifdef SDL_VIDEO_DRIVER_X11
    ask_x11(pointer, window, &at);
#else
    (void)pointer, (void)window;
#endif
    return at;
}

void global_pointer_close(GlobalPointer *pointer) {
    if (pointer->xlib) {
        SDL_UnloadObject(pointer->xlib);
    }
    *pointer = (GlobalPointer){0};
}
