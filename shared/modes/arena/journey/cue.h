/* A cue: something that a stage sends, when, and where. Places are in pixels, times in ticks. */
#pragma once

#include "shared/base/json.h"

/* The rocks and the items are each in the order of their own enum. */
typedef enum {
    SEND_PEBBLE,
    SEND_BOULDER,
    SEND_SPLITTER,
    SEND_LAVA_BOMB,
    SEND_STONE,
    SEND_FRUIT,
    SEND_MEAT,
    SEND_SHELL,
    SEND_FEATHER,
    SEND_GREAT_CLUB,
    SEND_BIRD,
    SEND_HERD,
    SEND_COUNT
} Send;

typedef enum {
    FROM_SKY,
    FROM_LEFT,
    FROM_RIGHT,
    FROM_EITHER,
    FROM_BEAST,
    FROM_COUNT
} CueOrigin;

typedef enum {
    AIM_ANYWHERE,
    AIM_PLAYER,
    AIM_GUARDED,
    AIM_FIXED, /* at `x` */
} CueAim;

typedef struct {
    Send send;
    CueOrigin from;
    CueAim aim;
    int32_t x;
    int32_t at, every, until;   /* the last two may be 0, for once and for ever */
    int32_t count, pause, step; /* of a row: how many, and the time and the distance between */
    int32_t speed;              /* in percent, of what does not come from the sky */
    bool angry;                 /* only once the goal is half reached */
} StageCue;

/* One that is `timed` says when; else a move of the beast does. The caller owns the JSON. */
bool cue_read(JsonPlace place, bool timed, StageCue *cue, Error *error);
json_t *cue_json(const StageCue *cue, bool timed);

/* Seconds in a file, which may be a fraction, as ticks; and back. */
bool stage_read_ticks(JsonPlace place, double least_seconds, int32_t *ticks, Error *error);
json_t *stage_seconds_json(int32_t ticks);
