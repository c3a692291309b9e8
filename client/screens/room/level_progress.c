#include "client/screens/room/level_progress.h"

#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

void level_progress_draw(Display *display, const CurrentGame *current) {
    int percent = current->game ? session_level_progress(current_game_session(current)) : -1;
    if (percent <= 0) {
        return; /* a level without pictures goes from nothing to whole at once */
    }
    Rect panel = {50, 160, SCREEN_WIDTH - 100, 38};
    ui_panel(&display->canvas, panel);
    TextStyle style = {.color = COLOR_PLAIN, .align = ALIGN_CENTER, .max_width = panel.width - 16};
    text_draw(&display->canvas, display->art->font, SCREEN_CENTER, panel.y + 7, style,
              tr("Getting the level"));
    Rect bar = {panel.x + 10, panel.y + 21, panel.width - 20, 9};
    ui_well(&display->canvas, bar);
    bar = rect_inset(bar, 2);
    bar.width = bar.width * percent / 100;
    canvas_fill(&display->canvas, bar, COLOR_GOOD);
}
