#include "client/screens/prompts/install_level.h"

#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "client/store/added_files.h"
#include "shared/base/language.h"

enum {
    ROW_PLAY,
    ROW_INSTALL,
    ROW_CANCEL,
};

typedef struct {
    Level *level;
    const Mode *mode; /* the first that can be played on it */
} InstallScreen;
SCREEN_STATE(InstallScreen);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    menu->shape = (MenuShape){.title = tr("A new level"),
                              .width = 272,
                              .header = 2 * TEXT_LINE_HEIGHT + 8,
                              .centered = true};
    if (!context->current->game) {
        menu_button(menu, ROW_PLAY, tr("Install and play"));
    }
    menu_button(menu, ROW_INSTALL, tr("Install"));
    menu_button(menu, ROW_CANCEL, tr("Cancel"));
}

static bool install(ScreenContext *context, const InstallScreen *screen, bool play, Error *error) {
    const Level *level = screen->level;
    char path[PATH_SIZE];
    LocalSetup setup = {.partner = screen->mode->cooperative ? PARTNER_NONE : PARTNER_BOT,
                        .mode = screen->mode,
                        .level = path,
                        .bot = bot_choice(&context->preferences->settings)};
    bool kept = added_level_keep(path, level, error);
    if (kept && !play) {
        notify(context->notifier, tr("%s is installed. Options will have it in your next game."),
               level->name);
    }
    stack_pop(context);
    return kept && (!play || enter_local_game(context, &setup, error));
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    Error error;
    if (pick.id == ROW_CANCEL) {
        stack_pop(context);
    } else if (!install(context, self, pick.id == ROW_PLAY, &error)) {
        dialog_tell(context, tr("Cannot open it"), error.shown);
    }
}

static void draw(ScreenContext *context, void *self) {
    const InstallScreen *screen = self;
    Display *display = context->display;
    Rect header = menu_header(&context->stack->menu);
    TextStyle style = {.color = COLOR_WHITE, .align = ALIGN_CENTER, .max_width = header.width};
    text_draw(&display->canvas, display->art->font, SCREEN_CENTER, header.y + 2, style,
              screen->level->name);
    style.color = COLOR_QUIET;
    // Translators: %s is a mode, such as Versus.
    text_print(&display->canvas, display->art->font, SCREEN_CENTER, header.y + 2 + TEXT_LINE_HEIGHT,
               style, tr("It is for %s."), tr(screen->mode->title));
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    level_free(((InstallScreen *)self)->level);
}

static const ScreenKind kind = {.name = "install level",
                                .describe = describe,
                                .pick = pick,
                                .draw = draw,
                                .close = close_screen};

void install_level_open(ScreenContext *context, Level *level) {
    const Mode *mode = preferences_mode(context->preferences);
    for (int i = 0; i < mode_count() && mode->level_kind != level->kind; i++) {
        mode = mode_at(i);
    }
    *(InstallScreen *)stack_push(context, &kind) = (InstallScreen){level, mode};
    Error doubts;
    if (warnings_join(&level->warnings, &doubts)) {
        notify_warning(context->notifier, &doubts);
    }
}
