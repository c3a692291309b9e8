#include "client/screens/journey/camp.h"

#include <stdlib.h>
#include <string.h>

#include "client/draw/hat.h"
#include "client/screens/journey/journey.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/rows.h"
#include "shared/base/language.h"
#include "shared/platform/files.h"

enum {
    ROW_COMPANY,
    ROW_SKILL,
    ROW_HAT,
    ROW_HOST,
    ROW_EXPORT,
    ROW_IMPORT,
};

enum {
    HAT_STRIDE = 30,
    SHELF_HEIGHT = 44,
};

static const char EXPORT_NAME[] = "caveman-journey.json";

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    static const char *const companies[COMPANY_COUNT] = {
        TRANSLATABLE("One player"), TRANSLATABLE("Two players"), TRANSLATABLE("Beside a bot")};
    const JourneyState *journey = context->journey;
    menu->shape = (MenuShape){.title = tr("Camp"),
                              .width = 284,
                              .header = SHELF_HEIGHT,
                              .value_width = 104,
                              .help_lines = 1};
    menu_choice(menu, ROW_COMPANY, tr("Who plays"), tr(companies[journey->company]))->help =
        tr("Two share the goals, and revive each other.");
    if (journey->company == COMPANY_BOT) {
        rows_skill(menu, ROW_SKILL, &context->preferences->settings);
    }
    for (int player = 0; player <= (journey->company == COMPANY_FRIEND); player++) {
        int hat = journey->progress.hats[player];
        Row *row =
            menu_choice(menu, ROW_HAT, player ? tr("The second player's hat") : tr("Your hat"),
                        hat == NO_HAT ? trc("hat", "None") : trc("hat", hat_at(hat)->title));
        row->tag = player;
        row->help = tr("Stars unlock them. They are only for show.");
    }
    if (context->current->network->host) {
        menu_button(menu, ROW_HOST, tr("Invite a friend online"))->help =
            tr("Hosts a game that begins at this stage.");
    }
    menu_button(menu, ROW_EXPORT, tr("Export your progress"))->help =
        tr("As a file, to keep or to take elsewhere.");
    menu_button(menu, ROW_IMPORT, tr("Import progress"))->help =
        tr("Adds its stars to those that you have.");
}

static void export_progress(ScreenContext *context) {
    char *text = progress_export(&context->journey->progress);
    char path[PATH_SIZE];
    Error error;
    error_format(&error, "Out of memory.");
    if (text && context->page.save_file) {
        context->page.save_file(context->page.context, EXPORT_NAME, text, strlen(text));
    } else if (text && files_data_path(path, EXPORT_NAME, &error) &&
               files_save(path, text, strlen(text), &error)) {
        notify(context->notifier, tr("Saved %s"), path);
    } else {
        dialog_tell(context, tr("Could not export"), error.shown);
    }
    free(text);
}

bool camp_import(ScreenContext *context, const char *name, const char *bytes, size_t size,
                 Error *error) {
    Progress *progress = &context->journey->progress;
    if (!progress_import(progress, bytes, size, name, error)) {
        return false;
    }
    notify(context->notifier, tr("The progress is imported. Your stars: %d"),
           progress_stars(progress));
    return true;
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    (void)self;
    JourneyState *journey = context->journey;
    switch (pick.id) {
    case ROW_COMPANY:
        journey->company = (Company)menu_cycle((int)journey->company, pick.step, COMPANY_COUNT);
        break;
    case ROW_SKILL:
        rows_change_skill(&context->preferences->settings, pick.step);
        preferences_save(context->preferences, context->notifier);
        break;
    case ROW_HAT:
        journey->progress.hats[pick.tag] = menu_cycle(journey->progress.hats[pick.tag], pick.step,
                                                      progress_hats(&journey->progress) + 1);
        journey_save(journey, context->notifier);
        break;
    case ROW_HOST:
        stack_pop(context);
        journey_host(context);
        break;
    case ROW_EXPORT:
        export_progress(context);
        break;
    default:
        if (context->page.ask_for_file) {
            context->page.ask_for_file(context->page.context);
        } else {
            notify(context->notifier, tr("Drop the exported file on this window."));
        }
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    if (command->kind == COMMAND_OPTIONS) {
        stack_pop(context);
    }
    return command->kind == COMMAND_OPTIONS;
}

/* The caveman in his hat, and all the hats with the stars that each takes. */
static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    const Progress *progress = &context->journey->progress;
    Rect shelf = menu_header(&context->stack->menu);
    int y = shelf.y + shelf.height - 6;
    PictureStyle style = {.frame = animation_frame_at(ANIMATION_IDLE, display->seconds)};
    display->art->hats[0] = progress->hats[0];
    skin_draw(&display->canvas, &display->art->skins[0], ANIMATION_IDLE, shelf.x + 20, y, style);
    hat_draw(&display->canvas, display->art, 0, ANIMATION_IDLE, shelf.x + 20, y, style);
    for (int hat = 1; hat <= HAT_COUNT; hat++) {
        bool earned = hat <= progress_hats(progress);
        int x = shelf.x + 38 + hat * HAT_STRIDE;
        art_stand(&display->canvas, display->art, "hat", x, y - 13,
                  (PictureStyle){.frame = hat - 1, .tint = earned ? COLOR_NONE : COLOR_PLUM});
        int width =
            text_print(&display->canvas, display->art->font, x + 5, y - 10,
                       (TextStyle){earned ? COLOR_GOOD : COLOR_QUIET, .align = ALIGN_CENTER}, "%d",
                       hat_at(hat)->stars);
        art_draw(&display->canvas, display->art, "star", x - width / 2 - 5, y - 10,
                 (PictureStyle){0});
    }
    paint_rule(&display->canvas, shelf.x, y + 2, shelf.width);
}

static const ScreenKind kind = {
    .name = "camp", .describe = describe, .command = command, .pick = pick, .draw = draw};

void camp_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
