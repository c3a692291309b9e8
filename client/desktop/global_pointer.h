/* Where the mouse is on the whole desktop. */
#pragma once

#include <SDL.h>

/* Starts zeroed. */
typedef struct {
    void *xlib;
} GlobalPointer;

/* `window` is any of the program's own. */
SDL_Point global_pointer_read(GlobalPointer *pointer, SDL_Window *window);
void global_pointer_close(GlobalPointer *pointer);
