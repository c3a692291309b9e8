/* What happened during a tick. The rules report it; the client turns it into sound and dust. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The kinds that any mode may report. A mode numbers its own from EVENT_FIRST_OWN, so those mean
 * nothing without the mode. Replays store the numbers: never change one. */
typedef int32_t EventKind;
enum {
    EVENT_COUNTDOWN, /* value: 3, 2 or 1 */
    EVENT_GO,
    EVENT_ROUND_OVER, /* seat: who took it, or NO_SEAT for both or neither */
    EVENT_MATCH_OVER, /* seat: the winner, or NO_SEAT */
    EVENT_WAVE_START, /* value: the wave's number */
    EVENT_WAVE_CLEAR,
    EVENT_HIT = 10, /* value: hearts or lives left; seat: NO_SEAT if they are shared */
    EVENT_FIRST_OWN,
    EVENT_KINDS_MAX = 128,
};

/* What the rest of the game must do about a kind of event. Each mode flags its own. */
typedef enum {
    EVENT_IS_VERDICT = 1 << 0,   /* shown only once the server has confirmed it */
    EVENT_HURTS = 1 << 1,        /* felt in a gamepad, and never predicted for a guessed player */
    EVENT_IS_MARKED = 1 << 2,    /* on a replay's timeline */
    EVENT_MAY_DECIDE = 1 << 3,   /* shown again in slow motion, if the round then ends */
    EVENT_STARTS_ROUND = 1 << 4, /* the music is calm again */
} EventFlag;

/* The rows with which a mode's table of flags begins. */
#define EVENT_COMMON_FLAGS                                                                         \
    [EVENT_GO] = EVENT_STARTS_ROUND, [EVENT_ROUND_OVER] = EVENT_IS_VERDICT | EVENT_IS_MARKED,      \
    [EVENT_MATCH_OVER] = EVENT_IS_VERDICT,                                                         \
    [EVENT_WAVE_START] = EVENT_STARTS_ROUND | EVENT_IS_MARKED

/* The same for its table of names. */
#define EVENT_COMMON_NAMES                                                                         \
    [EVENT_GO] = "go", [EVENT_ROUND_OVER] = "round_over", [EVENT_MATCH_OVER] = "match_over",       \
    [EVENT_WAVE_START] = "wave_start", [EVENT_WAVE_CLEAR] = "wave_clear", [EVENT_HIT] = "hit"

typedef struct {
    EventKind kind;
    int32_t seat; /* whom it concerns, or NO_SEAT */
    int32_t id;   /* tells apart things of one kind, such as rocks; else 0 */
    int32_t x, y; /* where, in pixels */
    int32_t value;
} Event;

enum {
    EVENT_LIST_CAPACITY = 64
};

typedef struct {
    int count;
    Event items[EVENT_LIST_CAPACITY];
} EventList;

/* Events change nothing in the world, so one that does not fit is dropped. */
static inline void event_add(EventList *events, Event event) {
    if (events->count < EVENT_LIST_CAPACITY) {
        events->items[events->count++] = event;
    }
}
