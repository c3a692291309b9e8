/* The last few lines that were said online. */
#pragma once

#include "client/screens/display.h"
#include "shared/wire/room_state.h"

enum {
    CHAT_LINES_KEPT = 4
};

/* Starts zeroed. */
typedef struct {
    ChatLine lines[CHAT_LINES_KEPT]; /* newest first */
    int64_t heard_at[CHAT_LINES_KEPT];
    int count;
    bool muted; /* to all but the server itself */
} ChatLog;

void chat_log_add(ChatLog *chat, const ChatLine *line, int64_t now);

/* Draws up to `most` recent lines, upward from `bottom`. */
void chat_log_draw(Display *display, const ChatLog *chat, int64_t now, int bottom, int most);
