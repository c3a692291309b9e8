#include "client/screens/room/invitation.h"

#include <stdio.h>

void invitation_make(Invitation *invitation, const Game *game) {
    const Session *session = game_session(game, 0);
    const Address *addresses = game_addresses(game, &invitation->count);
    /* The first room needs no number, and a Cup seats its players itself. */
    int room = session_cup(session)->stage == CUP_NONE ? session_room_number(session) : 0;
    const char *code = session_room(session)->code;
    for (int i = 0; i < invitation->count; i++) {
        char *link = invitation->links[i];
        if (code[0]) {
            snprintf(link, sizeof *invitation->links, "%s#room=%s",
                     address_link(&addresses[i]).text, code);
        } else if (!game_has_page(game)) {
            snprintf(link, sizeof *invitation->links, "%s", address_text(&addresses[i]).text);
        } else if (room == 0) {
            snprintf(link, sizeof *invitation->links, "%s", address_link(&addresses[i]).text);
        } else {
            snprintf(link, sizeof *invitation->links, "%s#room=%d",
                     address_link(&addresses[i]).text, room);
        }
    }
    invitation->code = game_has_page(game) ? qr_make(invitation->links[0]) : (QrCode){0};
}

int invitation_code_side(const Invitation *invitation, int room) {
    int modules = invitation->code.side + 2 * QR_MARGIN;
    return invitation->code.side ? room / modules * modules : 0;
}

void invitation_draw_code(Canvas *canvas, const Invitation *invitation, int x, int y, int room) {
    const QrCode *code = &invitation->code;
    int side = invitation_code_side(invitation, room);
    int scale = side / (code->side + 2 * QR_MARGIN);
    canvas_fill(canvas, (Rect){x, y, side, side}, COLOR_WHITE);
    for (int row = 0; row < code->side; row++) {
        for (int column = 0; column < code->side; column++) {
            if (qr_is_dark(code, column, row)) {
                canvas_fill(canvas,
                            (Rect){x + (QR_MARGIN + column) * scale, y + (QR_MARGIN + row) * scale,
                                   scale, scale},
                            COLOR_INK);
            }
        }
    }
}
