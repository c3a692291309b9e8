#include "client/screens/room/invitation.h"

#include <stdio.h>

/* The first room needs no number, and a Cup seats its players itself. */
static void name_room(Fragment *fragment, const Session *session) {
    int number = session_cup(session)->stage == CUP_NONE ? session_room_number(session) : 0;
    snprintf(fragment->room, sizeof fragment->room, "%s", session_room(session)->code);
    if (!fragment->room[0] && number > 0) {
        snprintf(fragment->room, sizeof fragment->room, "%d", number);
    }
}

void invitation_make(Invitation *invitation, const Game *game) {
    const Address *addresses = game_addresses(game, &invitation->count);
    for (int i = invitation->count - 1; i >= 0; i--) {
        Address address = addresses[i];
        address.fragment.pass[0] = '\0'; /* a screen is seen by all who pass */
        name_room(&address.fragment, game_session(game, 0));
        invitation->link = address_invitation(&address);
        address.fragment.key[0] = '\0';
        snprintf(invitation->shown[i], sizeof invitation->shown[i], "%.*s",
                 (int)sizeof invitation->shown[i] - 1,
                 game_has_page(game) ? address_invitation(&address).text
                                     : address_text(&address).text);
    }
    invitation->code = game_has_page(game) ? qr_make(invitation->link.text) : (QrCode){0};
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
