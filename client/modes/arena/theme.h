/* What makes each arena look like itself. */
#pragma once

#include "client/draw/scenery.h"
#include "shared/modes/arena/arena_level.h"

typedef struct {
    float seconds;
    int intensity; /* of the rain, from 0 to 100 */
    bool erupting;
} Weather;

typedef struct {
    /* All that lies behind the ground. It stays darker and flatter than anything that can hurt. */
    void (*paint)(Canvas *canvas, const Art *art);
    /* The little that moves in it. */
    void (*animate)(Canvas *canvas, const Art *art, Weather weather);
    /* Sprites. A ledge's three frames are its left end, a middle that repeats, and its right end;
     * the ground's two repeat, and are hard and soft. */
    const char *ledge, *ground, *mound;
    Color dust, chip, turf; /* what flies from the ground and from a ledge */
    const char *song;
} Theme;

extern const Theme volcano_theme, ice_theme, tar_theme, peak_theme, river_theme, springs_theme;

static inline const Theme *theme_of(const ArenaLevel *level) {
    static const Theme *const themes[BACKDROP_COUNT] = {
        [BACKDROP_VOLCANO] = &volcano_theme, [BACKDROP_ICE] = &ice_theme,
        [BACKDROP_TAR] = &tar_theme,         [BACKDROP_PEAK] = &peak_theme,
        [BACKDROP_RIVER] = &river_theme,     [BACKDROP_SPRINGS] = &springs_theme,
    };
    return themes[level->backdrop];
}
