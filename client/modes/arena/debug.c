/* The F3 view: what the rules see. */
#include "client/modes/arena/drawing.h"
#include "shared/base/language.h"

enum {
    SPEED_TICKS = 12, /* a speed is drawn as the way that it goes in this long */
    FORCE_TICKS = 100,
};

static void draw_mask(const ArenaDrawing *drawing, const Mask *mask, Spot at, Color color) {
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++) {
            bool inner = x > 0 && y > 0 && x < mask->width - 1 && y < mask->height - 1 &&
                         mask_pixel(mask, x - 1, y) && mask_pixel(mask, x + 1, y) &&
                         mask_pixel(mask, x, y - 1) && mask_pixel(mask, x, y + 1);
            if (mask_pixel(mask, x, y) && (!inner || dither_covers(x, y, DITHER_FULL / 4))) {
                canvas_plot(drawing->canvas, at.x - mask->width / 2 + x, at.y - mask->height + y,
                            color);
            }
        }
    }
}

static void draw_box(const ArenaDrawing *drawing, Spot at, int width, int height) {
    canvas_frame(drawing->canvas, (Rect){at.x - width / 2, at.y - height, width, height},
                 COLOR_YELLOW);
}

static void draw_vector(const ArenaDrawing *drawing, Spot from, Vector vector, int ticks,
                        Color color) {
    Spot to = {from.x + vector.x * ticks / SUBPIXELS, from.y + vector.y * ticks / SUBPIXELS};
    canvas_line(drawing->canvas, from.x, from.y, to.x, to.y, color);
    canvas_fill(drawing->canvas, (Rect){to.x - 1, to.y - 1, 3, 3}, color);
}

static void draw_steering(const ArenaDrawing *drawing) {
    const Pup *pup = &drawing->now->pup;
    PupSenses senses = arena_pup_senses(drawing->now, drawing->level);
    PupSteering steering = pup_steering(pup, &senses);
    Spot at = spot_of((Vector){pup->x, pup->y});
    Spot goal = spot_of(steering.goal);
    canvas_frame(drawing->canvas, (Rect){goal.x - 3, goal.y - 6, 7, 7}, COLOR_WHITE);
    draw_vector(drawing, (Spot){at.x, at.y - 4}, (Vector){pup->vx, pup->vy}, SPEED_TICKS,
                COLOR_LIME);
    draw_vector(drawing, (Spot){at.x, at.y - 8}, steering.desired, SPEED_TICKS, COLOR_AQUA);
    draw_vector(drawing, (Spot){at.x, at.y - 12}, steering.force, FORCE_TICKS, COLOR_RED);
    TextStyle style = {COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER};
    text_draw(drawing->canvas, drawing->art->font, clamp_int(at.x, 28, SCREEN_WIDTH - 28),
              ARENA_GROUND + 4, style, trc("pup", pup_state_name((PupState)pup->state)));
}

static void draw_hazards(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    const ArenaMasks *masks = &drawing->level->masks;
    for (int slot = 0; slot < ROCK_CAPACITY; slot++) {
        const Rock *rock = &world->rocks[slot];
        if (rock->kind != ROCK_NONE && !rock_is_warning(rock, world->tick)) {
            draw_mask(drawing, &rock_masks(drawing->level, world->twist)[rock->kind],
                      arena_drawing_rock(drawing, slot),
                      rock_is_harmless(rock, world->tick) ? COLOR_WHITE : COLOR_RED);
        }
    }
    for (const Fire *fire = world->fires; fire < world->fires + FIRE_CAPACITY; fire++) {
        if (fire_is_burning(fire, world->tick)) {
            draw_mask(drawing, &masks->fire, spot_of((Vector){fire->x, fire->y}), COLOR_RED);
        }
    }
    for (const Stone *stone = world->stones; stone < world->stones + STONE_CAPACITY; stone++) {
        if (stone->thrower) {
            draw_mask(drawing, &masks->stone, arena_drawing_in_flight(drawing, &stone->motion, 0),
                      COLOR_RED);
        }
    }
}

static void draw_reach(const ArenaDrawing *drawing, int seat) {
    Pose pose = arena_posture(drawing->now, seat).pose;
    Spot feet = arena_drawing_caveman(drawing, seat);
    int left = feet.x - (drawing->now->cavemen[seat].facing < 0 ? CLUB_FRONT : CLUB_BACK);
    if (pose == POSE_WIND_UP || pose == POSE_SWING) {
        canvas_frame(drawing->canvas,
                     (Rect){left, feet.y - CLUB_TOP, CLUB_BACK + CLUB_FRONT, CLUB_TOP},
                     pose == POSE_SWING ? COLOR_YELLOW : COLOR_GREY);
    }
}

static void draw_weather(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    const ArenaLevel *level = drawing->level;
    for (const Geyser *geyser = level->geysers; geyser < level->geysers + level->geyser_count;
         geyser++) {
        if (geyser_age(geyser, world->tick) >= 0) {
            draw_box(drawing, (Spot){geyser->x, ARENA_GROUND}, GEYSER_WIDTH, GEYSER_HEIGHT);
        }
    }
    if (level->wind) {
        draw_vector(drawing, (Spot){SCREEN_WIDTH / 2, ARENA_TOP + 20},
                    (Vector){arena_wind(world, level), 0}, FORCE_TICKS, COLOR_AQUA);
    }
    int lava = arena_lava_height(world, level) / SUBPIXELS;
    canvas_frame(drawing->canvas, (Rect){0, ARENA_GROUND - lava, SCREEN_WIDTH, lava}, COLOR_RED);
}

void arena_draw_debug(const SceneState *state, Canvas *canvas, const View *view) {
    ArenaDrawing drawing = arena_drawing_of(state, canvas, view);
    const ArenaWorld *world = drawing.now;
    for (int i = 0; i < drawing.level->ledge_count; i++) {
        Ledge ledge = arena_drawing_ledge(&drawing, i);
        canvas_fill(canvas, (Rect){ledge.x, ledge.y, ledge.width, 1},
                    arena_ledge_is_broken(world, i) ? COLOR_SLATE : COLOR_WHITE);
    }
    for (const Item *item = world->items; item < world->items + ITEM_CAPACITY; item++) {
        if (item->kind != ITEM_NONE) {
            draw_box(&drawing, spot_of(item_position(item, world->tick)), ITEM_SIZE, ITEM_SIZE);
        }
    }
    if (world->bird.flying) {
        draw_box(&drawing, arena_drawing_in_flight(&drawing, &world->bird.motion, 0), BIRD_WIDTH,
                 BIRD_HEIGHT);
    }
    draw_weather(&drawing);
    draw_hazards(&drawing);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->stampedes[seat].direction) {
            draw_box(&drawing, spot_of(stampede_position(&world->stampedes[seat], world->tick)),
                     STAMPEDE_LENGTH, STAMPEDE_HEIGHT);
        }
        if (caveman_is_active(&world->cavemen[seat])) {
            draw_reach(&drawing, seat);
            Body body = caveman_body(&world->cavemen[seat], drawing.level, world->tick);
            Body before =
                caveman_body(&drawing.before->cavemen[seat], drawing.level, drawing.before->tick);
            draw_mask(&drawing, body.mask, arena_drawing_mix(&drawing, before.at, body.at),
                      COLOR_LIME);
        }
    }
    if (arena_has_pup(world)) {
        draw_steering(&drawing);
    }
}
