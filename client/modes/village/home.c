/* The village itself. Its huts are holed and then burnt, one by one, as lives are lost. */
#include "client/modes/village/drawing.h"

typedef enum {
    HUT_WHOLE,
    HUT_DAMAGED,
    HUT_BURNT,
} HutState;

/* From the village's centre, back to front. */
static const Spot HUTS[] = {{0, -5}, {-10, 3}, {10, 4}};

static HutState hut_state(const VillageWorld *world, const VillageLevel *level, int hut) {
    int full = max_int(level->lives, 1);
    int lost = full - clamp_int(world->lives, 0, full);
    /* The first loss shows at once, and the last hut stands until the last life. */
    int blows = lost == 0 ? 0 : 1 + lost * (COUNT_OF(HUTS) * HUT_BURNT - 1) / full;
    return (HutState)((blows + hut) / COUNT_OF(HUTS));
}

void home_draw(const VillageDrawing *drawing) {
    Canvas *canvas = drawing->canvas;
    Spot at = ground_spot(village_centre(drawing->level));
    for (int i = 0; i < COUNT_OF(HUTS); i++) {
        art_stand(canvas, drawing->art, "hut", at.x + HUTS[i].x, at.y + HUTS[i].y,
                  (PictureStyle){.frame = (int)hut_state(drawing->now, drawing->level, i)});
    }
    art_stand(canvas, drawing->art, "totem", at.x - 13, at.y + 16, (PictureStyle){0});
    art_stand(canvas, drawing->art, "hearth", at.x, at.y + 16, (PictureStyle){0});
    if (drawing->now->lives > 0) {
        art_stand(canvas, drawing->art, "camp_fire", at.x, at.y + 13,
                  (PictureStyle){.frame = village_drawing_beat(drawing, 9)});
    }
}

void home_smoulder(Effects *effects, const View *view) {
    const VillageWorld *world = view->current;
    const VillageLevel *level = village_level(view->level);
    Spot at = ground_spot(village_centre(level));
    int hut = effects->dice % COUNT_OF(HUTS);
    HutState state = hut_state(world, level, hut);
    if (world->lives > 0) {
        effects_burst(effects, at.x, at.y + 7, (Burst){PARTICLE_EMBER, COLOR_NONE, 1, 8, 18, 4});
    }
    if (state != HUT_WHOLE) {
        Burst smoke = {
            state == HUT_BURNT ? PARTICLE_EMBER : PARTICLE_DUST, COLOR_SLATE, 1, 8, 50, 6};
        effects_burst(effects, at.x + HUTS[hut].x,
                      at.y + HUTS[hut].y - (state == HUT_BURNT ? 4 : 16), smoke);
    }
}
