#include "client/screens/menus/found_game.h"

#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

typedef struct {
    int64_t game;
} RoomsScreen;
SCREEN_STATE(RoomsScreen);

const FoundGame *found_game(const NearbyGames *nearby, int64_t tag) {
    for (int i = 0; nearby->search && i < nearby->search->count; i++) {
        if ((int64_t)nearby->search->games[i].info.id == tag) {
            return &nearby->search->games[i];
        }
    }
    return NULL;
}

static const char *mode_title(const char *name) {
    const Mode *mode = mode_find(name);
    return mode ? tr(mode->title) : name;
}

static void write_company(const RoomInfo *room, char *text, size_t size) {
    const char *first = room->names[0], *second = room->names[1];
    if (first[0] && second[0]) {
        text_format(text, size, tr("%s and %s are playing."), first, second);
    } else if (first[0] || second[0]) {
        text_format(text, size,
                    room->playing ? tr("%s is playing alone.") : tr("%s is waiting for a partner."),
                    first[0] ? first : second);
    } else {
        text_format(text, size, "%s", tr("Nobody is playing yet."));
    }
}

void found_game_list(Menu *menu, int id, const FoundGame *game, char help[ROW_TEXT_SIZE]) {
    const ServerInfo *info = &game->info;
    Row *row = menu_button(menu, id, info->name);
    row->tag = (int64_t)info->id;
    row->icon = info->locked ? "lock" : NULL;
    row->help = help;
    if (!game->compatible) {
        row_value(row, tr("Version %s"), info->version);
        row->help = tr("Another build: you cannot play together.");
    } else if (info->free_seats == 0) {
        row_value(row, tr("Full: watch %3d ms"), game->ping_ms);
    } else {
        row_value(row, tr("%s %d/%d %3d ms"), mode_title(info->mode), info->players,
                  info->players + info->free_seats, game->ping_ms);
    }
    if (game->room_count > 1) {
        text_format(help, ROW_TEXT_SIZE,
                    trn("%d room is in use.", "%d rooms are in use.", game->room_count),
                    game->room_count);
    } else {
        write_company(game->room_count ? &game->rooms[0] : &(RoomInfo){0}, help, ROW_TEXT_SIZE);
    }
}

static void enter(ScreenContext *context, const FoundGame *game, int room, bool spectate) {
    JoinTarget target = {.address = search_game_address(game), .room = room, .spectate = spectate};
    preferences_remember_address(context->preferences, context->notifier,
                                 address_text(&target.address).text);
    const char *password = context->preferences->server.password;
    Error error;
    if (game->info.locked && game->compatible && !password) {
        enter_with_password(context, &target,
                            tr("That game is locked. Ask its host for the password."));
    } else if (!enter_remote_game(context, &target, password, &error)) {
        dialog_tell(context, tr("Could not join"), error.shown);
    }
}

/* A full one is tried too, for a seat may be held. If none is, the answer offers to watch. */
void found_game_join(ScreenContext *context, const FoundGame *game) {
    enter(context, game, ANY_ROOM, false);
}

/* A row's id is its room's number, and its tag says whether to watch there. */
static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const FoundGame *game = found_game(context->nearby, ((RoomsScreen *)self)->game);
    menu->shape = (MenuShape){.title = tr("Rooms"), .width = 304, .value_width = 60, .lines = 11};
    for (int i = 0; game && i < game->room_count; i++) {
        const RoomInfo *room = &game->rooms[i];
        const char *first = room->names[0], *second = room->names[1];
        for (int watch = room->free_seats == 0; watch <= 1; watch++) {
            Row *row = menu_button(menu, room->number, tr("Watch an empty room"));
            row->tag = watch;
            row_value(row, "%s", mode_title(room->mode));
            if (first[0] && second[0]) {
                row_label(row, tr("Watch %s and %s"), first, second);
            } else if (first[0] || second[0]) {
                row_label(row, watch ? tr("Watch %s") : tr("Play with %s"),
                          first[0] ? first : second);
            } else if (!watch) {
                row_label(row, tr("Wait for a partner"));
            }
        }
    }
    if (menu->count == 0) {
        menu_note(menu, tr("Nobody is there any more."));
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    enter(context, found_game(context->nearby, ((RoomsScreen *)self)->game), pick.id, pick.tag);
}

static const ScreenKind kind = {
    .name = "rooms", .describe = describe, .pick = pick, .searches = true};

void found_game_watch(ScreenContext *context, const FoundGame *game) {
    if (game->room_count > 1) {
        ((RoomsScreen *)stack_push(context, &kind))->game = (int64_t)game->info.id;
    } else {
        enter(context, game, game->room_count ? game->rooms[0].number : ANY_ROOM, true);
    }
}
