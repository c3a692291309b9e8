/* The last few who lost their place while they could not be told, in case they come back. */
#pragma once

#include "shared/wire/messages.h"

enum {
    DEPARTURES_KEPT = 256
};

typedef struct {
    Ticket ticket; /* zeroed for none */
    RefusalReason reason;
    int room; /* whose match has yet to give the result, or ANY_ROOM */
    MatchResult result;
} Departure;

/* Starts zeroed. */
typedef struct {
    Departure items[DEPARTURES_KEPT];
    int count; /* ever */
} Departures;

void departures_add(Departures *departures, const Ticket *ticket, RefusalReason reason, int room);
void departures_note_result(Departures *departures, int room, const MatchResult *result);

/* Hands one over, once. */
bool departures_take(Departures *departures, const Ticket *ticket, Departure *departure);
