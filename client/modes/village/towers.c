/* Towers, their shots, and the marks where those come down. */
#include "client/modes/village/strip.h"

enum {
    FIRING_FRAME = 2,
    FIRING_TICKS = 10,
    MUZZLE_HEIGHT = 12,
    BODY_HEIGHT = 3, /* where a shot strikes a walker */
    BLAST_TICKS = 10,
    PUDDLE_TICKS = 40,
};

static const Picture *own_picture(const VillageDrawing *drawing, const Tower *tower) {
    const TowerKind *kind = village_tower_kind(drawing->level, tower->kind);
    return village_own_picture(drawing, (int)(kind - drawing->level->tower_kinds));
}

const char *towers_sprite(TowerLook look, int size) {
    static const char *const names[TOWER_LOOK_COUNT][TOWER_LEVELS + 1] = {
        [TOWER_LOOK_SLING] = {"sling_small", "sling_medium", "sling_large", "sling_branch"},
        [TOWER_LOOK_CATAPULT] = {"catapult_small", "catapult_medium", "catapult_large",
                                 "catapult_branch"},
        [TOWER_LOOK_TAR] = {"tar_pot_small", "tar_pot_medium", "tar_pot_large", "tar_pot_branch"},
        [TOWER_LOOK_FIRE] = {"fire_pit_small", "fire_pit_medium", "fire_pit_large",
                             "fire_pit_branch"},
        [TOWER_LOOK_DRUM] = {"drum_small", "drum_medium", "drum_large", "drum_branch"},
    };
    return names[look][size];
}

const Picture *towers_picture(const VillageDrawing *drawing, const Tower *tower) {
    const Picture *own = own_picture(drawing, tower);
    if (own) {
        return own;
    }
    bool second = tower->branch && village_branch_name(drawing->level, tower);
    int index = second ? TOWER_LEVELS : clamp_int(tower->level, 1, TOWER_LEVELS) - 1;
    return sprites_find(
        &drawing->art->sprites,
        towers_sprite(village_tower_kind(drawing->level, tower->kind)->look, index));
}

static bool has_fired(const VillageDrawing *drawing, const Tower *tower) {
    return tower->level > 0 && tower->shot.tick > 0 && tower->shot.tick <= drawing->time &&
           !drawing->finished;
}

void towers_draw_one(const VillageDrawing *drawing, const Tower *tower, bool hastened) {
    const TowerKind *kind = village_tower_kind(drawing->level, tower->kind);
    Spot at = tile_spot(tower->tile);
    bool firing = has_fired(drawing, tower) && drawing->time - tower->shot.tick < FIRING_TICKS;
    PictureStyle style = {
        .frame =
            firing ? FIRING_FRAME : (village_drawing_beat(drawing, 4) + tower->tile.column) % 2,
        .flip = kind->look == TOWER_LOOK_CATAPULT && tower->shot.tick > 0 && tower->shot.x < at.x,
        .dye = dye_of(kind->tint),
    };
    art_stand(drawing->canvas, drawing->art, "tower_base", at.x, at.y + 8,
              (PictureStyle){.frame = tower->owner});
    picture_stand(drawing->canvas, towers_picture(drawing, tower), at.x, at.y + 4, style);
    /* A level's own picture does not grow with the tower, so studs count its upgrades. */
    for (int i = 1; i < min_int(tower->level, TOWER_LEVELS) && own_picture(drawing, tower); i++) {
        Rect stud = {at.x - 10 + 3 * i, at.y + 4, 2, 2};
        canvas_fill(drawing->canvas, rect_inset(stud, -1), COLOR_INK);
        canvas_fill(drawing->canvas, stud, COLOR_YELLOW);
    }
    if (hastened) {
        art_stand(drawing->canvas, drawing->art, "stat", at.x + 6,
                  at.y + 9 - village_drawing_beat(drawing, 4) % 2,
                  (PictureStyle){.frame = STAT_HASTE});
    }
}

static void draw_fire(const VillageDrawing *drawing, const TowerShot *shot, int radius) {
    /* In tenths of the radius, from back to front. A small fire has every other one. */
    static const Spot flames[] = {{0, -7}, {-6, -4}, {6, -3}, {0, 0}, {-7, 3}, {7, 4}, {-1, 7}};
    for (int i = 0; i < COUNT_OF(flames); i++) {
        if (radius > TILE_SIZE || i % 2 == 1) {
            art_stand(drawing->canvas, drawing->art, "camp_fire",
                      shot->x + flames[i].x * radius / 10, shot->y + flames[i].y * radius / 10 + 4,
                      (PictureStyle){.frame = village_drawing_beat(drawing, 9) + i});
        }
    }
    canvas_ring(drawing->canvas, (Spot){shot->x, shot->y}, radius, COLOR_ORANGE, 1);
}

void towers_draw_splashes(const VillageDrawing *drawing) {
    for (const Tower *tower = drawing->now->towers; tower < drawing->now->towers + TOWER_CAPACITY;
         tower++) {
        if (!has_fired(drawing, tower)) {
            continue;
        }
        const TowerKind *kind = village_tower_kind(drawing->level, tower->kind);
        const TowerShot *shot = &tower->shot;
        int age = drawing->time - shot->tick - kind->flight.ticks;
        int splash = village_tower_level(drawing->level, tower)->splash;
        if (age >= 0 && age < PUDDLE_TICKS && kind->look == TOWER_LOOK_TAR) {
            art_stand(drawing->canvas, drawing->art, "tar_puddle", shot->x, shot->y + 7,
                      (PictureStyle){.frame = age * 3 / PUDDLE_TICKS});
        }
        if (village_shot_is_burning(drawing->level, tower, drawing->time)) {
            draw_fire(drawing, shot, splash);
        } else if (age >= 0 && age < BLAST_TICKS && splash > 0) {
            int left = BLAST_TICKS - 1 - age;
            canvas_ring(drawing->canvas, (Spot){shot->x, shot->y},
                        splash - splash * left * left / 120,
                        kind->look == TOWER_LOOK_TAR ? COLOR_NIGHT : COLOR_WHITE,
                        age < BLAST_TICKS / 2 ? 0 : 1);
        }
    }
}

/* Where a shot is in the air when `part` of its flight is done, and where its shadow is. */
static Spot shot_spot(const VillageDrawing *drawing, const Tower *tower, float part, Spot *shadow) {
    static const float arcs[TOWER_LOOK_COUNT] = {[TOWER_LOOK_SLING] = 3,
                                                 [TOWER_LOOK_CATAPULT] = 28,
                                                 [TOWER_LOOK_TAR] = 14,
                                                 [TOWER_LOOK_FIRE] = 10};
    const TowerKind *kind = village_tower_kind(drawing->level, tower->kind);
    const Enemy *target =
        &drawing->now->enemies[clamp_int(tower->shot.target, 0, ENEMY_CAPACITY - 1)];
    bool high = kind->hits_fliers && village_enemy_kind(drawing->level, target->kind)->flies;
    Spot from = tile_spot(tower->tile);
    *shadow = (Spot){from.x + (int)((float)(tower->shot.x - from.x) * part),
                     from.y + (int)((float)(tower->shot.y - from.y) * part)};
    int landing = high ? FLIER_HEIGHT : BODY_HEIGHT;
    float height = MUZZLE_HEIGHT * (1 - part) + (float)landing * part +
                   4 * arcs[kind->look] * part * (1 - part);
    return (Spot){shadow->x, shadow->y - (int)height};
}

void towers_draw_shots(const VillageDrawing *drawing) {
    static const Color trails[TOWER_LOOK_COUNT] = {[TOWER_LOOK_SLING] = COLOR_WHITE,
                                                   [TOWER_LOOK_CATAPULT] = COLOR_SILVER,
                                                   [TOWER_LOOK_TAR] = COLOR_NIGHT,
                                                   [TOWER_LOOK_FIRE] = COLOR_ORANGE};
    for (const Tower *tower = drawing->now->towers; tower < drawing->now->towers + TOWER_CAPACITY;
         tower++) {
        if (!has_fired(drawing, tower) ||
            !village_shot_is_flying(drawing->level, tower, drawing->time)) {
            continue;
        }
        const TowerKind *kind = village_tower_kind(drawing->level, tower->kind);
        float tick = 1 / (float)max_int(kind->flight.ticks, 1);
        float part = (village_drawing_age(drawing, tower->shot.tick) + 1) * tick;
        bool burns =
            kind->look == TOWER_LOOK_CATAPULT && tower->level == TOWER_LEVELS && !tower->branch;
        Spot shadow;
        for (int ago = 1; ago <= 3 && (float)ago * tick < part; ago++) {
            Spot was = shot_spot(drawing, tower, part - (float)ago * tick * 1.5F, &shadow);
            int side = ago == 3 ? 1 : 2;
            canvas_fill(drawing->canvas, (Rect){was.x - 1, was.y - 1, side, side},
                        burns ? COLOR_ORANGE : trails[kind->look]);
        }
        Spot at = shot_spot(drawing, tower, part, &shadow);
        canvas_dim(drawing->canvas, (Rect){shadow.x - 2, shadow.y + 2, 4, 2});
        art_stand(drawing->canvas, drawing->art, "village_shot", at.x, at.y + 3,
                  (PictureStyle){.frame = burns ? TOWER_LOOK_FIRE : (int)kind->look,
                                 .dye = dye_of(kind->tint)});
    }
}
