/* The link with which a friend joins the current game, as text and as a QR code. */
#pragma once

#include "client/connect/game.h"
#include "client/screens/display.h"
#include "shared/base/qr.h"

typedef struct {
    LinkText link; /* to copy: the first, with the server's key */
    char shown[INVITATIONS_MAX][sizeof(AddressText) + 16]; /* short enough to type */
    int count;
    QrCode code; /* of the link; its side is 0 if no browser could use it */
} Invitation;

/* For a game that is online, and has a view. */
void invitation_make(Invitation *invitation, const Game *game);

/* The side of the code with its margin, drawn as large as fits in `room` pixels; 0 if there is
 * none. */
int invitation_code_side(const Invitation *invitation, int room);
void invitation_draw_code(Canvas *canvas, const Invitation *invitation, int x, int y, int room);
