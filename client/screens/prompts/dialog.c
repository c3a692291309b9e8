#include "client/screens/prompts/dialog.h"

#include <ctype.h>

#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    DIALOG_WIDTH = 272,
    ROW_YES = 0,
    ROW_CLOSE,
};

typedef struct {
    const char *title, *action;
    char text[ERROR_SIZE];
    void (*yes)(ScreenContext *context);
} Dialog;
SCREEN_STATE(Dialog);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    const Dialog *dialog = self;
    Rect column = {.width = DIALOG_WIDTH - 2 * MENU_PADDING};
    int height = paint_paragraph(NULL, context->display->art, column, 0, COLOR_WHITE, dialog->text);
    menu->shape = (MenuShape){
        .title = dialog->title, .width = DIALOG_WIDTH, .header = height + 8, .centered = true};
    if (dialog->yes) {
        menu_button(menu, ROW_YES, dialog->action);
        menu_button(menu, ROW_CLOSE, tr("Cancel"));
    } else {
        menu_button(menu, ROW_CLOSE, tr("OK"));
        hints_add(hints, COMMAND_CONFIRM, tr("OK"));
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    const Dialog *dialog = self;
    stack_pop(context);
    if (pick.id == ROW_YES) {
        dialog->yes(context);
    }
}

static void draw(ScreenContext *context, void *self) {
    const Dialog *dialog = self;
    Rect header = menu_header(&context->stack->menu);
    paint_paragraph(&context->display->canvas, context->display->art, header, header.y + 2,
                    COLOR_WHITE, dialog->text);
}

static const ScreenKind kind = {.name = "dialog", .describe = describe, .pick = pick, .draw = draw};

void dialog_ask(ScreenContext *context, const char *title, const char *text, const char *action,
                void (*yes)(ScreenContext *context)) {
    Dialog *dialog = stack_push(context, &kind);
    *dialog = (Dialog){.title = title, .action = action, .yes = yes};
    /* Errors are written to follow a program's name; here they begin a sentence. */
    text_format(dialog->text, sizeof dialog->text, "%s", text);
    dialog->text[0] = (char)toupper((unsigned char)text[0]);
}

void dialog_tell(ScreenContext *context, const char *title, const char *text) {
    audio_play_menu(context->audio, MENU_SOUND_REFUSE);
    dialog_ask(context, title, text, NULL, NULL);
}
