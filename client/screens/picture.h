/* Saving the frame as a BMP. */
#pragma once

#include "client/screens/stack.h"

bool picture_save(const Canvas *canvas, const char *path, Error *error);

/* Saves the last frame under a new name in the data folder's pictures/, and says where. */
void picture_take(App *app);
