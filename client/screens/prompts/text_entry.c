#include "client/screens/prompts/text_entry.h"

#include <string.h>

#include "client/input/text_field.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/letter_grid.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

enum {
    PANEL_WIDTH = 292,
    PANEL_TOP = 34,
    FIELD_TOP = PANEL_TOP + 33,
    FIELD_WIDTH = PANEL_WIDTH - 24,
    GRID_TOP = FIELD_TOP + 22,
};

typedef struct {
    TextPrompt prompt;
    TextField field;
    bool selected; /* all of it, so that typing replaces it */
    bool shows_grid;
    LetterGrid grid;
    Error problem;
} TextEntry;
SCREEN_STATE(TextEntry);

static const ScreenKind kind;

/* A touch screen has a keyboard of its own. */
static bool needs_grid(Device device) {
    return device == DEVICE_PAD || device == DEVICE_MOUSE;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    if (context->input->device == DEVICE_PAD) {
        hints_add(hints, COMMAND_CONFIRM, trc("letters", "Type"));
        hints_add(hints, COMMAND_ERASE, tr("Erase"));
    } else if (context->input->device != DEVICE_TOUCH) {
        hints_add(hints, COMMAND_PASTE, tr("Paste"));
    }
    hints_add(hints, COMMAND_START, tr("Done"));
    hints_add(hints, COMMAND_BACK, tr("Cancel"));
}

static void finish(ScreenContext *context, const TextEntry *closing) {
    TextEntry entry = *closing; /* `done` may open another screen in its place */
    char text[TEXT_FIELD_SIZE];
    text_clean(text, sizeof text, entry.field.text, entry.field.max_letters);
    stack_pop(context);
    bool taken = entry.prompt.done(context, entry.prompt.owner,
                                   entry.prompt.secret ? entry.field.text : text, &entry.problem);
    audio_play_menu(context->audio, taken ? MENU_SOUND_CONFIRM : MENU_SOUND_REFUSE);
    if (!taken) {
        *(TextEntry *)stack_push(context, &kind) = entry;
    }
}

/* Readies the field for a change, which replaces whatever is selected. */
static TextField *edit(Audio *audio, TextEntry *entry) {
    if (entry->selected) {
        entry->field = (TextField){.max_letters = entry->field.max_letters};
    }
    entry->selected = false;
    entry->problem.shown[0] = '\0';
    audio_play_menu(audio, MENU_SOUND_TYPE);
    return &entry->field;
}

static void paste(Audio *audio, const InputState *input, TextEntry *entry) {
    char text[TEXT_FIELD_SIZE];
    text_clean(text, sizeof text, input_host_clipboard(&input->controls.host),
               entry->field.max_letters);
    if (text[0]) {
        text_field_insert(edit(audio, entry), text);
    }
}

/* Letter keys work menus elsewhere, so here the keyboard goes by the key itself. */
static void press_key(ScreenContext *context, TextEntry *entry, const Command *command) {
    TextField *field = &entry->field;
    switch (command->key) {
    case KEY_RETURN:
    case KEY_KP_ENTER:
        if (!command->repeat) {
            finish(context, entry);
        }
        return;
    case KEY_LEFT:
    case KEY_RIGHT:
        text_field_move(field, command->key == KEY_LEFT ? -1 : 1);
        break;
    case KEY_HOME:
    case KEY_END:
        field->caret = command->key == KEY_HOME ? 0 : strlen(field->text);
        break;
    default:
        return;
    }
    entry->selected = false;
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    TextEntry *entry = self;
    Command pressed = {0};
    if (needs_grid(command->device)) {
        entry->shows_grid = true;
        pressed = letter_grid_command(&entry->grid, command);
        command = pressed.kind == COMMAND_NONE ? command : &pressed;
    }
    switch (command->kind) {
    case COMMAND_TEXT:
        text_field_insert(edit(context->audio, entry), command->text);
        break;
    case COMMAND_ERASE:
        text_field_erase(edit(context->audio, entry), command->key == KEY_DELETE ? 1 : -1);
        break;
    case COMMAND_PASTE:
        paste(context->audio, context->input, entry);
        break;
    case COMMAND_START:
        finish(context, entry);
        break;
    case COMMAND_BACK:
        return command->repeat;
    default:
        if (command->kind == COMMAND_CONFIRM && command->device == DEVICE_TOUCH) {
            finish(context, entry);
        } else {
            press_key(context, entry, command);
        }
    }
    return true;
}

/* The width of the first `size` bytes. */
static int width_of(Font *font, const char *text, size_t size) {
    char part[TEXT_FIELD_SIZE] = "";
    memcpy(part, text, size);
    return text_width(font, part);
}

static TextField starred(const TextField *field) {
    TextField stars = {0};
    size_t count = 0;
    for (const char *at = field->text; utf8_next(&at);) {
        stars.text[count++] = '*';
        stars.caret += at <= field->text + field->caret;
    }
    return stars;
}

static void draw_field(Display *display, const TextEntry *entry) {
    Font *font = display->art->font;
    Rect well = {(SCREEN_WIDTH - FIELD_WIDTH) / 2, FIELD_TOP, FIELD_WIDTH, 17};
    int room = well.width - 10;
    TextField shown = entry->prompt.secret ? starred(&entry->field) : entry->field;

    /* Long text scrolls, to keep the caret and a letter after it in view. */
    const char *first = shown.text, *caret = shown.text + shown.caret;
    while (width_of(font, first, (size_t)(caret - first)) > room - 2 * TEXT_LETTER_WIDTH) {
        utf8_next(&first);
    }
    int caret_x = width_of(font, first, (size_t)(caret - first));

    ui_well(&display->canvas, well);
    if (entry->selected) {
        canvas_fill(&display->canvas, (Rect){well.x + 4, well.y + 3, caret_x + 1, 11}, COLOR_MAUVE);
    }
    text_draw(&display->canvas, font, well.x + 5, well.y + 4,
              (TextStyle){.color = COLOR_WHITE, .max_width = room}, first);
    if ((int)(display->seconds * 4) % 4 != 0) {
        canvas_fill(&display->canvas, (Rect){well.x + 4 + caret_x, well.y + 3, 1, 11},
                    COLOR_YELLOW);
    }
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    const TextEntry *entry = self;
    bool troubled = entry->problem.shown[0] != '\0';
    const char *note = troubled ? entry->problem.shown : entry->prompt.note;
    Rect column = {(SCREEN_WIDTH - FIELD_WIDTH) / 2, 0, FIELD_WIDTH, 0};
    int note_top = GRID_TOP + (entry->shows_grid ? LETTER_GRID_HEIGHT + 4 : 0);
    int bottom =
        note_top + (note ? paint_paragraph(NULL, display->art, column, 0, COLOR_QUIET, note) : 0);
    Rect panel = {(SCREEN_WIDTH - PANEL_WIDTH) / 2, PANEL_TOP, PANEL_WIDTH, bottom + 5 - PANEL_TOP};
    paint_titled_panel(&display->canvas, display->art, panel, entry->prompt.title);
    draw_field(display, entry);
    if (note) {
        paint_paragraph(&display->canvas, display->art, column, note_top,
                        troubled ? COLOR_ALARM : COLOR_QUIET, note);
    }
    if (entry->shows_grid) {
        letter_grid_draw(&display->canvas, display->art, &entry->grid);
    }
}

static const ScreenKind kind = {
    .name = "text entry", .describe = describe, .command = command, .draw = draw, .typing = true};

void text_entry_open(ScreenContext *context, const TextPrompt *prompt) {
    TextEntry *entry = stack_push(context, &kind);
    entry->prompt = *prompt;
    entry->field.max_letters = prompt->max_letters;
    text_field_insert(&entry->field, prompt->text ? prompt->text : "");
    entry->selected = entry->field.caret > 0;
    entry->shows_grid = needs_grid(context->input->device);
    entry->grid = (LetterGrid){.x = (SCREEN_WIDTH - LETTER_GRID_WIDTH) / 2, .y = GRID_TOP};
}

const char *text_entry_text(const Stack *stack, bool *secret) {
    if (stack->depth == 0 || stack_top(stack)->kind != &kind) {
        return NULL;
    }
    const TextEntry *entry = stack_top(stack)->state;
    *secret = entry->prompt.secret;
    return entry->field.text;
}

void text_entry_replace(ScreenContext *context, const char *text) {
    if (stack_top(context->stack)->kind == &kind) {
        TextEntry *entry = stack_top(context->stack)->state;
        entry->selected = true;
        text_field_insert(edit(context->audio, entry), text);
    }
}
