#include "client/app/first_screen.h"

#include "client/app/import.h"
#include "client/screens/editor/level_picker.h"
#include "client/screens/journey/journey.h"
#include "client/screens/journey/map.h"
#include "client/screens/menus/title.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/replays/viewer.h"
#include "client/screens/room/enter.h"
#include "server/catalog.h"
#include "shared/base/language.h"

/* A match that broke off is resumed by --host while its guests are still trying, and is offered on
 * the title screen for longer. */
enum {
    GUESTS_DIAL_SECONDS = 60,
    OFFER_SECONDS = 10 * 60,
};

/* A bad level on the command line is told now, not when the first game is opened. */
static bool check_levels(const ServerOptions *options, Error *error) {
    if (!options->level && !options->part) {
        return true;
    }
    LevelList built_in = {0};
    Catalog catalog;
    bool sound = level_list_add_built_in(&built_in, error) &&
                 catalog_open(&catalog, &built_in, options, error);
    if (sound) {
        catalog_close(&catalog);
    }
    level_list_free(&built_in);
    return sound;
}

static void resume(ScreenContext *context) {
    Error error;
    if (!enter_resumed_game(context, &error)) {
        dialog_tell(context, tr("Could not host"), error.shown);
    }
}

bool first_screen_open(ScreenContext *context, const Launch *launch, Error *error) {
    title_screen_open(context);
    LocalSetup local = {
        .mode = launch->server.mode, .bot.skill = launch->skill, .skip_lobby = true};
    JoinTarget target = {.room = launch->room, .spectate = launch->start == START_WATCH};
    switch (launch->start) {
    case START_LOCAL:
        local.partner = PARTNER_FRIEND;
        return enter_local_game(context, &local, error);
    case START_SOLO:
        local.partner = PARTNER_NONE;
        return enter_local_game(context, &local, error);
    case START_VS_BOT:
        local.partner = PARTNER_BOT;
        return enter_local_game(context, &local, error);
    case START_HOST:
        return enter_can_resume(GUESTS_DIAL_SECONDS, launch->server.port)
                   ? enter_resumed_game(context, error)
                   : enter_hosted_game(context, &launch->server, false, error);
    case START_JOIN:
    case START_WATCH:
        if (!address_parse(launch->address, &target.address, error) ||
            !enter_remote_game(context, &target, launch->server.password, error)) {
            return false;
        }
        context->current->decides_exit_code = true;
        return true;
    case START_JOURNEY:
        map_screen_open(context);
        if (launch->stage) {
            context->journey->stage = launch->stage;
            journey_play(context);
        }
        return true;
    case START_REPLAY:
        return viewer_screen_open(context, launch->replay, error);
    case START_EDIT:
        return level_picker_edit_file(context, launch->file, error);
    case START_FILE:
        return import_path(context, launch->file, error);
    default:
        if (enter_can_resume(OFFER_SECONDS, launch->server.port)) {
            dialog_ask(
                context, tr("Your match broke off"),
                tr("The game stopped while you were hosting. Your friends may still be waiting."),
                tr("Resume the match"), resume);
        }
        return check_levels(&launch->server, error);
    }
}
