/* All that stands on the map, from back to front; then what flies over it, and the health bars. */
#include <string.h>

#include "client/draw/noise.h"
#include "client/modes/village/drawing.h"

enum {
    FEET = 4, /* below the middle of the road */
    /* The things to be sorted are numbered: the enemies' slots, the towers', and the village. */
    FIRST_TOWER = ENEMY_CAPACITY,
    HOME = FIRST_TOWER + TOWER_CAPACITY,
    THING_COUNT,
    NO_THING = -1,
    FLIERS = SCREEN_HEIGHT, /* a row of their own, in front of all others */
};

static const struct {
    const char *sprite;
    int bar;    /* the width of its health bar, and of its shadow */
    int stride; /* pixels that it goes in one frame */
} LOOKS[ENEMY_LOOK_COUNT] = {
    [ENEMY_LOOK_GOBLIN] = {"goblin", 8, 3},
    [ENEMY_LOOK_ORC] = {"orc", 10, 3},
    [ENEMY_LOOK_RAPTOR] = {"raptor", 8, 4},
    [ENEMY_LOOK_MAMMOTH] = {"war_mammoth", 16, 3},
    [ENEMY_LOOK_PTERODACTYL] = {"pterodactyl", 10, 3},
    [ENEMY_LOOK_SHAMAN] = {"shaman", 10, 3},
    [ENEMY_LOOK_TORTOISE] = {"tortoise", 14, 3},
    [ENEMY_LOOK_BLOB] = {"blob", 12, 4},
    [ENEMY_LOOK_BLOBLING] = {"blobling", 6, 4},
};

const char *crowd_sprite(EnemyLook look) {
    return LOOKS[look].sprite;
}

/* All that it takes to draw an enemy. */
typedef struct {
    EnemyLook look;
    const Picture *picture;
    Spot feet;
    PictureStyle style;
    bool tarred;
    int32_t health, full_health;
} Figure;

/* A list of things for each row of pixels, which sorts them in one pass. */
typedef struct {
    int16_t first[FLIERS + 1], next[THING_COUNT];
    Figure figures[ENEMY_CAPACITY];
    const Picture *pictures[ENEMY_LOOK_COUNT], *tar;
} Crowd;

static void enlist(Crowd *crowd, int thing, int row) {
    crowd->next[thing] = crowd->first[row];
    crowd->first[row] = (int16_t)thing;
}

static void draw_shadow(const VillageDrawing *drawing, const EnemyKind *kind, Spot feet) {
    int width = LOOKS[kind->look].bar;
    if (kind->flies) {
        canvas_dim(drawing->canvas, (Rect){feet.x - width / 2, feet.y - 1, width, 1});
        canvas_dim(drawing->canvas, (Rect){feet.x - 2, feet.y - 2, 4, 1});
        canvas_dim(drawing->canvas, (Rect){feet.x - 2, feet.y, 4, 1});
    } else {
        canvas_fill(drawing->canvas, (Rect){feet.x - width / 2 - 1, feet.y - 2, width + 2, 3},
                    land_of(drawing->level)->shadow);
    }
}

static void place_enemy(const VillageDrawing *drawing, Crowd *crowd, int slot) {
    const VillageWorld *world = drawing->now;
    const Enemy *enemy = &world->enemies[slot];
    const EnemyKind *kind = village_enemy_kind(drawing->level, enemy->kind);
    Spot feet = village_drawing_enemy(drawing, slot);
    int32_t gone = village_enemy_distance(world, drawing->level, enemy, drawing->time);
    /* Going straight up or down, it faces the way that it will turn. */
    int ahead = route_leg(village_enemy_route(drawing->level, enemy), gone)->heading.x;
    if (ahead == 0) {
        ahead = village_centre(drawing->level).x - feet.x * SUBPIXELS;
    }
    /* Each keeps a little to one side, so that a pack does not look like one beast. */
    feet.x += noise_below(slot, 1, 5) - 2;
    feet.y += noise_below(slot, 2, 5) - 2 + FEET;
    draw_shadow(drawing, kind, feet);
    if (kind->shields) {
        canvas_ring(drawing->canvas, (Spot){feet.x, feet.y - FEET}, kind->aura, COLOR_BLUE, 0);
        canvas_ring(drawing->canvas, (Spot){feet.x, feet.y - FEET}, kind->aura - 1, COLOR_ICE, 2);
    }

    bool struck = drawing->state->flashes && !drawing->finished &&
                  drawing->before->enemies[slot].health > enemy->health;
    const Picture *own = village_own_picture(
        drawing, FIRST_ENEMY_FIGURE + (int)(kind - drawing->level->enemy_kinds));
    crowd->figures[slot] = (Figure){
        .look = kind->look,
        .picture = own ? own : crowd->pictures[kind->look],
        .feet = {feet.x, kind->flies ? feet.y - FLIER_HEIGHT + 3 : feet.y},
        .style = {.frame = gone / SUBPIXELS / LOOKS[kind->look].stride + slot,
                  .flip = ahead < 0,
                  .tint = struck ? COLOR_WHITE : COLOR_NONE,
                  .dye = dye_of(kind->tint)},
        .tarred = village_enemy_is_slowed(enemy, drawing->time),
        .health = enemy->health,
        .full_health = village_full_health(world, drawing->level, kind),
    };
    enlist(crowd, slot, kind->flies ? FLIERS : clamp_int(feet.y, 0, FLIERS - 1));
}

static void draw_enemy(Canvas *canvas, const Crowd *crowd, const Figure *figure) {
    Spot feet = figure->feet;
    picture_stand(canvas, figure->picture, feet.x, feet.y, figure->style);
    if (figure->tarred) {
        picture_stand(canvas, crowd->tar, feet.x, feet.y + 1,
                      (PictureStyle){.frame = figure->style.frame});
    }
}

/* The unhurt have none, which keeps a crowd readable. */
static void draw_health(Canvas *canvas, const Figure *figure) {
    const Picture *picture = figure->picture;
    int32_t full = figure->full_health;
    if (figure->health >= full || !picture) {
        return;
    }
    int width = LOOKS[figure->look].bar;
    Rect bar = {figure->feet.x - width / 2, figure->feet.y - picture->height - 2, width, 1};
    canvas_fill(canvas, rect_inset(bar, -1), COLOR_INK);
    bar.width = (figure->health * width + full - 1) / full;
    static const Color thirds[] = {COLOR_RED, COLOR_YELLOW, COLOR_LIME};
    canvas_fill(canvas, bar, thirds[figure->health * COUNT_OF(thirds) / full]);
}

void crowd_draw(const VillageDrawing *drawing) {
    const VillageWorld *world = drawing->now;
    int32_t hastes[TOWER_CAPACITY];
    village_hastes(world->towers, drawing->level, hastes);
    Crowd crowd;
    memset(crowd.first, NO_THING, sizeof crowd.first);
    for (int look = 0; look < ENEMY_LOOK_COUNT; look++) {
        crowd.pictures[look] = sprites_find(&drawing->art->sprites, LOOKS[look].sprite);
    }
    crowd.tar = sprites_find(&drawing->art->sprites, "tar_drip");
    for (int slot = 0; slot < ENEMY_CAPACITY; slot++) {
        if (world->enemies[slot].health > 0) {
            place_enemy(drawing, &crowd, slot);
        }
    }
    for (int slot = 0; slot < TOWER_CAPACITY; slot++) {
        if (world->towers[slot].level > 0) {
            enlist(&crowd, FIRST_TOWER + slot, tile_spot(world->towers[slot].tile).y + FEET);
        }
    }
    enlist(&crowd, HOME, ground_spot(village_centre(drawing->level)).y);

    for (int row = 0; row <= FLIERS; row++) {
        for (int thing = crowd.first[row]; thing != NO_THING; thing = crowd.next[thing]) {
            if (thing == HOME) {
                home_draw(drawing);
            } else if (thing >= FIRST_TOWER) {
                towers_draw_one(drawing, &world->towers[thing - FIRST_TOWER],
                                hastes[thing - FIRST_TOWER] > 0);
            } else {
                draw_enemy(drawing->canvas, &crowd, &crowd.figures[thing]);
            }
        }
    }
    for (int slot = 0; slot < ENEMY_CAPACITY; slot++) {
        if (world->enemies[slot].health > 0) {
            draw_health(drawing->canvas, &crowd.figures[slot]);
        }
    }
}
