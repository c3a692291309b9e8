#include "server/chat.h"

#include "shared/base/numbers.h"

static void append(Chat *chat, int seat, const char *name, const char *text, int32_t tick) {
    int slot = chat->count++ % CHAT_LINES_KEPT;
    ChatLine *line = &chat->lines[slot];
    line->id = chat->count;
    line->seat = seat;
    text_clean(line->name, sizeof line->name, name, NAME_MAX_LETTERS);
    text_clean(line->text, sizeof line->text, text, CHAT_MAX_LETTERS);
    chat->newest_sent = chat->first_sent[slot] = tick + 1;
}

void chat_add(Chat *chat, int seat, const char *name, const char *text, int32_t tick) {
    int32_t *busy_until = &chat->busy_until[seat == NO_SEAT ? SEAT_COUNT : seat];
    if (!text[0] || *busy_until > tick + (CHAT_BURST - 1) * CHAT_LINE_TICKS) {
        return;
    }
    *busy_until = max_int(*busy_until, tick) + CHAT_LINE_TICKS;
    append(chat, seat, name, text, tick);
}

void chat_announce(Chat *chat, const char *text, int32_t tick) {
    append(chat, NO_SEAT, "", text, tick); /* no member can be nameless */
}

void chat_collect(const Chat *chat, int32_t known_tick, SnapshotHeader *header) {
    header->chat_count = 0;
    if (chat->newest_sent <= known_tick) {
        return;
    }
    for (int32_t i = max_int(chat->count - CHAT_LINES_KEPT, 0); i < chat->count; i++) {
        if (chat->first_sent[i % CHAT_LINES_KEPT] > known_tick) {
            header->chat[header->chat_count++] = chat->lines[i % CHAT_LINES_KEPT];
        }
    }
}
