#include "client/screens/journey/goal_list.h"

#include "client/screens/widgets/paint.h"

void goal_list_draw_star(Display *display, int x, int y, bool earned) {
    art_draw(&display->canvas, display->art, "star", x, y,
             (PictureStyle){.tint = earned ? COLOR_NONE : COLOR_SLATE});
}

void goal_list_draw(Display *display, const StageWords *words, unsigned met, Spot at,
                    int line_height) {
    for (int i = 0; i < STARS_MAX; i++, at.y += line_height) {
        bool earned = met >> i & 1;
        goal_list_draw_star(display, at.x, at.y, earned);
        text_draw(&display->canvas, display->art->font, at.x + 12, at.y,
                  (TextStyle){.color = earned ? COLOR_PLAIN : COLOR_QUIET}, words->goals[i]);
    }
}
