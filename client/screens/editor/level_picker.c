#include "client/screens/editor/level_picker.h"

#include <string.h>

#include "client/screens/editor/editor.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/stack.h"
#include "server/level_files.h"
#include "shared/base/asset.h"
#include "shared/base/language.h"
#include "shared/base/name.h"

enum {
    ROW_NEW,   /* its tag is a mode */
    ROW_SPARE, /* the rest have an index in their own list */
    ROW_FILE,
    ROW_BUILT_IN,
    ROW_ASK,

    LINES_MAX = 12,
    ENTRIES_MAX = MENU_MAX_ROWS - 16,
};

typedef struct {
    int row, index;
    const Mode *mode; /* NULL if it cannot be read */
    char name[LEVEL_NAME_SIZE];
} Entry;

typedef struct {
    char folder[PATH_SIZE];
    FileList spares, files;
    Entry entries[ENTRIES_MAX];
    int count;
} LevelPicker;
SCREEN_STATE(LevelPicker);

/* A file that cannot be read is listed by its own name, and says why when it is picked. */
static void add_entry(LevelPicker *picker, int row, int index, const Level *level,
                      const char *file) {
    const Mode *mode = level ? workbench_mode(level->kind, mode_at(0)) : NULL;
    if (picker->count < ENTRIES_MAX && (mode || !level)) {
        Entry *entry = &picker->entries[picker->count++];
        *entry = (Entry){row, index, mode, ""};
        text_defuse(entry->name, sizeof entry->name, level ? tr_level_text(level->name) : file);
    }
}

static void list_levels(LevelPicker *picker) {
    Error ignored;
    picker->spares = draft_list_spares();
    for (int i = 0; i < picker->spares.count; i++) {
        Draft draft = {0};
        draft_recover(&draft, picker->spares.names[i], &ignored);
        add_entry(picker, ROW_SPARE, i, draft.level, picker->spares.names[i]);
        draft_close(&draft);
    }
    if (files_data_path(picker->folder, "levels", &ignored)) {
        picker->files = files_list(picker->folder, ".json");
    }
    for (int i = 0; i < picker->files.count; i++) {
        char path[PATH_SIZE];
        bool has_path = files_join(path, picker->folder, picker->files.names[i], &ignored);
        Level *level = has_path ? level_read_file(path, &ignored) : NULL;
        add_entry(picker, ROW_FILE, i, level, picker->files.names[i]);
        level_free(level);
    }
    for (int i = 0; i < level_assets.count; i++) {
        Level *level = level_built_in(i, &ignored);
        add_entry(picker, ROW_BUILT_IN, i, level, level_assets.files[i].name);
        level_free(level);
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    static const char *const headings[ROW_ASK] = {[ROW_SPARE] = TRANSLATABLE("Not saved yet"),
                                                  [ROW_FILE] = TRANSLATABLE("Your levels"),
                                                  [ROW_BUILT_IN] =
                                                      TRANSLATABLE("Start from a copy")};
    const LevelPicker *picker = self;
    for (int i = 0; i < mode_count(); i++) {
        if (workbench_mode(mode_at(i)->level_kind, mode_at(0)) == mode_at(i)) {
            menu_button(menu, ROW_NEW, tr(mode_view(mode_at(i))->editing->new_label))->tag = i;
        }
    }
    if (context->page.ask_for_file) {
        menu_button(menu, ROW_ASK, tr("Open a level"));
    }
    for (const Entry *entry = picker->entries; entry < picker->entries + picker->count; entry++) {
        if (entry == picker->entries || entry->row != entry[-1].row) {
            menu_note(menu, tr(headings[entry->row]));
        }
        Row *row = menu_button(menu, entry->row, entry->name);
        row_value(row, "%s", entry->mode ? tr(entry->mode->title) : "?");
        row->tag = entry->index;
        row->indented = true;
    }
    menu->shape = (MenuShape){.title = tr("Make a level"),
                              .width = 256,
                              .value_width = 90,
                              .lines = min_int(menu->count, LINES_MAX)};
}

/* The editor takes this screen's place, so that its list is never stale. */
static bool edit(ScreenContext *context, Draft *draft, Error *error) {
    if (level_picker_is_open(context->stack)) {
        stack_pop(context);
    }
    return editor_screen_open(context, draft, error);
}

static bool is_name_used(const LevelPicker *picker, const char *name) {
    for (int i = 0; i < picker->count; i++) {
        if (names_look_alike(picker->entries[i].name, name)) {
            return true;
        }
    }
    return false;
}

/* With a name of its own, so that lobbies and scores tell it from the others. */
static bool start_new(const LevelPicker *picker, Draft *draft, const char *json, const char *wish,
                      Error *error) {
    json_t *document = json_read_bytes(json, strlen(json), "", error);
    char stem[NAME_SIZE], name[NAME_SIZE];
    text_clean(stem, sizeof stem,
               wish ? wish : tr_level_text(json_string_value(document_find(document, "name"))),
               NAME_MAX_LETTERS);
    name_with_number(name, stem, 0);
    for (int number = 2; is_name_used(picker, name); number++) {
        name_with_number(name, stem, number);
    }
    document_put_text(document, "name", name);
    return draft_start(draft, document, name, error);
}

static bool open_draft(const LevelPicker *picker, Pick pick, Draft *draft, Error *error) {
    char path[PATH_SIZE];
    switch (pick.id) {
    case ROW_NEW: {
        const Editing *editing = mode_view(mode_at((int)pick.tag))->editing;
        return start_new(picker, draft, editing->blank, tr(editing->new_name), error);
    }
    case ROW_SPARE:
        return draft_recover(draft, picker->spares.names[pick.tag], error);
    case ROW_FILE:
        return files_join(path, picker->folder, picker->files.names[pick.tag], error) &&
               draft_open(draft, path, "{}", error);
    default:
        return start_new(picker, draft, level_assets.files[pick.tag].bytes, NULL, error);
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    Draft draft;
    Error error;
    if (pick.id == ROW_ASK) {
        context->page.ask_for_file(context->page.context);
    } else if (!open_draft(self, pick, &draft, &error) || !edit(context, &draft, &error)) {
        dialog_tell(context, tr("Cannot open it"), error.shown);
    }
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    LevelPicker *picker = self;
    files_list_free(&picker->spares);
    files_list_free(&picker->files);
}

static const ScreenKind kind = {
    .name = "make a level", .describe = describe, .pick = pick, .close = close_screen};

void level_picker_open(ScreenContext *context) {
    list_levels(stack_push(context, &kind));
}

bool level_picker_is_open(const Stack *stack) {
    return stack_top(stack)->kind == &kind;
}

bool level_picker_edit_file(ScreenContext *context, const char *path, Error *error) {
    const Editing *editing = mode_view(context->preferences->server.mode)->editing;
    editing = editing ? editing : mode_view(mode_at(0))->editing;
    Draft draft;
    return draft_open(&draft, path, editing ? editing->blank : "{}", error) &&
           edit(context, &draft, error);
}

bool level_picker_edit_bytes(ScreenContext *context, const char *name, const void *bytes,
                             size_t size, Error *error) {
    Level *level = level_parse(bytes, size, name, error); /* which knows the limits */
    level_free(level);
    Draft draft;
    return level && draft_start(&draft, json_read_bytes(bytes, size, name, error), name, error) &&
           edit(context, &draft, error);
}
