#include "client/screens/sitting/chat_log.h"

#include "client/screens/app.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/text_entry.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"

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

void chat_log_draw(App *app, int bottom, int most) {
    const ChatLog *chat = &app->sitting.chat;
    Font *font = app->art->font;
    bottom = min_int(bottom, HINTS_TOP - app->hints.lift - toasts_height(app->art, &app->toasts));
    for (int i = 0; i < min_int(chat->count, most); i++) {
        if (app->now - chat->heard_at[i] > CHAT_SHOWN_US) {
            break;
        }
        const ChatLine *line = &chat->lines[i];
        int left = MARGIN + text_width(font, line->name) + 2 * TEXT_LETTER_WIDTH;
        TextStyle words = {.color = COLOR_WHITE, .max_width = SCREEN_WIDTH - MARGIN - left};
        int height = max_int(TEXT_LINE_HEIGHT, text_wrap(NULL, font, left, 0, words, line->text));
        int right = left + min_int(text_width(font, line->text), words.max_width);
        bottom -= height;
        canvas_fill(&app->canvas, (Rect){MARGIN - 3, bottom, right - MARGIN + 6, height},
                    COLOR_INK);
        Color color = line->seat == NO_SEAT ? COLOR_QUIET : palette_seat_color(line->seat);
        text_print(&app->canvas, font, MARGIN, bottom + 1, (TextStyle){.color = color},
                   "%s:", line->name);
        text_wrap(&app->canvas, font, left, bottom + 1, words, line->text);
    }
}

static bool say(App *app, void *context, const char *text, Error *problem) {
    (void)context, (void)problem;
    if (text[0]) {
        session_chat(sitting_session(&app->sitting), text);
    }
    return true;
}

void chat_log_ask(App *app) {
    text_entry_open(app,
                    &(TextPrompt){.title = "Chat", .max_letters = CHAT_MAX_LETTERS, .done = say});
}
