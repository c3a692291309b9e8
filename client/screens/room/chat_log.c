#include "client/screens/room/chat_log.h"

#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    CHAT_SHOWN_US = 12 * US_PER_SECOND,
    MARGIN = 6,
};

void chat_log_add(ChatLog *chat, const ChatLine *line, int64_t now) {
    chat->count = min_int(chat->count + 1, CHAT_LINES_KEPT);
    for (int i = chat->count - 1; i > 0; i--) {
        chat->lines[i] = chat->lines[i - 1];
        chat->heard_at[i] = chat->heard_at[i - 1];
    }
    chat->lines[0] = *line;
    chat->heard_at[0] = now;
}

void chat_log_draw(Display *display, const ChatLog *chat, int64_t now, int bottom, int most) {
    Font *font = display->art->font;
    bottom = min_int(bottom, display->free_bottom);
    for (int i = 0; i < min_int(chat->count, most); i++) {
        if (now - chat->heard_at[i] > CHAT_SHOWN_US) {
            break;
        }
        const ChatLine *line = &chat->lines[i];
        bool from_server = !line->name[0]; /* which has a colour that no player can take */
        const char *text = from_server ? tr(line->text) : line->text;
        int left =
            from_server ? MARGIN : MARGIN + text_width(font, line->name) + 2 * TEXT_LETTER_WIDTH;
        TextStyle words = {.color = from_server ? COLOR_YELLOW : COLOR_WHITE,
                           .max_width = SCREEN_WIDTH - MARGIN - left};
        int height = max_int(TEXT_LINE_HEIGHT, text_wrap(NULL, font, left, 0, words, text));
        int right = left + min_int(text_width(font, text), words.max_width);
        bottom -= height;
        canvas_fill(&display->canvas, (Rect){MARGIN - 3, bottom, right - MARGIN + 6, height},
                    COLOR_INK);
        Color color = line->seat == NO_SEAT ? COLOR_QUIET : palette_seat_color(line->seat);
        text_print(&display->canvas, font, MARGIN, bottom + 1, (TextStyle){.color = color},
                   from_server ? "%s" : "%s:", line->name);
        text_wrap(&display->canvas, font, left, bottom + 1, words, text);
    }
}
