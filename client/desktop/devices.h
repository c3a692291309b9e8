/* The services that the game asks of its host, as a desktop gives them. None needs a window. */
#pragma once

#include "client/audio/audio.h"
#include "client/draw/art.h"
#include "client/input/input_host.h"

typedef struct {
    InputHost input;
    ArtHost art;
    Speaker speaker; /* not opened until the game asks */
} Devices;

/* False if there is no font. Call devices_close even so, once the game has closed. */
bool devices_open(Devices *devices, Error *error);
void devices_close(Devices *devices);
