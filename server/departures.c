#include "server/departures.h"

#include "shared/base/numbers.h"

static int kept(const Departures *departures) {
    return min_int(departures->count, DEPARTURES_KEPT);
}

void departures_add(Departures *departures, const Ticket *ticket, RefusalReason reason, int room) {
    departures->items[departures->count++ % DEPARTURES_KEPT] =
        (Departure){.ticket = *ticket, .reason = reason, .room = room};
}

void departures_note_result(Departures *departures, int room, const MatchResult *result) {
    for (Departure *one = departures->items; one < departures->items + kept(departures); one++) {
        if (one->room == room) {
            one->result = *result;
            one->room = ANY_ROOM;
        }
    }
}

bool departures_take(Departures *departures, const Ticket *ticket, Departure *departure) {
    for (Departure *one = departures->items; one < departures->items + kept(departures); one++) {
        if (ticket_equal(&one->ticket, ticket)) {
            *departure = *one;
            one->ticket = (Ticket){{0}};
            return true;
        }
    }
    return false;
}
