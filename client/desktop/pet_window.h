/* A window in the shape of the pet, above the others. It is measured in the pet's pixels. */
#pragma once

#include <SDL.h>

#include "client/app/pet.h"
#include "client/desktop/global_pointer.h"

typedef struct {
    SDL_Window *window;
    SDL_Surface *shape;
    GlobalPointer pointer;
    int scale;
    SDL_Point corner;
    Pixel shown[PET_HEIGHT][PET_WIDTH];
    bool exposed; /* what it showed has been lost */
} PetWindow;

/* Starts SDL's video. A scale of 0 suits the display. Call pet_window_close even if it fails. */
bool pet_window_open(PetWindow *window, int scale, Error *error);
void pet_window_close(PetWindow *window);

/* All the displays together, and where the pointer is on them. */
Rect pet_window_desktop(const PetWindow *window);
Spot pet_window_pointer(PetWindow *window);

/* Costs nothing unless the pet has moved or looks different. */
void pet_window_show(PetWindow *window, const Pet *pet);

/* Gets back above any window that has come over it. */
void pet_window_raise(PetWindow *window);
