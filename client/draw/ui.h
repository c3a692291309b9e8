/* The pieces that menus are made of. Where one moves, `seconds` is any running clock. */
#pragma once

#include "client/draw/art.h"

enum {
    UI_PANEL_BORDER = 4,
    UI_KEY_HEIGHT = 13,
    UI_PORTRAIT_SIDE = 40,
};

/* A dark slab in a stone frame, which lies inside `rect`. */
void ui_panel(Canvas *canvas, Rect rect);

/* The bar behind a menu's chosen row. */
void ui_highlight(Canvas *canvas, Rect rect);

/* A sunken box, for a text field or a slider's track. */
void ui_well(Canvas *canvas, Rect rect);

/* The game's name, centred on x with its top at y. */
void ui_logo(Canvas *canvas, const Art *art, int x, int y, float seconds);

/* A spearhead, 10 wide, whose tip points at (x, y) from the left. */
void ui_cursor(Canvas *canvas, const Art *art, int x, int y, float seconds);

/* A key with its label; the label lines up with text drawn at y + 1. Both return the width. */
int ui_key(Canvas *canvas, const Art *art, int x, int y, const char *label, bool held);
int ui_key_width(const Art *art, const char *label);

/* A seat's face in a square frame, by its top left corner. The two seats face each other. */
void ui_portrait(Canvas *canvas, const Art *art, int seat, Animation mood, int x, int y,
                 float seconds);

/* A seat's caveman with his feet at (x, y). `style.frame` is taken from the clock. */
void ui_caveman(Canvas *canvas, const Art *art, int seat, Animation animation, int x, int y,
                float seconds, PictureStyle style);

/* The same for any of the game's own characters, whoever is seated. */
void ui_character(Canvas *canvas, const Art *art, Outfit outfit, Animation animation, int x, int y,
                  float seconds, PictureStyle style);

typedef enum {
    PUP_LOOK_SIT,
    PUP_LOOK_WALK,
    PUP_LOOK_RUN,
    PUP_LOOK_FLEE,
    PUP_LOOK_PERK,
    PUP_LOOK_HOP,
    PUP_LOOK_SLEEP,
} PupLook;

/* The pup, about 16 by 12, with its paws at (x, y). */
void ui_pup(Canvas *canvas, const Art *art, PupLook look, int x, int y, bool faces_left,
            float seconds);
