#include "client/screens/journey/goal_list.h"

#include "client/screens/widgets/paint.h"

enum {
    STAR_ROOM = 12
};

void goal_list_draw_star(Display *display, int x, int y, bool earned) {
    art_draw(&display->canvas, display->art, "star", x, y,
             (PictureStyle){.tint = earned ? COLOR_NONE : COLOR_SLATE});
}

int goal_list_width(Font *font, const StageWords *words) {
    int width = 0;
    for (int i = 0; i < STARS_MAX; i++) {
        width = max_int(width, text_width(font, words->goals[i]));
    }
    return STAR_ROOM + width;
}

void goal_list_draw(Display *display, const StageWords *words, unsigned met, Spot at,
                    int line_height) {
    for (int i = 0; i < STARS_MAX; i++, at.y += line_height) {
        bool earned = met >> i & 1;
        goal_list_draw_star(display, at.x, at.y, earned);
        text_draw(&display->canvas, display->art->font, at.x + STAR_ROOM, at.y,
                  (TextStyle){.color = earned ? COLOR_PLAIN : COLOR_QUIET}, words->goals[i]);
    }
}
