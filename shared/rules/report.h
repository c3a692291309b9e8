/* The RESULT and WORLD objects, which read the same in every program's output. */
#pragma once

#include <jansson.h>

#include "shared/base/text.h"
#include "shared/rules/mode.h"

typedef struct {
    const Mode *mode;
    MatchStatus status;
    uint64_t hash;
    char names[SEAT_COUNT][NAME_SIZE];
} MatchResult;

/* Sums up a finished world. */
MatchResult report_result(const Mode *mode, const void *world, const char *first_name,
                          const char *second_name);

/* The caller owns what these two return. */
json_t *report_result_json(const MatchResult *result);
json_t *report_world_json(const Mode *mode, const Level *level, const void *world, bool paused);

/* A position or speed in pixels: an integer if it is whole, else a fraction that prints exactly. */
json_t *report_pixels(int32_t subpixels);
