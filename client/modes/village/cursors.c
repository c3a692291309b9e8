/* The two cavemen, the tiles that they stand on, and what they are about to build there. */
#include "client/modes/village/drawing.h"
#include "shared/base/language.h"

enum {
    ASIDE = 10, /* he stands at his own side of the tile, so as to hide neither tower nor partner */
    STANDING_FRAMES = 2,
    WALKING_FRAMES = 4,
    WORKING_FRAME = STANDING_FRAMES + WALKING_FRAMES,
    HEIGHT = 15,
};

static bool is_picking(const VillageDrawing *drawing, const Villager *player) {
    return player->picking && !drawing->finished;
}

static Tower choice_of(const VillageDrawing *drawing, int seat) {
    return villager_card_tower(drawing->now, drawing->level, seat,
                               villager_card(&drawing->now->players[seat], drawing->level));
}

void cursors_draw_ranges(const VillageDrawing *drawing) {
    for (int seat = 0; seat < SEAT_COUNT && !drawing->finished; seat++) {
        const Villager *player = &drawing->now->players[seat];
        int slot = village_tower_at(drawing->now, player->tile);
        if (!player->present || (slot < 0 && !player->picking)) {
            continue;
        }
        Tower tower = player->picking ? choice_of(drawing, seat) : drawing->now->towers[slot];
        int range = village_tower_level(drawing->level, &tower)->range;
        Spot at = tile_spot(player->tile);
        int dash = seat == 0 ? 0 : 4;
        canvas_ring(drawing->canvas, (Spot){at.x, at.y + 1}, range, COLOR_INK, dash);
        canvas_ring(drawing->canvas, at, range, palette_seat_color(seat), dash);
    }
}

/* What sets one branch apart from the other. */
static const char *edge_over(const TowerLevel *own, const TowerLevel *other) {
    if (own->burn && !other->burn) {
        return tr("also burns");
    }
    if (own->splash > other->splash) {
        return tr("covers more ground");
    }
    if (own->range > other->range) {
        return tr("reaches further");
    }
    return own->reload.ticks < other->reload.ticks ? tr("shoots faster") : tr("stronger");
}

static const char *trait_of(const VillageDrawing *drawing, int seat) {
    Tower tower = choice_of(drawing, seat);
    const TowerLevel *own = village_tower_level(drawing->level, &tower);
    if (village_branch_name(drawing->level, &tower)) {
        tower.branch = !tower.branch;
        return edge_over(own, village_tower_level(drawing->level, &tower));
    }
    if (own->haste || own->burn) {
        return own->haste ? tr("speeds up towers") : tr("burns through armour");
    }
    if (own->slow > 0) {
        return tr("slows");
    }
    if (village_tower_kind(drawing->level, tower.kind)->hits_fliers) {
        return tr("hits fliers");
    }
    // Translators: what a tower does: it hits all in an area, or hits no fliers.
    return own->splash > 0 ? tr("splash") : tr("ground only");
}

static Rect trait_place(const VillageDrawing *drawing, int seat) {
    const Villager *player = &drawing->now->players[seat];
    int width = text_width(drawing->art->font, trait_of(drawing, seat)) + 3;
    Spot at = tile_spot(player->tile);
    return (Rect){clamp_int(at.x - width / 2, 0, SCREEN_WIDTH - width),
                  at.y + (player->tile.row == LAST_OPEN_ROW ? -23 : 12), width,
                  text_height(trait_of(drawing, seat)) + 1};
}

/* The picker's choice hovers over the tile, so that his eyes need not leave it. */
static void draw_choice(const VillageDrawing *drawing, int seat) {
    Tower tower = choice_of(drawing, seat);
    Spot at = tile_spot(tower.tile);
    int bob = village_drawing_beat(drawing, 3) % 2;
    picture_stand(
        drawing->canvas, towers_picture(drawing, &tower), at.x, at.y + 3 - bob,
        (PictureStyle){.dye = dye_of(village_tower_kind(drawing->level, tower.kind)->tint)});
    for (int side = -1; side <= 1; side += 2) {
        art_stand(drawing->canvas, drawing->art, "arrow", at.x + side * (22 + bob), at.y + 1,
                  (PictureStyle){.flip = side < 0});
    }
    const Villager *first = &drawing->now->players[0];
    Rect place = trait_place(drawing, seat);
    Rect shared = rect_clip(place, trait_place(drawing, 0));
    bool taken = seat == 1 && first->present && first->picking && shared.width * shared.height > 0;
    if (!taken) {
        canvas_fill(drawing->canvas, place, COLOR_INK);
        text_draw(drawing->canvas, drawing->art->font, place.x + 2,
                  place.y + (place.height - TEXT_HEIGHT) / 2,
                  (TextStyle){.color = palette_seat_color(seat)}, trait_of(drawing, seat));
    }
}

/* A rim of light sets him apart from any crowd. */
static void draw_rimmed(const VillageDrawing *drawing, int seat, Spot feet, PictureStyle style) {
    static const Spot sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Pixel cell[TILE_SIZE * TILE_SIZE];
    character_paint(cell, TILE_SIZE, &drawing->art->sprites,
                    character_outfit(drawing->art->looks, seat), "small", style.frame);
    const Picture *picture = &(Picture){"", TILE_SIZE, TILE_SIZE, 1, cell};
    PictureStyle rim = style;
    rim.tint = COLOR_WHITE;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        picture_stand(drawing->canvas, picture, feet.x + sides[i].x, feet.y + sides[i].y, rim);
    }
    picture_stand(drawing->canvas, picture, feet.x, feet.y, style);
}

static void draw_caveman(const VillageDrawing *drawing, int seat) {
    const Villager *player = &drawing->now->players[seat];
    Spot feet = village_drawing_villager(drawing, seat);
    feet.x = clamp_int(feet.x + (seat == 0 ? -ASIDE : ASIDE), 5, SCREEN_WIDTH - 5);
    feet.y += TILE_SIZE / 2 - 1;
    PictureStyle style = {.frame = village_drawing_beat(drawing, 2) % STANDING_FRAMES,
                          .flip = seat != 0};
    if (village_is_cheering(drawing->confirmed)) {
        style.frame = WORKING_FRAME;
        feet.y -= (int[]){0, 3, 4, 2}[(village_drawing_beat(drawing, 10) + seat) % 4];
    } else if (villager_is_walking(player, drawing->now->tick) && !drawing->finished) {
        style.frame = STANDING_FRAMES + drawing->now->tick / 3 % WALKING_FRAMES;
        style.flip = player->facing < 0;
    } else if (is_picking(drawing, player) || player->held & (INPUT_A | INPUT_B | INPUT_C) ||
               village_shot_age(&player->stone, drawing->time) < STONE_FLIGHT_TICKS) {
        style.frame = WORKING_FRAME;
    }
    draw_rimmed(drawing, seat, feet, style);
    if (seat == drawing->view->seat && !player->picking && drawing->now->phase <= PHASE_COUNTDOWN) {
        sign_you(drawing->canvas, drawing->art, seat, clamp_int(feet.x, 10, SCREEN_WIDTH - 10),
                 feet.y - HEIGHT - village_drawing_beat(drawing, 4) % 2);
    }
}

void cursors_draw(const VillageDrawing *drawing) {
    for (int seat = 0; seat < SEAT_COUNT && !drawing->finished; seat++) {
        const Villager *player = &drawing->now->players[seat];
        if (!player->present) {
            continue;
        }
        Spot at = tile_spot(player->tile);
        bool refused = villager_refusal(player, drawing->now->tick) &&
                       drawing->now->tick - player->refusal_tick < 20;
        art_stand(drawing->canvas, drawing->art, "bracket",
                  at.x + (refused ? drawing->now->tick / 2 % 3 - 1 : 0), at.y + 11,
                  (PictureStyle){.frame = seat, .tint = refused ? COLOR_RED : COLOR_NONE});
        if (is_picking(drawing, player)) {
            draw_choice(drawing, seat);
        }
    }
}

/* He stands between his own tile and the next, and the towers of the row below reach up to him. */
static bool would_hide_a_tower(const VillageWorld *world, int seat) {
    Tile tile = world->players[seat].tile;
    int aside = tile.column + (seat == 0 ? -1 : 1);
    const Tile covered[] = {
        tile, {aside, tile.row}, {tile.column, tile.row + 1}, {aside, tile.row + 1}};
    for (int i = 0; i < COUNT_OF(covered); i++) {
        if (village_tower_at(world, covered[i]) >= 0) {
            return true;
        }
    }
    return false;
}

void cursors_draw_cavemen(const VillageDrawing *drawing, bool among_towers) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (drawing->now->players[seat].present &&
            would_hide_a_tower(drawing->now, seat) == among_towers) {
            draw_caveman(drawing, seat);
        }
    }
}
