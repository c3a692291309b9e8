#include "tests/support/styles.h"

#include <stdlib.h>

Vector haunt_rival(const Sight *sight) {
    Terrain terrain = sight_terrain(sight);
    Vector at = caveman_position(&sight->other);
    return (Vector){at.x, terrain_below(&terrain, at, FOOT_REACH, sight->tick).y};
}

Vector haunt_far_wall(const Sight *sight) {
    return (Vector){sight->other.x < sight->self.x ? CAVEMAN_MAX_X : CAVEMAN_MIN_X, GROUND_Y};
}

Vector haunt_laps(const Sight *sight) {
    return (Vector){sight->tick / (2 * TICKS_PER_SECOND) % 2 ? CAVEMAN_MIN_X : CAVEMAN_MAX_X,
                    GROUND_Y};
}

Vector haunt_middle(const Sight *sight) {
    (void)sight;
    return (Vector){ARENA_WIDTH / 2, GROUND_Y};
}

/* The middle of the whole ledge that is nearest, where a pixel of height counts `rise` times. */
static Vector best_ledge(const Sight *sight, int32_t rise) {
    Vector best = {sight->self.x, GROUND_Y};
    int32_t least = INT32_MAX;
    for (int i = 0; i < sight->level->ledge_count; i++) {
        const Ledge *ledge = &sight->level->ledges[i];
        Vector at = {(ledge_x_at(ledge, sight->tick) + ledge->width / 2) * SUBPIXELS,
                     ledge->y * SUBPIXELS};
        int32_t cost = abs(at.x - sight->self.x) + rise * at.y;
        if (sight->tick >= sight->ledge_mend_ticks[i] && cost < least) {
            best = at;
            least = cost;
        }
    }
    return best;
}

Vector haunt_shelter(const Sight *sight) {
    return (Vector){best_ledge(sight, 0).x, GROUND_Y};
}

Vector haunt_top(const Sight *sight) {
    return best_ledge(sight, 100);
}
