#include "client/modes/village/buttons.h"

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/text.h"

enum {
    CARD_WIDTH = 20,
    ACTION_COUNT = 3,
    KEY_ROOM = 12,
};

static void add(PanelButtons *buttons, Deed deed, Rect rect, int card) {
    buttons->items[buttons->count++] = (PanelButton){deed, rect, card, ""};
}

/* With more cards than fit, the last place turns the page. What is left of the panel buys. */
static void add_cards(PanelButtons *buttons, int left, int count, int chosen) {
    int page = count > CARDS_SHOWN ? CARDS_SHOWN - 1 : count;
    int first = chosen / page * page;
    Rect rect = {left + 1, PANEL_TOP + 2, CARD_WIDTH, PANEL_HEIGHT - 3};
    for (int card = first; card < first + page; card++, rect.x += CARD_WIDTH) {
        if (card < count) {
            add(buttons, DEED_CHOOSE, rect, card);
        }
    }
    if (page < count) {
        add(buttons, DEED_TURN, rect, first + page < count ? first + page : 0);
        rect.x += CARD_WIDTH;
    }
    rect.width = left + PANEL_WIDTH - 1 - rect.x;
    add(buttons, DEED_BUY, rect, chosen);
}

static const char *call_label(const VillageLevel *level, const Villager *player) {
    if (player->voted) {
        // Translators: a button of two short lines. The player has asked for the next wave.
        return tr("Ready\nnext wave");
    }
    if (village_tile_kind(level, player->tile) == TILE_VILLAGE) {
        // Translators: a button of two short lines. It calls the next wave early.
        return tr("Call\nnext wave");
    }
    // Translators: a button of two short lines. To call a wave, stand on the huts.
    return tr("Call\non huts");
}

static void write_label(PanelButton *button, const VillageWorld *world, const VillageLevel *level,
                        int seat) {
    const Villager *player = &world->players[seat];
    const char *first = "", *second = "";
    if (button->deed == DEED_OPEN) {
        // Translators: a button of two short lines. Three buttons share 26 letters and three keys.
        first = tr("Build\na tower");
    } else if (button->deed == DEED_CALL) {
        first = call_label(level, player);
    } else if (button->deed == DEED_HURRY) {
        // Translators: doubles the speed of the game. Room for 5 letters.
        first = tr("Fast");
        // Translators: the partner has yet to agree. Room for 6 letters.
        const char *asked = trc("fast", "asked");
        second = village_is_hurried(world) ? trc("fast", "on")
                 : player->hurries         ? asked
                                           : trc("fast", "off");
    } else if (button->deed == DEED_AIM) {
        // Translators: chooses whom a tower shoots at. Room for 7 letters.
        first = tr("Aim");
        second = trc(
            "aim", village_aim_name((Aim)world->towers[village_tower_at(world, player->tile)].aim));
    } else if (button->deed != DEED_NONE) {
        first = button->deed == DEED_UPGRADE ? tr("Upgrade") : tr("Sell");
    }
    text_format(button->label, sizeof button->label, "%s%s%s", first, *second ? "\n" : "", second);
}

static int least_width(PanelButton button) {
    int second = text_columns(text_cut_line(button.label)) * TEXT_LETTER_WIDTH;
    return max_int(KEY_ROOM + text_columns(button.label) * TEXT_LETTER_WIDTH, second) + 2;
}

/* Each of A, B and C keeps its place, whatever it does, but lends what it can spare to long words.
 */
static void add_actions(PanelButtons *buttons, const VillageWorld *world, const VillageLevel *level,
                        int seat, const Deed deeds[ACTION_COUNT]) {
    int widths[ACTION_COUNT] = {58, 58, 40}, least[ACTION_COUNT], lacking = 0;
    PanelButton actions[ACTION_COUNT];
    for (int i = 0; i < ACTION_COUNT; i++) {
        actions[i] = (PanelButton){.deed = deeds[i]};
        write_label(&actions[i], world, level, seat);
        least[i] = least_width(actions[i]);
        lacking += max_int(least[i] - widths[i], 0);
        widths[i] = max_int(least[i], widths[i]);
    }
    int x = seat * PANEL_WIDTH + 1, right = (seat + 1) * PANEL_WIDTH - 1;
    for (int i = 0; i < ACTION_COUNT; i++) {
        int lent = min_int(lacking, widths[i] - least[i]);
        lacking -= lent;
        actions[i].rect =
            (Rect){x, PANEL_TOP + 1 + TEXT_HEIGHT, min_int(widths[i] - lent, right - x),
                   PANEL_HEIGHT - 1 - TEXT_HEIGHT};
        x += actions[i].rect.width + 1;
        if (deeds[i] != DEED_NONE) {
            buttons->items[buttons->count++] = actions[i];
        }
    }
}

PanelButtons panel_buttons(const VillageWorld *world, const VillageLevel *level, int seat) {
    const Villager *player = &world->players[seat];
    int left = seat * PANEL_WIDTH;
    int slot = village_tower_at(world, player->tile);
    PanelButtons buttons = {0};
    if (player->picking) {
        add_cards(&buttons, left, villager_card_count(player, level), villager_card(player, level));
    } else if (slot < 0) {
        bool open = village_tile_kind(level, player->tile) == TILE_GROUND;
        add_actions(&buttons, world, level, seat,
                    (Deed[]){open ? DEED_OPEN : DEED_NONE, world->waiting ? DEED_CALL : DEED_NONE,
                             DEED_HURRY});
    } else if (world->towers[slot].owner == seat) {
        const Tower *tower = &world->towers[slot];
        add_actions(
            &buttons, world, level, seat,
            (Deed[]){village_tower_shoots(village_tower_level(level, tower)) ? DEED_AIM : DEED_NONE,
                     village_next_level(level, tower) ? DEED_UPGRADE : DEED_NONE, DEED_SELL});
    }
    return buttons;
}
