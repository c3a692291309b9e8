#include "client/screens/widgets/toasts.h"

#include <string.h>

#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

enum {
    TEXT_MAX_WIDTH = SCREEN_WIDTH - 20,
    LETTERS_A_SECOND = 20,
};

static void drop_first(Toasts *toasts) {
    toasts->count--;
    memmove(toasts->items, toasts->items + 1, (size_t)toasts->count * sizeof(Toast));
    toasts->shown_seconds = 0;
}

bool toasts_add(Toasts *toasts, const Error *message, bool warning) {
    for (int i = 0; i < toasts->count; i++) {
        if (strcmp(toasts->items[i].message.shown, message->shown) == 0) {
            return false;
        }
    }
    if (toasts->count == TOASTS_MAX) {
        drop_first(toasts);
    }
    toasts->items[toasts->count++] = (Toast){*message, warning};
    return true;
}

void toasts_drop_news(Toasts *toasts) {
    int kept = 0;
    for (int i = 0; i < toasts->count; i++) {
        if (toasts->items[i].warning) {
            toasts->items[kept++] = toasts->items[i];
        }
    }
    toasts->shown_seconds = kept == toasts->count ? toasts->shown_seconds : 0;
    toasts->count = kept;
}

int toasts_height(const Art *art, const Toasts *toasts) {
    Rect column = {.width = TEXT_MAX_WIDTH};
    return toasts->count == 0 ? 0
                              : paint_paragraph(NULL, art, column, 0, COLOR_WHITE,
                                                toasts->items[0].message.shown) +
                                    3;
}

void toasts_advance(Toasts *toasts, float seconds) {
    if (toasts->count == 0) {
        return;
    }
    const Toast *first = &toasts->items[0];
    float lasts = 2 + (float)text_columns(first->message.shown) / LETTERS_A_SECOND;
    toasts->shown_seconds += seconds;
    if (toasts->shown_seconds > (first->warning || toasts->count == 1 ? lasts : 1)) {
        drop_first(toasts);
    }
}

void toasts_draw(Canvas *canvas, const Art *art, const Toasts *toasts, int bottom) {
    if (toasts->count == 0) {
        return;
    }
    const Toast *toast = &toasts->items[0];
    int width = min_int(text_width(art->font, toast->message.shown), TEXT_MAX_WIDTH);
    Rect column = {(SCREEN_WIDTH - width) / 2, 0, width, 0};
    int height = toasts_height(art, toasts);
    Rect box = {column.x - 6, bottom - height, width + 12, height};
    canvas_fill(canvas, box, COLOR_INK);
    canvas_frame(canvas, box, toast->warning ? COLOR_ALARM : COLOR_GOLD);
    paint_paragraph(canvas, art, column, box.y + 3, COLOR_WHITE, toast->message.shown);
}
