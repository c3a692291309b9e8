#include "client/screens/editor/editor.h"

#include <string.h>

#include "client/screens/editor/checking.h"
#include "client/screens/editor/editor_menu.h"
#include "client/screens/editor/table.h"
#include "client/screens/editor/toolbar.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"

enum {
    HINTS_CLEAR_Y = 176, /* the keys' hints lie below this, and make way for the pointer */
    STROKE_STEP = 4,     /* pixels between the points of a stroke */
};

typedef struct {
    Workbench bench;
    Toolbar bar;
    int tool;
    Spot pointer;
    bool by_keys;   /* or a pad, so the pointer must be drawn */
    bool by_finger; /* so there is no pointer between touches */

    /* A stroke lasts until something else is done, so it needs no word of a button's release. */
    Stroke stroke;
    const Tool *stroke_tool;
    int base;          /* the version that it began on */
    Level *base_level; /* that version's; NULL while there is no stroke */
    int revision;      /* of the draft, as the stroke left it */
    bool refused;
} Editor;
SCREEN_STATE(Editor);

static void end_stroke(Editor *editor) {
    level_free(editor->base_level);
    editor->base_level = NULL;
}

static void apply_stroke(ScreenContext *context, Editor *editor) {
    const Tool *tool = editor->stroke_tool;
    Draft *draft = &editor->bench.draft;
    json_t *edited = draft_copy(draft, editor->base);
    const char *refusal = tool->apply(edited, editor->base_level, &editor->stroke, tool->variant);
    Error
        ignored; /* a drag passes through places that do not fit, and stays at the last that did */
    if (!refusal) {
        draft_commit(draft, editor->base, json_incref(edited), &ignored);
    } else if (!editor->refused) {
        workbench_refuse(context, refusal);
        editor->refused = true;
    }
    json_decref(edited);
    editor->revision = draft->revision;
}

static void begin_stroke(ScreenContext *context, Editor *editor, int tool) {
    const Draft *draft = &editor->bench.draft;
    Error ignored; /* it has been read before */
    editor->base = draft->at;
    editor->base_level = level_parse(draft->level->text, draft->level->text_size, "", &ignored);
    editor->stroke_tool = &editor->bench.editing->tools[tool];
    editor->stroke.count = 0;
    editor->refused = false;
    stroke_add(&editor->stroke, editor->pointer);
    audio_play_menu(context->audio, MENU_SOUND_TYPE);
    apply_stroke(context, editor);
}

/* A quick hand skips many pixels, and the eraser must not. */
static void extend_stroke(ScreenContext *context, Editor *editor) {
    if (!editor->base_level || editor->revision != editor->bench.draft.revision) {
        end_stroke(editor); /* it must not undo a picture that was dropped meanwhile */
        return;
    }
    Spot from = stroke_end(&editor->stroke), to = editor->pointer;
    int distance = max_int(abs(to.x - from.x), abs(to.y - from.y));
    if (distance < STROKE_STEP / 2) {
        return;
    }
    int steps = max_int(distance / STROKE_STEP, 1);
    for (int i = 1; i <= steps; i++) {
        stroke_add(&editor->stroke, (Spot){from.x + (to.x - from.x) * i / steps,
                                           from.y + (to.y - from.y) * i / steps});
    }
    apply_stroke(context, editor);
}

static void act(ScreenContext *context, Editor *editor, Action action, int index) {
    Workbench *bench = &editor->bench;
    if (action == ACTION_UNDO || action == ACTION_REDO) {
        workbench_step(bench, context, action == ACTION_UNDO ? -1 : 1);
        return;
    }
    audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
    workbench_keep(bench, context, false);
    switch (action) {
    case ACTION_MENU:
        editor_menu_open(context, bench);
        break;
    case ACTION_CHECK:
        checking_screen_open(context, bench);
        break;
    case ACTION_SAVE:
        workbench_save(bench, context);
        break;
    case ACTION_PLAY:
        workbench_play(bench, context);
        break;
    case ACTION_TOOL:
        editor->tool = wrap_int(index, bench->editing->tool_count);
        break;
    default:
        table_screen_open(context, bench, (FormPage){.list = bench->editing->tables[index].list});
    }
}

static bool is_on_field(Spot at) {
    return rect_contains(TOOLBAR_FIELD, at.x, at.y);
}

static void press(ScreenContext *context, Editor *editor) {
    const ToolButton *button = toolbar_find(&editor->bar, editor->pointer);
    if (button) {
        act(context, editor, button->action, button->index);
    } else if (is_on_field(editor->pointer)) {
        begin_stroke(context, editor, editor->tool);
    }
}

static void erase_at_pointer(ScreenContext *context, Editor *editor) {
    if (is_on_field(editor->pointer)) {
        begin_stroke(context, editor, editor->bench.editing->tool_count - 1);
        end_stroke(editor);
    }
}

static Spot middle_of(Rect rect) {
    return (Spot){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* It goes from button to button in a bar, and from the level's edge on into one. */
static Spot next_pointer(const Editor *editor, int right, int down) {
    const Toolbar *bar = &editor->bar;
    const ToolButton *button = toolbar_find(bar, editor->pointer);
    if (button && right) {
        return middle_of(
            bar->buttons[wrap_int((int)(button - bar->buttons) + right, bar->count)].rect);
    }
    int grid = editor->bench.editing->grid;
    Spot to = editor->pointer;
    do {
        to.x = clamp_int(to.x / grid + right, 0, SCREEN_WIDTH / grid - 1) * grid + grid / 2;
        to.y = wrap_int(to.y / grid + down, SCREEN_HEIGHT / grid) * grid + grid / 2;
    } while (button && toolbar_find(bar, to) == button && down);
    return is_on_field(to) || !editor->base_level ? to : editor->pointer;
}

/* Shortcuts go by the letter on the key, wherever that is. */
static bool take_shortcut(ScreenContext *context, Editor *editor, const Command *command) {
    static const char letters[ACTION_TOOL][2] = {
        [ACTION_UNDO] = "Z", [ACTION_REDO] = "Y", [ACTION_PLAY] = "P"};
    KeyLabel label = key_label(&context->input->controls.host, command->key);
    for (Action action = 0; command->key && action < ACTION_TOOL; action++) {
        if (letters[action][0] && strcmp(label.text, letters[action]) == 0) {
            end_stroke(editor);
            act(context, editor, action, 0);
            return true;
        }
    }
    return false;
}

/* Returns false for a command that is no movement. */
static bool move_pointer(ScreenContext *context, Editor *editor, const Command *command) {
    CommandKind kind = command->kind;
    bool pointed = kind == COMMAND_POINT || kind == COMMAND_DRAG || kind == COMMAND_CLICK ||
                   (kind == COMMAND_BACK && command->device == DEVICE_MOUSE && command->y > 0);
    bool steered = kind >= COMMAND_LEFT && kind <= COMMAND_DOWN && command->device != DEVICE_MOUSE;
    if (pointed) {
        editor->pointer = (Spot){clamp_int(command->x, 0, SCREEN_WIDTH - 1),
                                 clamp_int(command->y, 0, SCREEN_HEIGHT - 1)};
    } else if (steered) {
        editor->pointer = next_pointer(editor, (kind == COMMAND_RIGHT) - (kind == COMMAND_LEFT),
                                       (kind == COMMAND_DOWN) - (kind == COMMAND_UP));
    }
    if (pointed || steered || kind == COMMAND_CONFIRM) {
        editor->by_keys = !pointed;
        editor->by_finger = pointed && command->device == DEVICE_TOUCH;
    }
    if (steered || kind == COMMAND_DRAG) {
        extend_stroke(context, editor);
    }
    return steered || kind == COMMAND_DRAG;
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    Editor *editor = self;
    bool was_holding = editor->base_level && editor->by_keys;
    if (!editor->by_keys && command->device != DEVICE_MOUSE && command->kind != COMMAND_DRAG) {
        end_stroke(editor); /* the keys do not carry on what the mouse began */
    }
    if (take_shortcut(context, editor, command) || move_pointer(context, editor, command)) {
        return true;
    }
    end_stroke(editor);
    switch (command->kind) {
    case COMMAND_CLICK:
    case COMMAND_CONFIRM:
        if (!was_holding) {
            press(context, editor);
        }
        break;
    case COMMAND_BACK:
        if (command->device == DEVICE_MOUSE && !editor->by_keys) {
            erase_at_pointer(context, editor);
        } else if (!was_holding) {
            act(context, editor, ACTION_MENU, 0);
        }
        break;
    case COMMAND_ERASE:
        erase_at_pointer(context, editor);
        break;
    case COMMAND_UP: /* these two are the wheel */
        act(context, editor, ACTION_TOOL, editor->tool - 1);
        break;
    case COMMAND_DOWN:
    case COMMAND_OPTIONS:
        act(context, editor, ACTION_TOOL, editor->tool + 1);
        break;
    case COMMAND_WATCH:
    case COMMAND_CHAT:
        if (command->device == DEVICE_PAD) {
            act(context, editor, command->kind == COMMAND_WATCH ? ACTION_UNDO : ACTION_REDO, 0);
        }
        break;
    case COMMAND_START:
        act(context, editor, ACTION_PLAY, 0);
        break;
    default:
        break;
    }
    return true;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)menu;
    const Editor *editor = self;
    hints->lift = TOOLBAR_BOTTOM_HEIGHT;
    if (!editor->by_keys || editor->pointer.y >= HINTS_CLEAR_Y) {
        return;
    }
    if (editor->base_level) {
        hints_add(hints, COMMAND_CONFIRM, tr("Let go"));
    } else {
        hints_add(hints, COMMAND_CONFIRM, tr("Use"));
        hints_add(hints, COMMAND_OPTIONS, tr("Tool"));
        hints_add(hints, COMMAND_ERASE, tr("Erase"));
        hints_add(hints, COMMAND_BACK, tr("Menu"));
    }
}

static void update(ScreenContext *context, void *self) {
    workbench_keep(&((Editor *)self)->bench, context, true);
}

static void draw_help(Display *display, const char *help) {
    Rect strip = {0, TOOLBAR_TOP_HEIGHT, SCREEN_WIDTH, 0};
    strip.height = paint_paragraph(NULL, display->art, strip, 0, COLOR_WHITE, help) + 1;
    canvas_dim(&display->canvas, strip);
    canvas_dim(&display->canvas, strip);
    text_wrap(&display->canvas, display->art->font, SCREEN_CENTER, strip.y + 1,
              (TextStyle){COLOR_YELLOW, .outline = COLOR_INK, .align = ALIGN_CENTER,
                          .max_width = strip.width},
              help);
}

static void draw(ScreenContext *context, void *self) {
    const Editor *editor = self;
    const Workbench *bench = &editor->bench;
    Display *display = context->display;
    const Tool *tool = &bench->editing->tools[editor->tool];
    bool hovers = !editor->by_finger && !editor->base_level;
    bench->editing->draw_marks(&display->canvas, bench->draft.level, tool,
                               hovers && is_on_field(editor->pointer) ? &editor->pointer : NULL);
    const ToolButton *pointed = hovers ? toolbar_find(&editor->bar, editor->pointer) : NULL;
    draw_help(display, tr(pointed ? pointed->help : tool->help));
    toolbar_draw(&editor->bar, display, &bench->draft, editor->tool, pointed);
    if (editor->by_keys) {
        ui_cursor(&display->canvas, display->art, editor->pointer.x, editor->pointer.y,
                  editor->base_level ? 0 : display->seconds);
    }
}

static void close_screen(ScreenContext *context, void *self) {
    Editor *editor = self;
    end_stroke(editor);
    workbench_close(&editor->bench, context);
}

static const ScreenKind kind = {.name = "editor",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .close = close_screen,
                                .bright = true};

bool editor_screen_open(ScreenContext *context, Draft *draft, Error *error) {
    const Mode *mode = workbench_mode(draft->level->kind, preferences_mode(context->preferences));
    if (!mode) {
        error_format(error, "the editor cannot open a level of the kind \"%s\"",
                     draft->level->kind->name);
        draft_close(draft);
        return false;
    }
    Editor *editor = stack_push(context, &kind);
    workbench_open(&editor->bench, draft, mode);
    editor->bench.depth = context->stack->depth;
    editor->bar = toolbar_make(editor->bench.editing);
    editor->by_finger = context->input->device == DEVICE_TOUCH;
    editor->by_keys = !editor->by_finger && context->input->device != DEVICE_MOUSE;
    editor->pointer = editor->by_keys ? (Spot){SCREEN_CENTER + 4, 172} /* a jump from the ground */
                                      : (Spot){context->input->mouse_x, context->input->mouse_y};
    if (draft_is_changed(draft)) {
        notify(context->notifier, "%s", tr("Your unsaved changes are back."));
    }
    return true;
}

Workbench *editor_workbench(const Stack *stack) {
    for (int i = 0; i < stack->depth; i++) {
        if (stack->screens[i].kind == &kind) {
            return &((Editor *)stack->screens[i].state)->bench;
        }
    }
    return NULL;
}
