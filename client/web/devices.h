/* What the browser does for the game: sound, keys' names, rumble, the clipboard and files. */
#pragma once

#include "client/app/host.h"

/* `home` is as for web_network, and `preferred` as for language_match. Both must outlive the app.
 */
Host web_host(const char *home, const char *preferred);
