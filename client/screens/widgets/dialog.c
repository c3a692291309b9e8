/* A message, or a question with two answers. */
#include <ctype.h>
#include <stdio.h>

#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"

enum {
    DIALOG_WIDTH = 272,
    ROW_YES = 0,
    ROW_CLOSE,
};

typedef struct {
    const char *title, *action;
    Error text;
    void (*yes)(App *app);
} Dialog;
SCREEN_STATE(Dialog);

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    const Dialog *dialog = self;
    Rect column = {.width = DIALOG_WIDTH - 2 * MENU_PADDING};
    int height = paint_paragraph(NULL, app->art, column, 0, COLOR_WHITE, dialog->text.text);
    menu->shape = (MenuShape){
        .title = dialog->title, .width = DIALOG_WIDTH, .header = height + 8, .centered = true};
    if (dialog->yes) {
        menu_button(menu, ROW_YES, dialog->action);
        menu_button(menu, ROW_CLOSE, "Cancel");
    } else {
        menu_button(menu, ROW_CLOSE, "OK");
        hints_add(hints, COMMAND_CONFIRM, "OK");
    }
}

static void pick(App *app, void *self, Pick pick) {
    const Dialog *dialog = self;
    stack_pop(app);
    if (pick.id == ROW_YES) {
        dialog->yes(app);
    }
}

static void draw(App *app, void *self) {
    const Dialog *dialog = self;
    Rect header = menu_header(&app->menu);
    paint_paragraph(&app->canvas, app->art, header, header.y + 2, COLOR_WHITE, dialog->text.text);
}

static const ScreenKind kind = {.name = "dialog", .describe = describe, .pick = pick, .draw = draw};

void dialog_ask(App *app, const char *title, const char *text, const char *action,
                void (*yes)(App *app)) {
    Dialog *dialog = stack_push(app, &kind);
    *dialog = (Dialog){.title = title, .action = action, .yes = yes};
    /* Errors are written to follow a program's name; here they begin a sentence. */
    snprintf(dialog->text.text, sizeof dialog->text.text, "%s", text);
    dialog->text.text[0] = (char)toupper((unsigned char)text[0]);
}

void dialog_tell(App *app, const char *title, const char *text) {
    audio_play_menu(app->audio, MENU_SOUND_REFUSE);
    dialog_ask(app, title, text, NULL, NULL);
}
