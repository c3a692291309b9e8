/* Hands the mouse, a finger and Back to a mode that is played with them. */
#pragma once

#include "client/screens/room/current_game.h"

/* Whether the mode took the command, so that the screen must not. */
bool orders_take(CurrentGame *current, const Command *command);

/* A person's buttons for one tick: those that he presses, or else those that his order needs. */
Input orders_buttons(Order *order, const View *view, Input pressed);
