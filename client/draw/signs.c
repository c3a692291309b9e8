#include "client/draw/signs.h"

#include <string.h>

#include "shared/base/language.h"
#include "shared/base/text.h"

enum {
    MIDDLE = SCREEN_WIDTH / 2,
    NUMBER_BOTTOM = SIGN_BANNER_Y + 54,
    NAME_TURN_SECONDS = 3,
};

void sign_shout(Canvas *canvas, const Art *art, int y, int scale, Color color, const char *text) {
    while (scale > 1 && text_width(art->font, text) * scale > SCREEN_WIDTH - 8) {
        scale--;
        y += TEXT_HEIGHT / 2;
    }
    TextStyle style = {COLOR_INK, COLOR_NONE, COLOR_INK, ALIGN_CENTER, scale, SCREEN_WIDTH - 8};
    int x = MIDDLE + scale / 2;
    if (scale > 1) {
        text_draw(canvas, art->font, x, y + scale - 1, style, text);
    }
    style.color = COLOR_WHITE;
    style.lower = color;
    text_draw(canvas, art->font, x, y, style, text);
}

void sign_announce(Canvas *canvas, const Art *art, int age, Color color, const char *title,
                   const char *note) {
    int height = 46 * clamp_int(age + 1, 1, SIGN_UNROLL_TICKS) / SIGN_UNROLL_TICKS;
    Rect ribbon = {0, SIGN_BANNER_Y + 20 - height / 2, SCREEN_WIDTH, height};
    canvas_dim(canvas, ribbon);
    canvas_frame(canvas, (Rect){-1, ribbon.y, SCREEN_WIDTH + 2, height}, color);
    canvas_frame(canvas, (Rect){-1, ribbon.y - 1, SCREEN_WIDTH + 2, height + 2}, COLOR_INK);
    if (age >= SIGN_UNROLL_TICKS - 1) {
        sign_shout(canvas, art, SIGN_BANNER_Y + 4, 2, color, title);
        sign_shout(canvas, art, SIGN_BANNER_Y + 28, 1, COLOR_SILVER, note);
    }
}

void sign_countdown(Canvas *canvas, const Art *art, int age, int number, const char *caption) {
    sign_shout(canvas, art, SIGN_BANNER_Y - 14, 2, COLOR_PEACH, caption);
    int drop = max_int(5 - age % TICKS_PER_SECOND, 0);
    art_stand(canvas, art, "countdown", MIDDLE, NUMBER_BOTTOM - drop * drop / 8,
              (PictureStyle){.frame = number - 1});
}

void sign_go(Canvas *canvas, const Art *art) {
    // Translators: after 3, 2, 1.
    const char *word = tr("GO!");
    if (strcmp(word, "GO!") == 0) { /* which has letters of its own */
        art_stand(canvas, art, "go", MIDDLE, NUMBER_BOTTOM, (PictureStyle){0});
    } else {
        sign_shout(canvas, art, NUMBER_BOTTOM - 4 * TEXT_HEIGHT, 4, COLOR_LIME, word);
    }
}

void sign_name(Canvas *canvas, const SceneState *state, int x, int y, TextStyle style,
               const char *name) {
    Font *font = state->art->font;
    const char *dots = "";
    if (text_width(font, name) > style.max_width && (int)state->seconds / NAME_TURN_SECONDS % 2) {
        dots = "…";
        while (*name && text_width(font, dots) + text_width(font, name) > style.max_width) {
            utf8_next(&name);
        }
    }
    text_print(canvas, font, x, y, style, "%s%s", dots, name);
}

void sign_you(Canvas *canvas, const Art *art, int seat, int x, int y) {
    TextStyle style = {COLOR_WHITE, palette_seat_color(seat), COLOR_INK, .align = ALIGN_CENTER};
    int reach = text_width(art->font, tr("You")) / 2 + 1;
    text_draw(canvas, art->font, clamp_int(x, reach, SCREEN_WIDTH - reach), y - 17, style,
              tr("You"));
    art_stand(canvas, art, "pointer", x, y - 3, (PictureStyle){.frame = seat});
}

void sign_top_bar(Canvas *canvas) {
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, SCENE_HUD_HEIGHT - 1}, COLOR_INK);
    canvas_fill(canvas, (Rect){0, SCENE_HUD_HEIGHT - 1, SCREEN_WIDTH, 1}, COLOR_SLATE);
}
