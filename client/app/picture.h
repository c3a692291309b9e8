/* F12: a picture of the game. */
#pragma once

#include "client/screens/notifier.h"

/* Saves it as a BMP under a new name in the data folder's pictures/, and says where. */
void picture_take(const Canvas *canvas, Notifier *notifier);
