#include "client/draw/ui.h"

#include <math.h>

#include "shared/base/numbers.h"

enum {
    KEY_PADDING = 3,
    LOGO_OVERLAP = 5, /* the letters share their outlines */
};

/* Fills all but the four corner pixels. */
static void fill_rounded(Canvas *canvas, Rect rect, Color color) {
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, color);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, color);
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y + rect.height - 1, rect.width - 2, 1}, color);
}

/* A border that is lit from the top left. */
static void bevel(Canvas *canvas, Rect rect, Color light, Color shade) {
    canvas_frame(canvas, rect, shade);
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width - 1, 1}, light);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height - 1}, light);
}

/* The gaps between the frame's stones, at uneven steps. */
static void draw_joints(Canvas *canvas, Rect rect) {
    for (int x = 13; x < rect.width - 8; x += 15 + x % 11) {
        canvas_fill(canvas, (Rect){rect.x + x, rect.y + 1, 1, 2}, COLOR_DUSK);
        canvas_fill(canvas, (Rect){rect.x + rect.width - x, rect.y + rect.height - 3, 1, 2},
                    COLOR_NIGHT);
    }
    for (int y = 11; y < rect.height - 8; y += 13 + y % 7) {
        canvas_fill(canvas, (Rect){rect.x + 1, rect.y + y, 2, 1}, COLOR_DUSK);
        canvas_fill(canvas, (Rect){rect.x + rect.width - 3, rect.y + rect.height - y, 2, 1},
                    COLOR_NIGHT);
    }
}

void ui_panel(Canvas *canvas, Rect rect) {
    fill_rounded(canvas, rect, COLOR_INK);
    bevel(canvas, rect_inset(rect, 1), COLOR_GREY, COLOR_DUSK);
    canvas_frame(canvas, rect_inset(rect, 2), COLOR_SLATE);
    canvas_fill(canvas, rect_inset(rect, UI_PANEL_BORDER), COLOR_NIGHT);
    draw_joints(canvas, rect);
}

void ui_highlight(Canvas *canvas, Rect rect) {
    fill_rounded(canvas, rect, COLOR_PLUM);
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, COLOR_MAUVE);
}

void ui_well(Canvas *canvas, Rect rect) {
    canvas_fill(canvas, rect, COLOR_INK);
    bevel(canvas, rect, COLOR_DUSK, COLOR_SLATE);
}

void ui_logo(Canvas *canvas, const Art *art, int x, int y, float seconds) {
    static const char *const letters[] = {"logo_c", "logo_a", "logo_v", "logo_e",
                                          "logo_m", "logo_a", "logo_n"};
    const Picture *pictures[COUNT_OF(letters)];
    int width = LOGO_OVERLAP;
    for (int i = 0; i < COUNT_OF(letters); i++) {
        pictures[i] = sprites_find(&art->sprites, letters[i]);
        width += pictures[i] ? pictures[i]->width - LOGO_OVERLAP : 0;
    }
    x -= width / 2;
    for (int i = 0; i < COUNT_OF(letters) && pictures[i]; i++) {
        /* A tremor runs along the word every few seconds. */
        float since = fmodf(seconds + 2, 4) - (float)i * 0.08F;
        int hop = since > 0 && since < 0.3F ? (int)(since * (0.3F - since) * 160) : 0;
        int arch = (i - 3) * (i - 3) / 2;
        picture_draw(canvas, pictures[i], x, y + 1 + arch - hop, (PictureStyle){.frame = i / 4});
        x += pictures[i]->width - LOGO_OVERLAP;
    }
}

void ui_cursor(Canvas *canvas, const Art *art, int x, int y, float seconds) {
    int back = fmodf(seconds, 0.6F) < 0.3F ? 1 : 0;
    art_draw(canvas, art, "cursor", x - 9 - back, y - 3, (PictureStyle){0});
}

int ui_key_width(const Art *art, const char *label) {
    return text_width(art->font, label) - 1 + 2 * KEY_PADDING;
}

int ui_key(Canvas *canvas, const Art *art, int x, int y, const char *label, bool held) {
    int taller = text_height(label) - TEXT_HEIGHT;
    Rect rect = {x, y - taller / 2, ui_key_width(art, label), UI_KEY_HEIGHT + taller};
    fill_rounded(canvas, rect, COLOR_INK);
    canvas_fill(canvas, rect_inset(rect, 1), held ? COLOR_ORANGE : COLOR_SLATE);
    fill_rounded(canvas, (Rect){x + 1, rect.y + 1, rect.width - 2, rect.height - 3},
                 held ? COLOR_YELLOW : COLOR_SILVER);
    text_draw(canvas, art->font, x + KEY_PADDING, y + 1, (TextStyle){.color = COLOR_NIGHT}, label);
    return rect.width;
}

/* The middle of the skin's own frame, enlarged, so that a user's skin has a portrait too. */
void ui_portrait(Canvas *canvas, const Art *art, int seat, Animation mood, int x, int y,
                 float seconds) {
    enum {
        SIDE = UI_PORTRAIT_SIDE / 2 - 2
    };
    Rect rect = {x, y, UI_PORTRAIT_SIDE, UI_PORTRAIT_SIDE};
    fill_rounded(canvas, rect, COLOR_INK);
    canvas_frame(canvas, rect_inset(rect, 1), palette_seat_color(seat));
    canvas_fill(canvas, rect_inset(rect, 2), seat == 0 ? COLOR_MAUVE : COLOR_BLUE);
    canvas_oval(canvas, rect_inset(rect, 3), seat == 0 ? COLOR_ROSE : COLOR_TEAL, DITHER_FULL);

    int frame = animation_frame_at(mood, seconds);
    const Pixel *cell = (const Pixel *)art->skins[seat].pixels[mood][frame];
    int top = SKIN_CELL - SIDE - (mood == ANIMATION_OUT ? 2 : 8);
    Pixel face[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        face[i] = cell[(top + i / SIDE) * SKIN_CELL + (SKIN_CELL - SIDE) / 2 + i % SIDE];
    }
    picture_draw(canvas, &(Picture){"", SIDE, SIDE, 1, face}, x + 2, y + 2,
                 (PictureStyle){.scale = 2, .flip = seat != 0});
}

void ui_character(Canvas *canvas, const Art *art, Outfit outfit, Animation animation, int x, int y,
                  float seconds, PictureStyle style) {
    Pixel cell[SKIN_CELL * SKIN_CELL];
    style.frame = animation_frame_at(animation, seconds);
    character_paint(cell, SKIN_CELL, &art->sprites, outfit, animation_name(animation), style.frame);
    picture_stand(canvas, &(Picture){"", SKIN_CELL, SKIN_CELL, 1, cell}, x, y, style);
}

void ui_caveman(Canvas *canvas, const Art *art, int seat, Animation animation, int x, int y,
                float seconds, PictureStyle style) {
    style.frame = animation_frame_at(animation, seconds);
    skin_draw(canvas, &art->skins[seat], animation, x, y, style);
}

void ui_pup(Canvas *canvas, const Art *art, PupLook look, int x, int y, bool faces_left,
            float seconds) {
    static const struct {
        const char *name;
        float frames_a_second;
    } looks[] = {
        [PUP_LOOK_SIT] = {"pup_sit", 4},     [PUP_LOOK_WALK] = {"pup_walk", 7},
        [PUP_LOOK_RUN] = {"pup_run", 12},    [PUP_LOOK_FLEE] = {"pup_flee", 14},
        [PUP_LOOK_PERK] = {"pup_perk", 10},  [PUP_LOOK_HOP] = {"pup_hop", 1},
        [PUP_LOOK_SLEEP] = {"pup_sleep", 1},
    };
    int frame = (int)(fmodf(seconds, 60) * looks[look].frames_a_second);
    art_stand(canvas, art, looks[look].name, x, y,
              (PictureStyle){.frame = frame, .flip = faces_left});
    if (look == PUP_LOOK_SLEEP) {
        int rise = (int)(fmodf(seconds, 2) * 5);
        art_stand(canvas, art, "snore", x + (faces_left ? -1 : 1) * (6 + rise / 3), y - 9 - rise,
                  (PictureStyle){.fade = (rise - 7) * 5});
    }
}
