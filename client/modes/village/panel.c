/* A player's half of the bottom bar: a line on where he stands, and buttons for what he can do. */

#include "client/modes/village/buttons.h"
#include "client/modes/village/strip.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/text.h"

enum {
    MARGIN = 3
};

typedef struct {
    const VillageDrawing *drawing;
    int seat;
    const Villager *player;
    const Tower *tower; /* that he stands on, or NULL */
    const ButtonLabels *keys;
    int top, line_height; /* tall letters take a strip of the map */
} Panel;

/* One of the panel's three lines, within the width of `rect`. */
static Strip line_of(const Panel *panel, Rect rect, int line) {
    int y = panel->top + 2 + line * panel->line_height - (line == 0 && panel->top == PANEL_TOP);
    return (Strip){panel->drawing, rect.x + 2, rect.x + rect.width, y};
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
    strip_words(
        &lines[0], ALIGN_LEFT, COLOR_WHITE,
        tr_level_text(branch ? branch : village_tower_kind(drawing->level, tower.kind)->name));
    add_stat(&lines[1], ALIGN_LEFT, strength_of(level).stat, COLOR_SILVER,
             strength_of(level).value);
    add_stat(&lines[1], ALIGN_LEFT, STAT_RANGE, COLOR_SILVER, level->range);
    if (*panel->keys->a) {
        // Translators: room for 6 letters.
        strip_key(&lines[2], ALIGN_LEFT, panel->keys->a, COLOR_WHITE, tr("Buy"));
        if (strip_key_fits(&lines[2], panel->keys->c, tr("Back"))) {
            strip_key(&lines[2], ALIGN_RIGHT, panel->keys->c, COLOR_GREY, tr("Back"));
        }
    }
}

static void draw_action(const Panel *panel, PanelButton button) {
    const VillageDrawing *drawing = panel->drawing;
    const ButtonLabels *keys = panel->keys;
    Deed deed = button.deed;
    Strip lines[] = {line_of(panel, button.rect, 1), line_of(panel, button.rect, 2)};
    button.rect.y = lines[0].y - 1;
    button.rect.height = SCREEN_HEIGHT - button.rect.y;
    canvas_fill(drawing->canvas, button.rect, COLOR_DUSK);
    const char *key = deed == DEED_OPEN || deed == DEED_AIM       ? keys->a
                      : deed == DEED_CALL || deed == DEED_UPGRADE ? keys->b
                                                                  : keys->c;
    const char *second = text_cut_line(button.label);
    strip_key(&lines[0], ALIGN_LEFT, key,
              deed == DEED_CALL && panel->player->voted ? COLOR_LIME : COLOR_WHITE, button.label);
    if (panel->tower && deed == DEED_UPGRADE) {
        int32_t cost = village_next_level(drawing->level, panel->tower)->cost;
        add_stat(&lines[1], ALIGN_LEFT, STAT_MONEY, price_color(panel, cost), cost);
    } else if (panel->tower && deed == DEED_SELL) {
        add_stat(&lines[1], ALIGN_LEFT, STAT_MONEY, COLOR_YELLOW,
                 village_sale_price(drawing->level, panel->tower));
    } else if (deed == DEED_HURRY && panel->player->hurries) {
        strip_words(&lines[1], ALIGN_LEFT, COLOR_LIME, second);
    } else {
        strip_words(&lines[1], ALIGN_LEFT, deed == DEED_AIM ? COLOR_SILVER : COLOR_GREY, second);
    }
}

static void describe_tower(const Panel *panel, Strip line) {
    const VillageLevel *level = panel->drawing->level;
    const Tower *tower = panel->tower;
    const TowerLevel *now = village_tower_level(level, tower);
    const TowerLevel *next = village_next_level(level, tower);
    const char *branch = village_branch_name(level, tower);
    Strip below = {line.drawing, line.left, line.right, line.y + TEXT_LINE_HEIGHT};
    char words[2 * FIGURE_SIZE] = ">";
    add_stat(&line, ALIGN_RIGHT, STAT_RANGE, COLOR_WHITE, now->range);
    if (next && tower->owner == panel->seat && !village_tower_is_at_fork(level, tower)) {
        figure_write(words + 1, strength_of(next).value);
        strip_words(&line, ALIGN_RIGHT, COLOR_LIME, words);
    }
    add_stat(&line, ALIGN_RIGHT, strength_of(now).stat, COLOR_WHITE, strength_of(now).value);
    // Translators: a tower's level, in one letter.
    text_format(words, sizeof words, tr("L%d"), tower->level);
    strip_words(&line, ALIGN_LEFT, palette_seat_color(tower->owner), words);
    strip_words(&line, ALIGN_LEFT, COLOR_WHITE,
                tr_level_text(branch ? branch : village_tower_kind(level, tower->kind)->name));
    if (tower->owner != panel->seat) {
        // Translators: a player's name follows.
        strip_words(&below, ALIGN_LEFT, COLOR_GREY, tr("Owner:"));
        strip_words(&below, ALIGN_LEFT, palette_seat_color(tower->owner),
                    panel->drawing->view->names[tower->owner]);
    }
}

static void describe_site(const Panel *panel, Strip line) {
    static const char *const names[TILE_KIND_COUNT] = {
        [TILE_GROUND] = TRANSLATABLE("Open ground"),  [TILE_PATH] = TRANSLATABLE("Path"),
        [TILE_VILLAGE] = TRANSLATABLE("The village"), [TILE_TREE] = TRANSLATABLE("Tree"),
        [TILE_ROCK] = TRANSLATABLE("Rock"),           [TILE_WATER] = TRANSLATABLE("Water"),
    };
    const VillageDrawing *drawing = panel->drawing;
    const Villager *partner = &drawing->now->players[1 - panel->seat];
    TileKind kind = village_tile_kind(drawing->level, panel->player->tile);
    bool lava = kind == TILE_WATER && drawing->level->theme == VILLAGE_THEME_ASH;
    if (partner->present && partner->voted) {
        strip_words(&line, ALIGN_LEFT, COLOR_LIME, tr("Your partner is ready"));
        return;
    }
    if (drawing->now->wave == 0 && *panel->keys->walk) {
        strip_key(&line, ALIGN_RIGHT, panel->keys->walk, COLOR_SILVER, tr("Walk"));
    }
    strip_words(&line, ALIGN_LEFT, COLOR_SILVER, lava ? tr("Lava") : tr(names[kind]));
}

/* Covers only the first line, so that the price that was too high stays in view. */
static void draw_refusal(const Panel *panel, Refusal refusal) {
    const VillageDrawing *drawing = panel->drawing;
    Rect band = {panel->seat * PANEL_WIDTH, panel->top, PANEL_WIDTH, panel->line_height + 2};
    canvas_fill(drawing->canvas, band, COLOR_BLOOD);
    canvas_frame(drawing->canvas, band, COLOR_RED);
    text_draw(
        drawing->canvas, drawing->art->font, band.x + PANEL_WIDTH / 2, line_of(panel, band, 0).y,
        (TextStyle){COLOR_WHITE, .align = ALIGN_CENTER, .max_width = PANEL_WIDTH - 2 * MARGIN},
        tr(village_refusal_text(refusal)));
}

static void draw_button(const Panel *panel, const PanelButton *button) {
    if (button->deed == DEED_CHOOSE || button->deed == DEED_TURN) {
        draw_card(panel, button);
    } else if (button->deed == DEED_BUY) {
        draw_offer(panel, button);
    } else {
        draw_action(panel, *button);
    }
}

void panel_draw(const VillageDrawing *drawing, int seat) {
    const Villager *player = &drawing->now->players[seat];
    int slot = village_tower_at(drawing->now, player->tile);
    Panel panel = {drawing,
                   seat,
                   player,
                   slot < 0 ? NULL : &drawing->now->towers[slot],
                   &drawing->state->buttons[seat],
                   .line_height = text_height(tr("Sell"))};
    panel.top = panel.line_height > TEXT_HEIGHT ? PANEL_TOP - 5 : PANEL_TOP;
    int x = seat * PANEL_WIDTH;
    canvas_fill(drawing->canvas, (Rect){x, panel.top, PANEL_WIDTH, SCREEN_HEIGHT}, COLOR_INK);
    canvas_fill(drawing->canvas, (Rect){x, panel.top, PANEL_WIDTH, 1},
                player->present ? palette_seat_color(seat) : COLOR_SLATE);
    canvas_fill(drawing->canvas, (Rect){PANEL_WIDTH - 1 + seat, panel.top + 1, 1, SCREEN_HEIGHT},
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
