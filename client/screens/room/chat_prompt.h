/* Asks for a line of chat, and sends it. */
#pragma once

#include "client/screens/screen.h"

void chat_prompt_open(ScreenContext *context);
