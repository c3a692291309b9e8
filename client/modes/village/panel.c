/* A player's half of the bottom bar: three lines on what he can do where he stands. */
#include <stdio.h>

#include "client/modes/village/strip.h"

enum {
    WIDTH = SCREEN_WIDTH / 2,
    MARGIN = 3,
    LINES = 3,
    CARDS_SHOWN = 3,
    CARD_WIDTH = 25,
};

typedef struct {
    const VillageDrawing *drawing;
    int seat;
    const Villager *player;
    const ButtonLabels *keys;
    Strip lines[LINES];
} Panel;

static void add_stat(Strip *line, Align end, Stat stat, Color color, int32_t value) {
    strip_stat(line, end, (PictureStyle){.frame = (int)stat}, color, value);
}

static void add_strength(Strip *line, Color color, const TowerLevel *level) {
    int both = strip_stat_width(level->range) + STRIP_GAP + strip_stat_width(level->damage);
    if (both <= line->right - line->left) {
        add_stat(line, ALIGN_RIGHT, STAT_RANGE, color, level->range);
    }
    add_stat(line, ALIGN_RIGHT, STAT_DAMAGE, color, level->damage);
    if (level->slow > 0) {
        add_stat(line, ALIGN_RIGHT, STAT_SLOW, color, level->slow);
    }
}

static Color price_color(const Panel *panel, int32_t price) {
    return price <= panel->player->money ? COLOR_YELLOW : COLOR_CORAL;
}

static void draw_card(const Panel *panel, int x, const TowerKind *kind, bool chosen) {
    const VillageDrawing *drawing = panel->drawing;
    Rect card = {x, PANEL_TOP + 2, CARD_WIDTH, PANEL_HEIGHT - 3};
    canvas_fill(drawing->canvas, card, chosen ? COLOR_PLUM : COLOR_NIGHT);
    canvas_frame(drawing->canvas, card, chosen ? palette_seat_color(panel->seat) : COLOR_INK);
    art_stand(drawing->canvas, drawing->art, tower_sprite(kind, 1), x + CARD_WIDTH / 2, card.y + 18,
              (PictureStyle){.dye = dye_of(kind->tint)});
    char price[FIGURE_SIZE];
    figure_write(price, kind->levels[0].cost);
    text_draw(drawing->canvas, drawing->art->font, x + CARD_WIDTH / 2 + 1, card.y + 18,
              (TextStyle){price_color(panel, kind->levels[0].cost), .align = ALIGN_CENTER}, price);
}

static void draw_picker(Panel *panel) {
    const VillageLevel *level = panel->drawing->level;
    const TowerKind *chosen = village_tower_kind(level, panel->player->choice);
    int shown = min_int(level->tower_kind_count, CARDS_SHOWN);
    int first =
        clamp_int((int)(chosen - level->tower_kinds) - 1, 0, level->tower_kind_count - shown);
    for (int i = 0; i < shown; i++) {
        const TowerKind *kind = &level->tower_kinds[first + i];
        draw_card(panel, panel->lines[0].left - 1 + i * CARD_WIDTH, kind, kind == chosen);
    }
    for (int i = 0; i < LINES; i++) {
        panel->lines[i].left += shown * CARD_WIDTH + 2;
    }
    if (shown < level->tower_kind_count) {
        char place[2 * FIGURE_SIZE];
        snprintf(place, sizeof place, "%d/%d", (int)(chosen - level->tower_kinds) + 1,
                 level->tower_kind_count);
        strip_words(&panel->lines[0], ALIGN_RIGHT, COLOR_GREY, place);
    }
    strip_words(&panel->lines[0], ALIGN_LEFT, COLOR_WHITE, chosen->name);
    add_stat(&panel->lines[1], ALIGN_LEFT, STAT_DAMAGE, COLOR_SILVER, chosen->levels[0].damage);
    add_stat(&panel->lines[1], ALIGN_LEFT, STAT_RANGE, COLOR_SILVER, chosen->levels[0].range);
    if (chosen->levels[0].slow > 0) {
        add_stat(&panel->lines[1], ALIGN_LEFT, STAT_SLOW, COLOR_SILVER, chosen->levels[0].slow);
    }
    if (*panel->keys->a) {
        Strip *line = &panel->lines[2];
        strip_key(line, ALIGN_LEFT, panel->keys->a, COLOR_SILVER, "Buy");
        if (strip_key_fits(line, panel->keys->b, "Back")) {
            strip_key(line, ALIGN_RIGHT, panel->keys->b, COLOR_GREY, "Back");
        }
    }
}

static void draw_tower(Panel *panel, const Tower *tower) {
    const VillageLevel *level = panel->drawing->level;
    Strip *lines = panel->lines;
    char words[32];
    add_strength(&lines[0], COLOR_WHITE, village_tower_level(level, tower));
    snprintf(words, sizeof words, "L%d", tower->level);
    strip_words(&lines[0], ALIGN_LEFT, palette_seat_color(tower->owner), words);
    strip_words(&lines[0], ALIGN_LEFT, COLOR_WHITE, village_tower_kind(level, tower->kind)->name);
    if (tower->owner != panel->seat) {
        strip_words(&lines[1], ALIGN_LEFT, COLOR_GREY, "Owner:");
        strip_words(&lines[1], ALIGN_LEFT, palette_seat_color(tower->owner),
                    panel->drawing->view->names[tower->owner]);
        strip_words(&lines[2], ALIGN_LEFT, COLOR_GREY, "Aim:");
        strip_words(&lines[2], ALIGN_LEFT, COLOR_SILVER, village_aim_name((Aim)tower->aim));
        return;
    }
    const TowerLevel *next = village_next_level(level, tower);
    if (next) {
        strip_key(&lines[1], ALIGN_LEFT, panel->keys->b, COLOR_SILVER, "Upgrade");
        add_stat(&lines[1], ALIGN_LEFT, STAT_MONEY, price_color(panel, next->cost), next->cost);
        add_strength(&lines[1], COLOR_LIME, next);
    } else {
        strip_words(&lines[1], ALIGN_LEFT, COLOR_GREY, "Fully upgraded");
    }
    add_stat(&lines[2], ALIGN_RIGHT, STAT_MONEY, COLOR_YELLOW, village_sale_price(level, tower));
    strip_key(&lines[2], ALIGN_RIGHT, panel->keys->c, COLOR_SILVER, "Sell");
    const char *aim = village_aim_name((Aim)tower->aim);
    snprintf(words, sizeof words, "Aim %s", aim);
    bool roomy = strip_key_fits(&lines[2], panel->keys->a, words);
    strip_key(&lines[2], ALIGN_LEFT, panel->keys->a, COLOR_SILVER, roomy ? words : aim);
}

static void draw_vote(Panel *panel, bool at_home) {
    const Villager *partner = &panel->drawing->now->players[1 - panel->seat];
    Strip *lines = panel->lines;
    if (panel->player->voted) {
        strip_words(&lines[1], ALIGN_LEFT, COLOR_LIME, "Ready for the next wave");
        if (at_home && *panel->keys->b) {
            strip_key(&lines[2], ALIGN_LEFT, panel->keys->b, COLOR_SILVER, "Not yet");
        }
        return;
    }
    if (partner->present && partner->voted) {
        strip_words(&lines[1], ALIGN_LEFT, COLOR_LIME, "Your partner is ready");
    }
    if (*panel->keys->b) {
        strip_key(&lines[2], ALIGN_LEFT, panel->keys->b, at_home ? COLOR_WHITE : COLOR_GREY,
                  at_home ? "Call the wave now" : "on huts: call wave");
    }
}

static void draw_site(Panel *panel) {
    static const char *const names[TILE_KIND_COUNT] = {
        [TILE_GROUND] = "Open ground", [TILE_PATH] = "Path", [TILE_VILLAGE] = "The village",
        [TILE_TREE] = "Tree",          [TILE_ROCK] = "Rock", [TILE_WATER] = "Water",
    };
    const VillageDrawing *drawing = panel->drawing;
    TileKind kind = village_tile_kind(drawing->level, panel->player->tile);
    if (kind == TILE_GROUND && *panel->keys->a) {
        strip_key(&panel->lines[0], ALIGN_LEFT, panel->keys->a, COLOR_WHITE, "Build a tower");
    } else {
        bool lava = kind == TILE_WATER && drawing->level->theme == VILLAGE_THEME_ASH;
        strip_words(&panel->lines[0], ALIGN_LEFT, COLOR_SILVER, lava ? "Lava" : names[kind]);
    }
    if (drawing->now->wave == 0 && *panel->keys->walk) {
        strip_key(&panel->lines[0], ALIGN_RIGHT, panel->keys->walk, COLOR_GREY, "Walk");
    }
    if (village_wait_ticks(drawing->now) > 0) {
        draw_vote(panel, kind == TILE_VILLAGE);
    }
}

/* Covers only the first line, so that the price that was too high stays in view. */
static void draw_refusal(const Panel *panel, Refusal refusal) {
    const VillageDrawing *drawing = panel->drawing;
    Rect band = {panel->seat * WIDTH, PANEL_TOP, WIDTH, TEXT_LINE_HEIGHT};
    canvas_fill(drawing->canvas, band, COLOR_BLOOD);
    canvas_frame(drawing->canvas, band, COLOR_RED);
    text_draw(drawing->canvas, drawing->art->font, band.x + WIDTH / 2, band.y + 1,
              (TextStyle){COLOR_WHITE, .align = ALIGN_CENTER, .max_width = WIDTH - 2 * MARGIN},
              village_refusal_text(refusal));
}

void panel_draw(const VillageDrawing *drawing, int seat) {
    const Villager *player = &drawing->now->players[seat];
    Panel panel = {
        .drawing = drawing, .seat = seat, .player = player, .keys = &drawing->state->buttons[seat]};
    int x = seat * WIDTH;
    for (int i = 0; i < LINES; i++) {
        panel.lines[i] =
            (Strip){drawing, x + MARGIN, x + WIDTH - MARGIN + 1, PANEL_TOP + 2 + i * TEXT_HEIGHT};
    }
    canvas_fill(drawing->canvas, (Rect){x, PANEL_TOP, WIDTH, PANEL_HEIGHT}, COLOR_INK);
    canvas_fill(drawing->canvas, (Rect){x, PANEL_TOP, WIDTH, 1},
                player->present ? palette_seat_color(seat) : COLOR_SLATE);
    canvas_fill(drawing->canvas, (Rect){WIDTH - 1 + seat, PANEL_TOP + 1, 1, PANEL_HEIGHT},
                COLOR_DUSK);
    if (!player->present || drawing->now->phase >= PHASE_ROUND_OVER) {
        return;
    }
    int slot = village_tower_at(drawing->now, player->tile);
    if (player->picking) {
        draw_picker(&panel);
    } else if (slot >= 0) {
        draw_tower(&panel, &drawing->now->towers[slot]);
    } else {
        draw_site(&panel);
    }
    Refusal refusal = villager_refusal(player, drawing->now->tick);
    if (refusal != REFUSAL_NONE) {
        draw_refusal(&panel, refusal);
    }
}
