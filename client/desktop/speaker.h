/* The default audio device, which renders the mixer on a thread of SDL's. */
#pragma once

#include <SDL.h>

#include "client/audio/audio.h"

/* Keeps what it opens in `device`, which must outlive it. */
Speaker speaker_using(SDL_AudioDeviceID *device);
