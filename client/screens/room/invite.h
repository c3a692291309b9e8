/* The invitation on a screen of its own, large enough to be read across a room. */
#pragma once

#include "client/screens/screen.h"

void invite_screen_open(ScreenContext *context);

/* In a game that this program hosts: asks the router, and shows its answer. */
void invite_screen_open_for_internet(ScreenContext *context);

/* Puts the link on the clipboard, and says so. */
void invite_copy_link(const Invitation *invitation, const InputHost *host, Notifier *notifier);
