/* Banners and labels that any mode's painter may use. */
#pragma once

#include "client/draw/painter.h"

enum {
    HUD_TOP_ROW = 1,
    HUD_LOWER_ROW = 13,
    SIGN_BANNER_Y = 54,
    SIGN_UNROLL_TICKS = 6,
    SIGN_GO_TICKS = 30,
};

/* Large words across the screen, with no backing, so that play shows behind them. */
void sign_shout(Canvas *canvas, const Art *art, int y, int scale, Color color, const char *text);

/* For when play has stopped: a ribbon that unrolls with `age`, in ticks, and then shows a headline
 * and a line below it. */
void sign_announce(Canvas *canvas, const Art *art, int age, Color color, const char *title,
                   const char *note);

/* The 3, 2 or 1 under its caption, `age` ticks into a countdown; and the word that follows them. */
void sign_countdown(Canvas *canvas, const Art *art, int age, int number, const char *caption);
void sign_go(Canvas *canvas, const Art *art);

/* A name that is wider than `style.max_width` shows its start and its end by turns. */
void sign_name(Canvas *canvas, const SceneState *state, int x, int y, TextStyle style,
               const char *name);

/* Points out the viewer's own caveman, the top of whose head is at (x, y). */
void sign_you(Canvas *canvas, const Art *art, int seat, int x, int y);

/* The empty top bar. */
void sign_top_bar(Canvas *canvas);

/* The left end of something `width` wide that lies `from_edge` in from a seat's side. */
static inline int side_x(int seat, int from_edge, int width) {
    return seat == 0 ? from_edge : SCREEN_WIDTH - from_edge - width;
}
