/* The geometry of the lines that enemies follow. All of it is in integers, and in subpixels. */
#pragma once

#include "shared/modes/village/village_level.h"

static inline int64_t distance_squared(Vector a, Vector b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static inline bool is_within(Vector a, Vector b, int32_t radius) {
    return distance_squared(a, b) <= (int64_t)radius * radius;
}

/* Adds a leg between two different points. */
void route_extend(Route *route, Vector from, Vector to);

/* In these, `distance` is from 0 to the route's length. */
const Leg *route_leg(const Route *route, int32_t distance);
Vector route_position(const Route *route, int32_t distance);

/* For a point of the route that is inside a circle: how far back it came in. */
int32_t route_length_inside(const Route *route, int32_t distance, Vector centre, int32_t radius);
