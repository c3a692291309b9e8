/* F12: a picture of the game. */
#pragma once

#include "client/screens/notifier.h"
#include "client/screens/page_host.h"

/* Saves it as a BMP under a new name in the data folder's pictures/, and says where. A page hands
 * it to the user instead. */
void picture_take(const Canvas *canvas, const PageHost *page, Notifier *notifier);
