#include "client/screens/widgets/posters.h"

#include "client/modes/view.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

enum {
    STRIDE = POSTER_WIDTH + 8
};

/* The Journey has a map instead. */
static int posters_before(int mode) {
    int count = 0;
    for (int i = 0; i < mode; i++) {
        count += !mode_at(i)->has_stars;
    }
    return count;
}

static Rect place_of(Rect row, int mode) {
    int left =
        row.x + (row.width - posters_before(mode_count()) * STRIDE + STRIDE - POSTER_WIDTH) / 2;
    return (Rect){left + posters_before(mode) * STRIDE, row.y + 2, POSTER_WIDTH, POSTER_HEIGHT};
}

static void draw_poster(Display *display, const Poster *poster, Rect place, float seconds) {
    Canvas *canvas = &display->canvas;
    canvas_fill(canvas, place, poster->sky);
    canvas_fill(
        canvas,
        (Rect){place.x, place.y + poster->horizon, place.width, place.height - poster->horizon},
        poster->ground);
    for (int i = 0; i < POSTER_PIECES_MAX && poster->pieces[i].y; i++) {
        const PosterPiece *piece = &poster->pieces[i];
        PictureStyle style = {.flip = piece->flip};
        int x = place.x + piece->x, y = place.y + piece->y;
        if (piece->sprite) {
            art_stand(canvas, display->art, piece->sprite, x, y, style);
        } else {
            ui_caveman(canvas, display->art, piece->seat, piece->animation, x, y, seconds, style);
        }
    }
}

void posters_draw(Display *display, Rect row, const Mode *chosen) {
    for (int i = 0; i < mode_count(); i++) {
        if (mode_at(i)->has_stars) {
            continue;
        }
        Rect place = place_of(row, i);
        bool lit = mode_at(i) == chosen;
        draw_poster(display, &mode_guide(mode_at(i))->poster, place, lit ? display->seconds : 0);
        if (!lit) {
            canvas_dim(&display->canvas, place);
        }
        canvas_frame(&display->canvas, rect_inset(place, -1), COLOR_INK);
        canvas_frame(&display->canvas, rect_inset(place, -2), lit ? COLOR_YELLOW : COLOR_SLATE);
        text_draw(&display->canvas, display->art->font, place.x + place.width / 2,
                  place.y + place.height + 4,
                  (TextStyle){.color = lit ? COLOR_YELLOW : COLOR_QUIET, .align = ALIGN_CENTER},
                  tr(mode_at(i)->title));
    }
}

const Mode *posters_find(Rect row, int x, int y) {
    for (int i = 0; i < mode_count(); i++) {
        Rect place = place_of(row, i);
        place.height += TEXT_LINE_HEIGHT + 4;
        if (!mode_at(i)->has_stars && rect_contains(place, x, y)) {
            return mode_at(i);
        }
    }
    return NULL;
}
