/* A player's half of the bottom bar: a line on where he stands, and buttons for what he can do. */
#include <stdio.h>

#include "client/modes/village/buttons.h"
#include "client/modes/village/strip.h"

enum {
    MARGIN = 3
};

typedef struct {
    const VillageDrawing *drawing;
    int seat;
    const Villager *player;
    const Tower *tower; /* that he stands on, or NULL */
    const ButtonLabels *keys;
} Panel;

static Strip line_of(const Panel *panel, Rect rect, int line) {
    return (Strip){panel->drawing, rect.x + 2, rect.x + rect.width - 1,
                   rect.y + line * TEXT_HEIGHT};
}

static void add_stat(Strip *line, Align end, Stat stat, Color color, int32_t value) {
    strip_stat(line, end, (PictureStyle){.frame = (int)stat}, color, value);
}

typedef struct {
    Stat stat;
    int32_t value;
} Strength;

/* The one figure that says most about a tower. */
static Strength strength_of(const TowerLevel *level) {
    if (level->haste) {
        return (Strength){STAT_HASTE, level->haste};
    }
    if (level->slow) {
        return (Strength){STAT_SLOW, level->slow};
    }
    return level->burn ? (Strength){STAT_BURN, level->burn}
                       : (Strength){STAT_DAMAGE, level->damage};
}

static Color price_color(const Panel *panel, int32_t price) {
    return price <= panel->player->money ? COLOR_YELLOW : COLOR_CORAL;
}

static void draw_card(const Panel *panel, const PanelButton *button) {
    const VillageDrawing *drawing = panel->drawing;
    Rect card = button->rect;
    int middle = card.x + card.width / 2;
    bool chosen = button->card == villager_card(panel->player, drawing->level);
    canvas_fill(drawing->canvas, card, chosen ? COLOR_PLUM : COLOR_DUSK);
    canvas_frame(drawing->canvas, card, chosen ? palette_seat_color(panel->seat) : COLOR_INK);
    if (button->deed == DEED_TURN) {
        art_stand(drawing->canvas, drawing->art, "arrow", middle, card.y + 19, (PictureStyle){0});
        return;
    }
    Tower tower = villager_card_tower(drawing->now, drawing->level, panel->seat, button->card);
    int32_t cost = village_tower_level(drawing->level, &tower)->cost;
    const Picture *picture = towers_picture(drawing, &tower);
    int sunk = picture ? max_int(picture->height - 18, 0) : 0; /* a tall one loses its foot */
    picture_stand(
        drawing->canvas, picture, middle, card.y + 19 + sunk,
        (PictureStyle){.sunk = sunk,
                       .dye = dye_of(village_tower_kind(drawing->level, tower.kind)->tint)});
    char price[FIGURE_SIZE];
    figure_write(price, cost);
    text_draw(
        drawing->canvas, drawing->art->font, middle + 1, card.y + 18,
        (TextStyle){price_color(panel, cost), .align = ALIGN_CENTER, .max_width = card.width + 3},
        price);
}

static void draw_offer(const Panel *panel, const PanelButton *button) {
    const VillageDrawing *drawing = panel->drawing;
    Tower tower = villager_card_tower(drawing->now, drawing->level, panel->seat, button->card);
    const TowerLevel *level = village_tower_level(drawing->level, &tower);
    const char *branch = village_branch_name(drawing->level, &tower);
    Strip lines[] = {line_of(panel, button->rect, 0), line_of(panel, button->rect, 1),
                     line_of(panel, button->rect, 2)};
    strip_words(&lines[0], ALIGN_LEFT, COLOR_WHITE,
                branch ? branch : village_tower_kind(drawing->level, tower.kind)->name);
    add_stat(&lines[1], ALIGN_LEFT, strength_of(level).stat, COLOR_SILVER,
             strength_of(level).value);
    add_stat(&lines[1], ALIGN_LEFT, STAT_RANGE, COLOR_SILVER, level->range);
    if (*panel->keys->a) {
        strip_key(&lines[2], ALIGN_LEFT, panel->keys->a, COLOR_WHITE, "Buy");
        if (strip_key_fits(&lines[2], panel->keys->c, "Back")) {
            strip_key(&lines[2], ALIGN_RIGHT, panel->keys->c, COLOR_GREY, "Back");
        }
    }
}

static void label_call(const Panel *panel, Strip lines[2]) {
    bool voted = panel->player->voted;
    bool at_home = village_tile_kind(panel->drawing->level, panel->player->tile) == TILE_VILLAGE;
    strip_key(&lines[0], ALIGN_LEFT, panel->keys->b, voted ? COLOR_LIME : COLOR_WHITE,
              voted ? "Ready" : "Call");
    strip_words(&lines[1], ALIGN_LEFT, COLOR_GREY, at_home ? "next wave" : "on huts");
}

static void label_tower_action(const Panel *panel, Deed deed, Strip lines[2]) {
    const VillageDrawing *drawing = panel->drawing;
    const ButtonLabels *keys = panel->keys;
    if (deed == DEED_AIM) {
        strip_key(&lines[0], ALIGN_LEFT, keys->a, COLOR_WHITE, "Aim");
        strip_words(&lines[1], ALIGN_LEFT, COLOR_SILVER, village_aim_name((Aim)panel->tower->aim));
    } else if (deed == DEED_UPGRADE) {
        int32_t cost = village_next_level(drawing->level, panel->tower)->cost;
        strip_key(&lines[0], ALIGN_LEFT, keys->b, COLOR_WHITE, "Upgrade");
        add_stat(&lines[1], ALIGN_LEFT, STAT_MONEY, price_color(panel, cost), cost);
    } else {
        strip_key(&lines[0], ALIGN_LEFT, keys->c, COLOR_WHITE, "Sell");
        add_stat(&lines[1], ALIGN_LEFT, STAT_MONEY, COLOR_YELLOW,
                 village_sale_price(drawing->level, panel->tower));
    }
}

static void draw_action(const Panel *panel, const PanelButton *button) {
    const VillageDrawing *drawing = panel->drawing;
    const ButtonLabels *keys = panel->keys;
    Rect rect = button->rect;
    canvas_fill(drawing->canvas, rect, COLOR_DUSK);
    rect.y++;
    Strip lines[] = {line_of(panel, rect, 0), line_of(panel, rect, 1)};
    if (button->deed == DEED_OPEN) {
        strip_key(&lines[0], ALIGN_LEFT, keys->a, COLOR_WHITE, "Build");
        strip_words(&lines[1], ALIGN_LEFT, COLOR_GREY, "a tower");
    } else if (button->deed == DEED_CALL) {
        label_call(panel, lines);
    } else if (button->deed == DEED_HURRY) {
        bool asks = panel->player->hurries;
        strip_key(&lines[0], ALIGN_LEFT, keys->c, COLOR_WHITE, "Fast");
        strip_words(&lines[1], ALIGN_LEFT, asks ? COLOR_LIME : COLOR_GREY,
                    village_is_hurried(drawing->now) ? "on"
                    : asks                           ? "asked"
                                                     : "off");
    } else if (panel->tower) {
        label_tower_action(panel, button->deed, lines);
    }
}

static void describe_tower(const Panel *panel, Strip line) {
    const VillageLevel *level = panel->drawing->level;
    const Tower *tower = panel->tower;
    const TowerLevel *now = village_tower_level(level, tower);
    const TowerLevel *next = village_next_level(level, tower);
    const char *branch = village_branch_name(level, tower);
    Strip below = {line.drawing, line.left, line.right, line.y + TEXT_LINE_HEIGHT};
    char words[FIGURE_SIZE + 1] = ">";
    add_stat(&line, ALIGN_RIGHT, STAT_RANGE, COLOR_WHITE, now->range);
    if (next && tower->owner == panel->seat && !village_tower_is_at_fork(level, tower)) {
        figure_write(words + 1, strength_of(next).value);
        strip_words(&line, ALIGN_RIGHT, COLOR_LIME, words);
    }
    add_stat(&line, ALIGN_RIGHT, strength_of(now).stat, COLOR_WHITE, strength_of(now).value);
    snprintf(words, sizeof words, "L%d", tower->level);
    strip_words(&line, ALIGN_LEFT, palette_seat_color(tower->owner), words);
    strip_words(&line, ALIGN_LEFT, COLOR_WHITE,
                branch ? branch : village_tower_kind(level, tower->kind)->name);
    if (tower->owner != panel->seat) {
        strip_words(&below, ALIGN_LEFT, COLOR_GREY, "Owner:");
        strip_words(&below, ALIGN_LEFT, palette_seat_color(tower->owner),
                    panel->drawing->view->names[tower->owner]);
    }
}

static void describe_site(const Panel *panel, Strip line) {
    static const char *const names[TILE_KIND_COUNT] = {
        [TILE_GROUND] = "Open ground", [TILE_PATH] = "Path", [TILE_VILLAGE] = "The village",
        [TILE_TREE] = "Tree",          [TILE_ROCK] = "Rock", [TILE_WATER] = "Water",
    };
    const VillageDrawing *drawing = panel->drawing;
    const Villager *partner = &drawing->now->players[1 - panel->seat];
    TileKind kind = village_tile_kind(drawing->level, panel->player->tile);
    bool lava = kind == TILE_WATER && drawing->level->theme == VILLAGE_THEME_ASH;
    if (partner->present && partner->voted) {
        strip_words(&line, ALIGN_LEFT, COLOR_LIME, "Your partner is ready");
        return;
    }
    if (drawing->now->wave == 0 && *panel->keys->walk) {
        strip_key(&line, ALIGN_RIGHT, panel->keys->walk, COLOR_SILVER, "Walk");
    }
    strip_words(&line, ALIGN_LEFT, COLOR_SILVER, lava ? "Lava" : names[kind]);
}

/* Covers only the first line, so that the price that was too high stays in view. */
static void draw_refusal(const Panel *panel, Refusal refusal) {
    const VillageDrawing *drawing = panel->drawing;
    Rect band = {panel->seat * PANEL_WIDTH, PANEL_TOP, PANEL_WIDTH, TEXT_LINE_HEIGHT};
    canvas_fill(drawing->canvas, band, COLOR_BLOOD);
    canvas_frame(drawing->canvas, band, COLOR_RED);
    text_draw(
        drawing->canvas, drawing->art->font, band.x + PANEL_WIDTH / 2, band.y + 1,
        (TextStyle){COLOR_WHITE, .align = ALIGN_CENTER, .max_width = PANEL_WIDTH - 2 * MARGIN},
        village_refusal_text(refusal));
}

static void draw_button(const Panel *panel, const PanelButton *button) {
    if (button->deed == DEED_CHOOSE || button->deed == DEED_TURN) {
        draw_card(panel, button);
    } else if (button->deed == DEED_BUY) {
        draw_offer(panel, button);
    } else {
        draw_action(panel, button);
    }
}

void panel_draw(const VillageDrawing *drawing, int seat) {
    const Villager *player = &drawing->now->players[seat];
    int slot = village_tower_at(drawing->now, player->tile);
    Panel panel = {drawing, seat, player, slot < 0 ? NULL : &drawing->now->towers[slot],
                   &drawing->state->buttons[seat]};
    int x = seat * PANEL_WIDTH;
    canvas_fill(drawing->canvas, (Rect){x, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT}, COLOR_INK);
    canvas_fill(drawing->canvas, (Rect){x, PANEL_TOP, PANEL_WIDTH, 1},
                player->present ? palette_seat_color(seat) : COLOR_SLATE);
    canvas_fill(drawing->canvas, (Rect){PANEL_WIDTH - 1 + seat, PANEL_TOP + 1, 1, PANEL_HEIGHT},
                COLOR_SLATE);
    if (!player->present || drawing->now->phase >= PHASE_ROUND_OVER) {
        return;
    }
    Strip line = line_of(&panel, (Rect){x + 1, PANEL_TOP + 1, PANEL_WIDTH - 2, TEXT_HEIGHT}, 0);
    if (!player->picking) {
        (panel.tower ? describe_tower : describe_site)(&panel, line);
    }
    PanelButtons buttons = panel_buttons(drawing->now, drawing->level, seat);
    for (int i = 0; i < buttons.count; i++) {
        draw_button(&panel, &buttons.items[i]);
    }
    Refusal refusal = villager_refusal(player, drawing->now->tick);
    if (refusal != REFUSAL_NONE) {
        draw_refusal(&panel, refusal);
    }
}
