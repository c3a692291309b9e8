/* `caveman --pet`. */
#pragma once

#include "client/app/launch.h"
#include "client/audio/audio.h"
#include "client/draw/art.h"

/* Returns after a right click on the pet, or a signal. False if this desktop cannot have one. */
bool pet_loop_run(const Launch *launch, const Art *art, Speaker speaker, Error *error);
