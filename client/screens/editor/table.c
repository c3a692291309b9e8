#include "client/screens/editor/table.h"

#include <string.h>

#include "client/screens/editor/picture_chooser.h"
#include "client/screens/prompts/text_entry.h"
#include "client/screens/stack.h"
#include "shared/base/memory.h"

enum {
    LINES_MAX = 12,
    PORTRAIT_HEIGHT = 3 * MENU_ROW_HEIGHT,
};

typedef struct {
    Workbench *bench;
    Form form;
    int listed_revision;
    int typing_row;

    /* A picture that is waiting to be told what it is for. Only the rows that take one show. */
    void *png;
    size_t png_size;
    LevelStem png_name;
} TableScreen;
SCREEN_STATE(TableScreen);

static void refresh(TableScreen *screen) {
    Workbench *bench = screen->bench;
    if (screen->listed_revision == bench->draft.revision) {
        return;
    }
    screen->listed_revision = bench->draft.revision;
    json_t *scratch = draft_copy(&bench->draft, bench->draft.at);
    form_run(&screen->form, bench->draft.level, scratch, NO_ROW, 0);
    json_decref(scratch);
    Error ignored; /* the game's own picture shows instead */
    if (screen->form.portrait.sprite) {
        level_art_load(&bench->art, bench->draft.level, &ignored);
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)hints;
    TableScreen *screen = self;
    refresh(screen);
    const Form *form = &screen->form;
    bool has_choices = false;
    for (int i = 0; i < form->count; i++) {
        const FormRow *from = &form->rows[i];
        if (screen->png && from->kind != FORM_PICTURE) {
            continue;
        }
        Row *row = menu_choice(menu, i, from->label, screen->png ? "" : from->value);
        row->kind = from->kind == FORM_CHOICE ? ROW_CHOICE : ROW_BUTTON;
        row->indented = from->indented;
        has_choices |= from->kind == FORM_CHOICE;
    }
    int header = form->portrait.sprite ? PORTRAIT_HEIGHT : 0;
    menu->shape = (MenuShape){.title = screen->png ? tr("What is the picture for?") : form->title,
                              .width = 288,
                              .header = header,
                              .value_width = has_choices ? 110 : 180,
                              .lines = min_int(menu->count, LINES_MAX - header / MENU_ROW_HEIGHT)};
}

static void obey(ScreenContext *context, TableScreen *screen, int row, int step) {
    Workbench *bench = screen->bench;
    Form *form = &screen->form;
    json_t *edited = draft_copy(&bench->draft, bench->draft.at);
    form_run(form, bench->draft.level, edited, row, step);
    screen->listed_revision = 0;
    if (!form->changed) {
        json_decref(edited);
        if (form->refusal) {
            workbench_refuse(context, form->refusal);
        }
    } else if (workbench_commit(bench, context, edited, form->refusal)) {
        FormPage next = form->opens;
        if (form->closes) {
            stack_pop(context);
        }
        if (next.list) {
            table_screen_open(context, bench, next);
        }
    }
}

static bool take_name(ScreenContext *context, void *owner, const char *text, Error *problem) {
    TableScreen *screen = owner;
    char name[NAME_SIZE];
    text_clean(name, sizeof name, text, NAME_MAX_LETTERS);
    if (!name[0]) {
        return error_set(problem, "A name needs at least one letter");
    }
    screen->form.typed = name;
    obey(context, screen, screen->typing_row, 1);
    screen->form.typed = NULL;
    return true;
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    TableScreen *screen = self;
    const FormRow *row = &screen->form.rows[pick.id];
    if (screen->png) {
        if (workbench_put_picture(screen->bench, context, row->slot, screen->png_name.text,
                                  screen->png, screen->png_size)) {
            stack_pop(context);
            notify(context->notifier, "%s", tr("The level has your picture now."));
        }
    } else if (row->kind == FORM_PICTURE) {
        picture_chooser_open(context, screen->bench, row->label, row->slot);
    } else if (row->kind == FORM_LINK) {
        table_screen_open(context, screen->bench, row->link);
    } else if (row->kind == FORM_TEXT) {
        screen->typing_row = pick.id;
        text_entry_open(context, &(TextPrompt){.title = row->label,
                                               .text = row->value,
                                               .max_letters = NAME_MAX_LETTERS,
                                               .done = take_name,
                                               .owner = screen});
    } else {
        obey(context, screen, pick.id, pick.step);
    }
}

/* The level shows around the panel, so a click there is meant to go back to it. */
static bool command(ScreenContext *context, void *self, const Command *command) {
    bool outside = command->kind == COMMAND_CLICK && command->y < HINTS_TOP &&
                   !rect_contains(menu_panel(&context->stack->menu), command->x, command->y);
    if (outside) {
        stack_pop_to(context, ((TableScreen *)self)->bench->depth);
    }
    return outside;
}

static void update(ScreenContext *context, void *self) {
    workbench_keep(((TableScreen *)self)->bench, context, true);
}

static void draw(ScreenContext *context, void *self) {
    const TableScreen *screen = self;
    const FormPortrait *portrait = &screen->form.portrait;
    if (!portrait->sprite) {
        return;
    }
    Display *display = context->display;
    const Picture *own = level_art_picture(&screen->bench->art, portrait->picture);
    picture_chooser_show(display, menu_header(&context->stack->menu),
                         own ? own : sprites_find(&display->art->sprites, portrait->sprite),
                         portrait->dye);
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    free(((TableScreen *)self)->png);
}

static const ScreenKind kind = {.name = "table",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .update = update,
                                .draw = draw,
                                .close = close_screen};

static TableScreen *push(ScreenContext *context, Workbench *bench, FormPage page) {
    TableScreen *screen = stack_push(context, &kind);
    screen->bench = bench;
    screen->form.page = page;
    return screen;
}

void table_screen_open(ScreenContext *context, Workbench *bench, FormPage page) {
    push(context, bench, page);
}

/* The one row of the page on top that takes a picture, or NULL. */
static const FormRow *sole_picture_row(const Stack *stack) {
    TableScreen *screen = stack_top(stack)->state;
    if (stack_top(stack)->kind != &kind) {
        return NULL;
    }
    refresh(screen);
    for (int i = 0; screen->form.portrait.sprite && i < screen->form.count; i++) {
        if (screen->form.rows[i].kind == FORM_PICTURE) {
            return &screen->form.rows[i];
        }
    }
    return NULL;
}

void table_take_picture(ScreenContext *context, Workbench *bench, const char *name, const void *png,
                        size_t size) {
    if (picture_chooser_take(context, name, png, size)) {
        return;
    }
    const FormRow *row = sole_picture_row(context->stack);
    if (row) {
        workbench_put_picture(bench, context, row->slot, name, png, size);
        return;
    }
    /* Whatever is open may have hold of the level, which is about to be replaced. */
    stack_pop_to(context, bench->depth);
    TableScreen *screen = push(context, bench, (FormPage){.list = bench->editing->tables[0].list});
    screen->png = memcpy(memory_alloc(size, 1), png, size);
    screen->png_size = size;
    screen->png_name = level_stem(name);
}
