/* What a player's panel offers where he stands. The panel draws these, and a click looks here. */
#pragma once

#include "client/modes/village/drawing.h"

typedef enum {
    DEED_NONE,
    DEED_WALK,
    DEED_CLOSE, /* the picker */
    DEED_OPEN,
    DEED_CHOOSE, /* a card */
    DEED_TURN,   /* to the card that begins the next page */
    DEED_BUY,
    DEED_AIM,
    DEED_UPGRADE,
    DEED_SELL,
    DEED_CALL,
    DEED_HURRY,
} Deed;

typedef struct {
    Deed deed;
    Rect rect;
    int card;
    char label[80]; /* of an action: two lines, of which a price may be the second */
} PanelButton;

enum {
    PANEL_WIDTH = SCREEN_WIDTH / SEAT_COUNT,
    CARDS_SHOWN = 5,
};

typedef struct {
    int count;
    PanelButton items[CARDS_SHOWN + 1];
} PanelButtons;

PanelButtons panel_buttons(const VillageWorld *world, const VillageLevel *level, int seat);
