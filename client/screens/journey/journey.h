/* Starting a stage or Today's rain, and keeping what comes of them. */
#pragma once

#include "client/screens/screen.h"

/* Reads the progress, as of today. */
void journey_load(JourneyState *journey, Notifier *notifier);
void journey_save(JourneyState *journey, Notifier *notifier);

/* Opens a game of the place on the map, here or for a friend to join; or says why not. */
void journey_play(ScreenContext *context);
void journey_host(ScreenContext *context);

/* For each result of a match that someone here played. */
void journey_take_result(ScreenContext *context, const MatchResult *result);

/* Puts each person's hat on the seat that they are in. With no game, nobody wears one. */
void journey_dress(const JourneyState *journey, const CurrentGame *current, Art *art);
