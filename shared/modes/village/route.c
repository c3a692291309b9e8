#include "shared/modes/village/route.h"

#include "shared/base/numbers.h"

/* Rounded down, found a bit at a time. Nothing on a map is as much as 2^16 subpixels away. */
static int32_t square_root(int64_t square) {
    int32_t root = 0;
    for (int32_t bit = 1 << 15; bit > 0; bit >>= 1) {
        root += (int64_t)(root + bit) * (root + bit) <= square ? bit : 0;
    }
    return root;
}

void route_extend(Route *route, Vector from, Vector to) {
    int32_t length = square_root(distance_squared(from, to));
    route->legs[route->leg_count++] = (Leg){
        .from = from,
        .heading = {(to.x - from.x) * HEADING_UNIT / length,
                    (to.y - from.y) * HEADING_UNIT / length},
        .start = route->length,
    };
    route->length += length;
}

const Leg *route_leg(const Route *route, int32_t distance) {
    const Leg *leg = &route->legs[route->leg_count - 1];
    while (leg->start > distance) {
        leg--;
    }
    return leg;
}

Vector route_position(const Route *route, int32_t distance) {
    const Leg *leg = route_leg(route, distance);
    int32_t along = distance - leg->start;
    return (Vector){leg->from.x + leg->heading.x * along / HEADING_UNIT,
                    leg->from.y + leg->heading.y * along / HEADING_UNIT};
}

int32_t route_length_inside(const Route *route, int32_t distance, Vector centre, int32_t radius) {
    /* A leg with both ends in a circle lies wholly in it. */
    const Leg *leg = route_leg(route, distance);
    while (is_within(leg->from, centre, radius)) {
        if (leg == route->legs) {
            return distance;
        }
        leg--;
    }
    Vector offset = {centre.x - leg->from.x, centre.y - leg->from.y};
    int32_t ahead = (offset.x * leg->heading.x + offset.y * leg->heading.y) / HEADING_UNIT;
    int32_t aside = (offset.x * leg->heading.y - offset.y * leg->heading.x) / HEADING_UNIT;
    int32_t entry =
        leg->start + ahead - square_root((int64_t)radius * radius - (int64_t)aside * aside);
    return max_int(distance - entry, 0);
}
