/* Towers, their shots, and the marks where those come down. */
#include "client/draw/village/vista.h"

enum {
    FIRING_FRAME = 2,
    FIRING_TICKS = 10,
    MUZZLE_HEIGHT = 12,
    BODY_HEIGHT = 3, /* where a shot strikes a walker */
    BLAST_TICKS = 10,
    PUDDLE_TICKS = 40,
};

const char *tower_sprite(const TowerKind *kind, int level) {
    static const char *const names[TOWER_LOOK_COUNT][TOWER_LEVELS] = {
        [TOWER_LOOK_SLING] = {"sling_small", "sling_medium", "sling_large"},
        [TOWER_LOOK_CATAPULT] = {"catapult_small", "catapult_medium", "catapult_large"},
        [TOWER_LOOK_TAR] = {"tar_pot_small", "tar_pot_medium", "tar_pot_large"},
    };
    return names[kind->look][clamp_int(level, 1, TOWER_LEVELS) - 1];
}

static bool has_fired(const Vista *vista, const Tower *tower) {
    return tower->level > 0 && tower->shot.tick > 0 && tower->shot.tick <= vista->now->tick &&
           !vista->finished;
}

void towers_draw_one(const Vista *vista, const Tower *tower) {
    const TowerKind *kind = village_tower_kind(vista->level, tower->kind);
    Spot at = tile_spot(tower->tile);
    bool firing = has_fired(vista, tower) && vista->now->tick - tower->shot.tick < FIRING_TICKS;
    PictureStyle style = {
        .frame = firing ? FIRING_FRAME : (vista_beat(vista, 4) + tower->tile.column) % 2,
        .flip = kind->look == TOWER_LOOK_CATAPULT && tower->shot.tick > 0 && tower->shot.x < at.x,
        .dye = dye_of(kind->tint),
    };
    art_stand(vista->canvas, vista->art, "tower_base", at.x, at.y + 8,
              (PictureStyle){.frame = tower->owner});
    art_stand(vista->canvas, vista->art, tower_sprite(kind, tower->level), at.x, at.y + 4, style);
}

void towers_draw_splashes(const Vista *vista) {
    for (const Tower *tower = vista->now->towers; tower < vista->now->towers + TOWER_CAPACITY;
         tower++) {
        if (!has_fired(vista, tower)) {
            continue;
        }
        const TowerKind *kind = village_tower_kind(vista->level, tower->kind);
        const TowerShot *shot = &tower->shot;
        int age = vista->now->tick - shot->tick - kind->flight.ticks;
        int splash = village_tower_level(vista->level, tower)->splash;
        if (age >= 0 && age < PUDDLE_TICKS && kind->look == TOWER_LOOK_TAR) {
            art_stand(vista->canvas, vista->art, "tar_puddle", shot->x, shot->y + 7,
                      (PictureStyle){.frame = age * 3 / PUDDLE_TICKS});
        }
        if (age >= 0 && age < BLAST_TICKS && splash > 0) {
            int left = BLAST_TICKS - 1 - age;
            canvas_ring(vista->canvas, (Spot){shot->x, shot->y},
                        splash - splash * left * left / 120,
                        kind->look == TOWER_LOOK_TAR ? COLOR_NIGHT : COLOR_WHITE,
                        age < BLAST_TICKS / 2 ? 0 : 1);
        }
    }
}

/* Where a shot is in the air when `part` of its flight is done, and where its shadow is. */
static Spot shot_spot(const Vista *vista, const Tower *tower, float part, Spot *shadow) {
    static const float arcs[TOWER_LOOK_COUNT] = {
        [TOWER_LOOK_SLING] = 3, [TOWER_LOOK_CATAPULT] = 28, [TOWER_LOOK_TAR] = 14};
    const TowerKind *kind = village_tower_kind(vista->level, tower->kind);
    const Enemy *target =
        &vista->now->enemies[clamp_int(tower->shot.target, 0, ENEMY_CAPACITY - 1)];
    bool high = kind->hits_fliers && village_enemy_kind(vista->level, target->kind)->flies;
    Spot from = tile_spot(tower->tile);
    *shadow = (Spot){from.x + (int)((float)(tower->shot.x - from.x) * part),
                     from.y + (int)((float)(tower->shot.y - from.y) * part)};
    int landing = high ? FLIER_HEIGHT : BODY_HEIGHT;
    float height = MUZZLE_HEIGHT * (1 - part) + (float)landing * part +
                   4 * arcs[kind->look] * part * (1 - part);
    return (Spot){shadow->x, shadow->y - (int)height};
}

void towers_draw_shots(const Vista *vista) {
    static const Color trails[TOWER_LOOK_COUNT] = {[TOWER_LOOK_SLING] = COLOR_WHITE,
                                                   [TOWER_LOOK_CATAPULT] = COLOR_SILVER,
                                                   [TOWER_LOOK_TAR] = COLOR_NIGHT};
    for (const Tower *tower = vista->now->towers; tower < vista->now->towers + TOWER_CAPACITY;
         tower++) {
        if (!has_fired(vista, tower) ||
            !village_shot_is_flying(vista->level, tower, vista->now->tick)) {
            continue;
        }
        const TowerKind *kind = village_tower_kind(vista->level, tower->kind);
        float tick = 1 / (float)max_int(kind->flight.ticks, 1);
        float part = (vista_age(vista, tower->shot.tick) + 1) * tick;
        bool burns = kind->look == TOWER_LOOK_CATAPULT && tower->level == TOWER_LEVELS;
        Spot shadow;
        for (int ago = 1; ago <= 3 && (float)ago * tick < part; ago++) {
            Spot was = shot_spot(vista, tower, part - (float)ago * tick * 1.5F, &shadow);
            int side = ago == 3 ? 1 : 2;
            canvas_fill(vista->canvas, (Rect){was.x - 1, was.y - 1, side, side},
                        burns ? COLOR_ORANGE : trails[kind->look]);
        }
        Spot at = shot_spot(vista, tower, part, &shadow);
        canvas_dim(vista->canvas, (Rect){shadow.x - 2, shadow.y + 2, 4, 2});
        art_stand(vista->canvas, vista->art, "village_shot", at.x, at.y + 3,
                  (PictureStyle){.frame = burns ? TOWER_LOOK_COUNT : (int)kind->look,
                                 .dye = dye_of(kind->tint)});
    }
}
