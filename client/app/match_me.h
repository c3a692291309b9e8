/* The bot that matches its player: a step up for each round that it loses, and down for each won.
 */
#pragma once

#include "client/screens/screen.h"

/* Call it for each new view. It also puts the step into the bot's name there. */
void match_me_follow(CurrentGame *current, Preferences *preferences, Notifier *notifier);
