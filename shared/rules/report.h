/* The RESULT and WORLD objects, which read the same in every program's output. */
#pragma once

#include <jansson.h>

#include "shared/base/text.h"
#include "shared/rules/mode.h"

typedef struct {
    const Mode *mode;
    MatchStatus status;
    uint64_t hash;
    char level_name[LEVEL_NAME_SIZE];
    char names[SEAT_COUNT][NAME_SIZE];
} MatchResult;

/* Sums up a finished world. */
MatchResult report_result(const Mode *mode, const char *level_name, const void *world,
                          const char *first_name, const char *second_name);

/* The caller owns what these two return. */
json_t *report_result_json(const MatchResult *result);
json_t *report_world_json(const Mode *mode, const Level *level, const void *world, bool paused);

/* For a WORLD object: the events that have names, and the buttons of one seat. */
json_t *report_events_json(const Mode *mode, const EventList *events);
json_t *report_buttons_json(Input input);

/* Null for NO_SEAT. */
json_t *report_seat_json(int seat);

/* By bit, as programs read and write them. */
extern const char *const report_button_names[INPUT_BUTTON_COUNT];

/* A position or speed in pixels: an integer if it is whole, else a fraction that prints exactly. */
json_t *report_pixels(int32_t subpixels);
