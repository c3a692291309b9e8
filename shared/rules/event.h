/* What happened during a tick. The rules report it; the client turns it into sound and dust. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Replays store these numbers: add to the end, and never reorder. */
typedef enum {
    EVENT_COUNTDOWN, /* value: 3, 2 or 1 */
    EVENT_GO,
    EVENT_ROUND_OVER, /* seat: who took it, or NO_SEAT for both or neither */
    EVENT_MATCH_OVER, /* seat: the winner, or NO_SEAT */
    EVENT_WAVE_START, /* value: the wave's number */
    EVENT_WAVE_CLEAR,
    EVENT_ERUPTION,
    EVENT_JUMP,
    EVENT_LAND, /* value: speed of the fall, in subpixels a tick */
    EVENT_HEAD_BOUNCE,
    EVENT_HIT, /* value: hearts left; or with NO_SEAT, the village's lives */
    EVENT_OUT,
    EVENT_REVIVE,
    EVENT_NEAR_MISS, /* value: length of the streak */
    EVENT_WARNING,   /* value: the kind of rock, here and in the next three */
    EVENT_ROCK_LAND,
    EVENT_ROCK_SPLIT,
    EVENT_ROCK_SHATTER,
    EVENT_LEDGE_BREAK, /* value: which ledge, here and in the next */
    EVENT_LEDGE_MEND,
    EVENT_FIRE,
    EVENT_PICK_UP_STONE,
    EVENT_THROW,
    EVENT_DAZE, /* seat: who was struck */
    EVENT_BIRD_HIT,
    EVENT_EAT_FRUIT, /* value: points */
    EVENT_EAT_MEAT,
    EVENT_DIG,
    EVENT_SURFACE,
    EVENT_METER_FULL,
    EVENT_CALL,
    EVENT_TAUNT,
    EVENT_WHISTLE,
    EVENT_BARK,
    EVENT_BUILD,   /* id: the tower, here and in the next three; value: the price */
    EVENT_UPGRADE, /* value: the new level */
    EVENT_SELL,    /* value: the price */
    EVENT_AIM,     /* value: the new Aim */
    EVENT_REFUSED, /* value: the Refusal */
    EVENT_PICKER,  /* it opened, moved or closed; value: the kind of tower, or -1 once closed */
    /* One for each TowerLook, in its order. id: the tower; value: its level. */
    EVENT_SLING_SHOT,
    EVENT_CATAPULT_SHOT,
    EVENT_TAR_SHOT,
    /* The same, where it comes down. value: the radius of the splash, in pixels. */
    EVENT_SLING_IMPACT,
    EVENT_CATAPULT_IMPACT,
    EVENT_TAR_IMPACT,
    EVENT_ENEMY_KILLED, /* seat: who did the most; id: the enemy; value: the whole bounty */
    EVENT_VOTE,         /* value: 1 to call the next wave, 0 to take that back */
    EVENT_KIND_COUNT
} EventKind;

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

/* A verdict is announced only once the server has confirmed it, never from a prediction. */
static inline bool event_is_verdict(EventKind kind) {
    return kind == EVENT_ROUND_OVER || kind == EVENT_MATCH_OVER || kind == EVENT_OUT;
}
