/* The two cavemen, the tiles that they stand on, and what they are about to build there. */
#include "client/draw/village/vista.h"

enum {
    ASIDE = 10, /* he stands at his own side of the tile, so as to hide neither tower nor partner */
    STANDING_FRAMES = 2,
    WALKING_FRAMES = 4,
    WORKING_FRAME = STANDING_FRAMES + WALKING_FRAMES,
    HEIGHT = 15,
};

static bool is_picking(const Vista *vista, const Villager *player) {
    return player->picking && !vista->finished;
}

void cursors_draw_ranges(const Vista *vista) {
    for (int seat = 0; seat < SEAT_COUNT && !vista->finished; seat++) {
        const Villager *player = &vista->now->players[seat];
        int slot = village_tower_at(vista->now, player->tile);
        if (!player->present || (slot < 0 && !player->picking)) {
            continue;
        }
        int range = slot < 0 ? village_tower_kind(vista->level, player->choice)->levels[0].range
                             : village_tower_level(vista->level, &vista->now->towers[slot])->range;
        Spot at = tile_spot(player->tile);
        int dash = seat == 0 ? 0 : 4;
        canvas_ring(vista->canvas, (Spot){at.x, at.y + 1}, range, COLOR_INK, dash);
        canvas_ring(vista->canvas, at, range, palette_seat_color(seat), dash);
    }
}

static const char *trait_of(const TowerKind *kind) {
    if (kind->levels[0].slow > 0) {
        return "slows";
    }
    if (kind->hits_fliers) {
        return "hits fliers";
    }
    return kind->levels[0].splash > 0 ? "splash" : "ground only";
}

static Rect trait_place(const Vista *vista, const Villager *player) {
    const char *trait = trait_of(village_tower_kind(vista->level, player->choice));
    int width = text_width(vista->art->font, trait) + 3;
    Spot at = tile_spot(player->tile);
    return (Rect){clamp_int(at.x - width / 2, 0, SCREEN_WIDTH - width),
                  at.y + (player->tile.row == LAST_OPEN_ROW ? -23 : 12), width, TEXT_HEIGHT + 1};
}

/* The picker's choice hovers over the tile, so that his eyes need not leave it. */
static void draw_choice(const Vista *vista, int seat) {
    const Villager *player = &vista->now->players[seat];
    const TowerKind *kind = village_tower_kind(vista->level, player->choice);
    Spot at = tile_spot(player->tile);
    int bob = vista_beat(vista, 3) % 2;
    art_stand(vista->canvas, vista->art, tower_sprite(kind, 1), at.x, at.y + 3 - bob,
              (PictureStyle){.dye = dye_of(kind->tint)});
    for (int side = -1; side <= 1; side += 2) {
        art_stand(vista->canvas, vista->art, "arrow", at.x + side * (22 + bob), at.y + 1,
                  (PictureStyle){.flip = side < 0});
    }
    const Villager *first = &vista->now->players[0];
    Rect place = trait_place(vista, player);
    Rect shared = rect_clip(place, trait_place(vista, first));
    bool taken = seat == 1 && first->present && first->picking && shared.width * shared.height > 0;
    if (!taken) {
        canvas_fill(vista->canvas, place, COLOR_INK);
        text_draw(vista->canvas, vista->art->font, place.x + 2, place.y,
                  (TextStyle){.color = palette_seat_color(seat)}, trait_of(kind));
    }
}

/* A rim of light sets him apart from any crowd. */
static void draw_rimmed(const Vista *vista, int seat, Spot feet, PictureStyle style) {
    static const Spot sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Picture *picture =
        sprites_find(&vista->art->sprites, seat == 0 ? "ugg_small" : "oona_small");
    PictureStyle rim = style;
    rim.tint = COLOR_WHITE;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        picture_stand(vista->canvas, picture, feet.x + sides[i].x, feet.y + sides[i].y, rim);
    }
    picture_stand(vista->canvas, picture, feet.x, feet.y, style);
}

static void draw_caveman(const Vista *vista, int seat) {
    const Villager *player = &vista->now->players[seat];
    Spot feet = vista_villager(vista, seat);
    feet.x = clamp_int(feet.x + (seat == 0 ? -ASIDE : ASIDE), 5, SCREEN_WIDTH - 5);
    feet.y += TILE_SIZE / 2 - 1;
    PictureStyle style = {.frame = vista_beat(vista, 2) % STANDING_FRAMES, .flip = seat != 0};
    if (vista->confirmed->won) {
        style.frame = WORKING_FRAME;
        feet.y -= (int[]){0, 3, 4, 2}[(vista_beat(vista, 10) + seat) % 4];
    } else if (villager_is_walking(player, vista->now->tick) && !vista->finished) {
        style.frame = STANDING_FRAMES + vista->now->tick / 3 % WALKING_FRAMES;
        style.flip = player->facing < 0;
    } else if (is_picking(vista, player) || player->held & (INPUT_A | INPUT_B | INPUT_C)) {
        style.frame = WORKING_FRAME;
    }
    draw_rimmed(vista, seat, feet, style);
    if (seat == vista->view->seat && !player->picking &&
        (vista->now->phase == PHASE_LOBBY || vista->now->phase == PHASE_COUNTDOWN)) {
        sign_you(vista->canvas, vista->art, seat, clamp_int(feet.x, 10, SCREEN_WIDTH - 10),
                 feet.y - HEIGHT - vista_beat(vista, 4) % 2);
    }
}

void cursors_draw(const Vista *vista) {
    for (int seat = 0; seat < SEAT_COUNT && !vista->finished; seat++) {
        const Villager *player = &vista->now->players[seat];
        if (!player->present) {
            continue;
        }
        Spot at = tile_spot(player->tile);
        bool refused = villager_refusal(player, vista->now->tick) &&
                       vista->now->tick - player->refusal_tick < 20;
        art_stand(vista->canvas, vista->art, "bracket",
                  at.x + (refused ? vista->now->tick / 2 % 3 - 1 : 0), at.y + 11,
                  (PictureStyle){.frame = seat, .tint = refused ? COLOR_RED : COLOR_NONE});
        if (is_picking(vista, player)) {
            draw_choice(vista, seat);
        }
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (vista->now->players[seat].present) {
            draw_caveman(vista, seat);
        }
    }
}
