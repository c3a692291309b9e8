/* Most keyboards cannot report some sets of three or more keys. This shows which, by lighting the
 * keys that do arrive. */
#pragma once

#include "client/screens/screen.h"

void key_test_screen_open(ScreenContext *context);
