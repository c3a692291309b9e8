/* The services that the game asks of its host, as a desktop gives them. None needs a window. */
#pragma once

#include <SDL.h>

#include "client/audio/audio.h"
#include "client/draw/art.h"
#include "client/input/input_host.h"

typedef struct {
    InputHost input;
    ArtHost art;
    Speaker speaker; /* not opened until the game asks */

    SDL_AudioDeviceID audio_device;
    char *clipboard; /* what was last read from it */
} Devices;

/* False if there is no font. Call devices_close even so, once the game has closed; until then
 * `devices` must stay where it is. */
bool devices_open(Devices *devices, Error *error);
void devices_close(Devices *devices);
