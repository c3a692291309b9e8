#include "client/screens/party/walkover.h"

#include "client/screens/stack.h"
#include "shared/base/language.h"

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    const LocalParty *party = &context->current->party;
    menu->shape = (MenuShape){.title = tr("Skip this match"), .width = 260, .centered = true};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        row_label(menu_button(menu, seat, ""), tr("%s gives up"),
                  party->bracket.names[local_party_seated(party, seat)]);
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    (void)self;
    local_party_advance(&context->current->party, 1 - pick.id);
    current_game_seat_party(context->current);
    stack_pop(context);
}

static const ScreenKind kind = {.name = "walkover", .describe = describe, .pick = pick};

void walkover_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
