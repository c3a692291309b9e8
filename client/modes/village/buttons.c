#include "client/modes/village/buttons.h"

enum {
    CARD_WIDTH = 21,
    WIDE = 58, /* a key and "Upgrade" */
};

static void add(PanelButtons *buttons, Deed deed, Rect rect, int card) {
    buttons->items[buttons->count++] = (PanelButton){deed, rect, card};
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

/* Each of A, B and C keeps its place, whatever it does. */
static void add_actions(PanelButtons *buttons, int left, Deed a, Deed b, Deed c) {
    const Deed deeds[] = {a, b, c};
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        int x = 1 + i * (WIDE + 1);
        if (deeds[i] != DEED_NONE) {
            add(buttons, deeds[i],
                (Rect){left + x, PANEL_TOP + 1 + TEXT_HEIGHT, min_int(WIDE, PANEL_WIDTH - 1 - x),
                       PANEL_HEIGHT - 1 - TEXT_HEIGHT},
                0);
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
        add_actions(&buttons, left, open ? DEED_OPEN : DEED_NONE,
                    world->waiting ? DEED_CALL : DEED_NONE, DEED_HURRY);
    } else if (world->towers[slot].owner == seat) {
        const Tower *tower = &world->towers[slot];
        add_actions(&buttons, left,
                    village_tower_shoots(village_tower_level(level, tower)) ? DEED_AIM : DEED_NONE,
                    village_next_level(level, tower) ? DEED_UPGRADE : DEED_NONE, DEED_SELL);
    }
    return buttons;
}
