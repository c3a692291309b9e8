/* Carries what is chosen in one of this game's own lobbies over to the next. */
#pragma once

#include "client/screens/preferences.h"
#include "shared/wire/room_state.h"

/* Notes what has changed between the two, and saves it. Options that each seat has for itself are
 * noted for the first `seats`. */
void remember_choices(Preferences *preferences, Notifier *notifier, const Choices *before,
                      const Choices *now, int seats);

/* Puts them into `options`, for its mode, wherever the command line has left the choice open. */
void recall_choices(const LastChoices *last, ServerOptions *options, int seats);
