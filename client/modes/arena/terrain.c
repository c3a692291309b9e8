/* The ground and the ledges. */
#include "client/draw/noise.h"
#include "client/modes/arena/drawing.h"

enum {
    TURF_HEIGHT = 4, /* the rows of a ground or ledge sprite that stand above the feet */
    LEDGE_END = 8,   /* the part of an end frame that is used */
    MEND_TICKS = 48,
    GROUND_HARD = 0,
    GROUND_SOFT = 1,
};

/* Frames of a sprite that stretches. */
enum {
    LEFT_END,
    MIDDLE,
    RIGHT_END,
};

bool terrain_has_patch(const PatchList *patches, int x) {
    for (const Patch *patch = patches->items; patch < patches->items + patches->count; patch++) {
        if (x >= patch->x && x < patch->x + patch->width) {
            return true;
        }
    }
    return false;
}

/* Its pattern is fixed to the screen while x is `home_x`, and goes with it from there. */
static void draw_stretched(Canvas *canvas, const Picture *picture, int x, int y, int width,
                           int home_x) {
    int end = min_int(LEDGE_END, (width + 1) / 2);
    int right = x + width;
    picture_tile(canvas, picture, MIDDLE, (Rect){x + end, y, width - 2 * end, SCREEN_HEIGHT},
                 x - home_x);
    picture_tile(canvas, picture, LEFT_END, (Rect){x, y, end, SCREEN_HEIGHT}, x);
    picture_tile(canvas, picture, RIGHT_END, (Rect){right - end, y, end, SCREEN_HEIGHT}, right);
}

/* A soft patch is a hollow in the rock: its sides slope in, unless the screen cuts them. */
static void paint_soft_patch(Canvas *canvas, const Picture *ground, Patch patch) {
    int top = ARENA_GROUND - TURF_HEIGHT;
    for (int x = patch.x; x < patch.x + patch.width; x++) {
        int from_left = patch.x <= 0 ? SCREEN_WIDTH : x - patch.x;
        int from_right =
            patch.x + patch.width >= SCREEN_WIDTH ? SCREEN_WIDTH : patch.x + patch.width - 1 - x;
        float inside = (float)min_int(min_int(from_left, from_right), 14);
        int depth = TURF_HEIGHT + 5 + (int)(sqrtf(inside) * 4 + 3 * noise_waves((float)x / 7, 9));
        picture_tile(canvas, ground, GROUND_SOFT, (Rect){x, top, 1, depth}, 0);
        canvas_plot(canvas, x, top + depth, COLOR_INK);
    }
}

void terrain_paint(SceneState *state, const ArenaLevel *level) {
    Canvas *canvas = &state->backdrop;
    const Art *art = state->art;
    const Picture *ground = sprites_find(&art->sprites, theme_of(level)->ground);
    Rect strip = {0, ARENA_GROUND - TURF_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT};
    bool own_ground = level_art_paint_ground(&state->level_art, canvas, ARENA_GROUND);
    if (!own_ground) {
        picture_tile(canvas, ground, GROUND_HARD, strip, 0);
    }
    for (int i = 0; i < level->soft.count; i++) {
        paint_soft_patch(canvas, ground, level->soft.items[i]);
    }
    for (int i = 0; i < level->sticky.count; i++) {
        draw_stretched(canvas, sprites_find(&art->sprites, "tar"), level->sticky.items[i].x,
                       ARENA_GROUND - 1, level->sticky.items[i].width, level->sticky.items[i].x);
    }
    static const Prop fossils[] = {
        {"fossil_skull", 58, 239, {0}},
        {"fossil_bone", 139, 238, {0}},
        {"fossil_shell", 186, 240, {0}},
        {"fossil_bone", 251, 240, {.flip = true}},
    };
    scenery_props(canvas, art, fossils, own_ground ? 0 : COUNT_OF(fossils));
}

/* Dots show where it was; as it mends, it grows back from both ends. */
static void draw_broken_ledge(const ArenaDrawing *drawing, const Picture *picture, Ledge ledge,
                              int wait) {
    for (int x = ledge.x + 1; x < ledge.x + ledge.width - 1; x += 4) {
        canvas_fill(drawing->canvas, (Rect){x, ledge.y + 1, 2, 1}, COLOR_GREY);
    }
    /* Only scraps of it, since nothing here will bear a caveman yet. */
    int reach = ledge.width * max_int(MEND_TICKS - wait, 0) / MEND_TICKS / 2;
    for (int step = 0; step < reach; step += 2) {
        Rect sliver = {ledge.x + step, ledge.y - TURF_HEIGHT, 1, TURF_HEIGHT + LEDGE_HEIGHT};
        picture_tile(drawing->canvas, picture, MIDDLE, sliver, 0);
        sliver.x = ledge.x + ledge.width - 1 - step;
        picture_tile(drawing->canvas, picture, MIDDLE, sliver, 0);
    }
}

/* A vine between two pegs shows how far a drifting ledge goes, and an arrow which way. */
static void draw_course(const ArenaDrawing *drawing, const Ledge *home, Ledge now) {
    Rect vine = {home->x + min_int(home->drift, 0) - 2, home->y + 4,
                 home->width + abs(home->drift) + 4, 1};
    canvas_fill(drawing->canvas, vine, COLOR_MOSS);
    canvas_fill(drawing->canvas, (Rect){vine.x, vine.y + 1, vine.width, 1}, COLOR_INK);
    for (int x = vine.x - 1; x < vine.x + vine.width; x += vine.width) {
        canvas_fill(drawing->canvas, (Rect){x - 1, vine.y - 2, 4, 6}, COLOR_INK);
        canvas_fill(drawing->canvas, (Rect){x, vine.y - 1, 2, 4}, COLOR_TAN);
    }
    bool left = (drawing->now->tick % DRIFT_PERIOD < DRIFT_PERIOD / 2) == (home->drift < 0);
    art_stand(drawing->canvas, drawing->art, "chevron", left ? now.x - 5 : now.x + now.width + 5,
              vine.y + 5, (PictureStyle){.flip = left, .dye = PALETTE[COLOR_MOSS]});
}

void terrain_draw(const ArenaDrawing *drawing) {
    const Picture *picture = sprites_find(&drawing->art->sprites, theme_of(drawing->level)->ledge);
    for (int i = 0; i < drawing->level->ledge_count; i++) {
        Ledge ledge = arena_drawing_ledge(drawing, i);
        if (ledge.drift) {
            draw_course(drawing, &drawing->level->ledges[i], ledge);
        }
        if (arena_ledge_is_broken(drawing->now, i)) {
            draw_broken_ledge(drawing, picture, ledge,
                              drawing->now->ledge_mend_ticks[i] - drawing->now->tick);
        } else {
            draw_stretched(drawing->canvas, picture, ledge.x - 1, ledge.y - TURF_HEIGHT,
                           ledge.width + 2, drawing->level->ledges[i].x - 1);
        }
    }
}

static void draw_bubbles(const ArenaDrawing *drawing, Patch patch) {
    enum {
        FRAMES = 5,
        CYCLE = 14
    };
    for (int i = 0; i < patch.width / 16; i++) {
        int step = (int)(drawing->state->seconds * 6) + noise_below(i, patch.x, CYCLE);
        int x = patch.x + 5 + i * 16 + noise_below(i, step / CYCLE, 7);
        if (step % CYCLE < FRAMES) {
            art_stand(drawing->canvas, drawing->art, "bubble", x, ARENA_GROUND + 1,
                      (PictureStyle){.frame = step % CYCLE});
        }
    }
}

void terrain_draw_front(const ArenaDrawing *drawing) {
    const PatchList *sticky = &drawing->level->sticky;
    for (int i = 0; i < sticky->count; i++) {
        draw_bubbles(drawing, sticky->items[i]);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Spot feet = arena_drawing_caveman(drawing, seat);
        if (drawing->now->cavemen[seat].present && feet.y == ARENA_GROUND &&
            terrain_has_patch(sticky, feet.x)) {
            art_stand(drawing->canvas, drawing->art, "tar_splash", feet.x, feet.y + 1,
                      (PictureStyle){.frame = feet.x / 4});
        }
    }
}
