#include "shared/net/merged_listener.h"

#include "shared/base/memory.h"

enum {
    PART_COUNT = 2,
    NO_NUMBER = -1,
};

typedef struct {
    Listener *listener;
    int *numbers; /* ours, for each of its own */
} Part;

typedef struct {
    Part *part; /* NULL for a number that is free */
    int peer;
} Route;

typedef struct {
    Listener listener; /* first, so that a Listener points at its MergedListener */
    Part parts[PART_COUNT];
    Route *routes; /* by our number */
    int reading;   /* the parts before this one have nothing more for now */
} MergedListener;

static int take_number(MergedListener *merged, Route route) {
    for (int number = 0; number < merged->listener.capacity; number++) {
        if (!merged->routes[number].part) {
            merged->routes[number] = route;
            return number;
        }
    }
    route.part->listener->drop(route.part->listener, route.peer);
    return NO_NUMBER;
}

static void free_number(Route *route) {
    route->part->numbers[route->peer] = NO_NUMBER;
    route->part = NULL;
}

/* False if the event is about a peer that has no number here. */
static bool renumber(MergedListener *merged, Part *part, PeerEvent *event) {
    int *number = &part->numbers[event->peer];
    if (event->kind == PEER_CONNECTED && *number == NO_NUMBER) {
        *number = take_number(merged, (Route){part, event->peer});
    }
    event->peer = *number;
    if (event->kind == PEER_DISCONNECTED && *number != NO_NUMBER) {
        free_number(&merged->routes[*number]);
    }
    return event->peer != NO_NUMBER;
}

static bool merged_receive(Listener *listener, PeerEvent *event) {
    MergedListener *merged = (MergedListener *)listener;
    for (; merged->reading < PART_COUNT; merged->reading++) {
        Part *part = &merged->parts[merged->reading];
        while (part->listener->receive(part->listener, event)) {
            if (renumber(merged, part, event)) {
                return true;
            }
        }
    }
    merged->reading = 0;
    return false;
}

static void merged_send(Listener *listener, int peer, Packet packet) {
    const Route *route = &((MergedListener *)listener)->routes[peer];
    route->part->listener->send(route->part->listener, route->peer, packet);
}

static void merged_flush(Listener *listener) {
    for (int i = 0; i < PART_COUNT; i++) {
        Listener *part = ((MergedListener *)listener)->parts[i].listener;
        part->flush(part);
    }
}

static void merged_drop(Listener *listener, int peer) {
    Route *route = &((MergedListener *)listener)->routes[peer];
    route->part->listener->drop(route->part->listener, route->peer);
    free_number(route);
}

static Part part_make(Listener *listener) {
    Part part = {listener, memory_alloc((size_t)listener->capacity, sizeof(int))};
    for (int i = 0; i < listener->capacity; i++) {
        part.numbers[i] = NO_NUMBER;
    }
    return part;
}

Listener *merged_listener_new(Listener *first, Listener *second) {
    MergedListener *merged = memory_alloc(1, sizeof *merged);
    *merged = (MergedListener){
        .listener = {first->capacity, merged_receive, merged_send, merged_flush, merged_drop},
        .parts = {part_make(first), part_make(second)},
        .routes = memory_alloc((size_t)first->capacity, sizeof(Route))};
    return &merged->listener;
}

void merged_listener_free(Listener *listener) {
    MergedListener *merged = (MergedListener *)listener;
    for (int i = 0; i < PART_COUNT; i++) {
        free(merged->parts[i].numbers);
    }
    free(merged->routes);
    free(merged);
}
