#include "client/screens/editor/editor_menu.h"

#include <string.h>

#include "client/screens/prompts/text_entry.h"
#include "client/screens/stack.h"
#include "client/store/added_files.h"

enum {
    ROW_BACK,
    ROW_NAME,
    ROW_MODE,
    ROW_PLAY,
    ROW_HOST,
    ROW_SAVE,
    ROW_DOWNLOAD,
    ROW_SAVE_AND_LEAVE,
    ROW_LEAVE,
    ROW_DISCARD,
};

typedef struct {
    Workbench *bench;
    bool is_leaving;
} EditorMenu;
SCREEN_STATE(EditorMenu);

/* The next of the modes that play the level, which may be the same one. */
static const Mode *next_mode(const Workbench *bench, int step) {
    const Mode *mode = bench->mode;
    do {
        mode = mode_at(menu_cycle(mode_index(mode), step, mode_count()));
    } while (mode_view(mode)->editing != bench->editing);
    return mode;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const EditorMenu *screen = self;
    const Workbench *bench = screen->bench;
    if (screen->is_leaving) {
        menu->shape = (MenuShape){.title = tr("Save it first?"), .width = 240, .centered = true};
        menu_button(menu, ROW_SAVE_AND_LEAVE, tr("Save and leave"));
        menu_button(menu, ROW_DISCARD, tr("Throw the changes away"));
        menu_button(menu, ROW_BACK, tr("Keep editing"));
        return;
    }
    menu->shape = (MenuShape){
        .title = bench->draft.level->name, .width = 272, .value_width = 110, .help_lines = 2};
    menu_button(menu, ROW_BACK, tr("Keep editing"));
    row_value(menu_button(menu, ROW_NAME, tr("Name")), "%s", bench->draft.level->name);
    if (next_mode(bench, 1) != bench->mode) {
        menu_choice(menu, ROW_MODE, tr("Mode"), tr(bench->mode->title));
    }
    menu_button(menu, ROW_PLAY, tr("Play"))->help = tr("Try it now, and come back here.");
    if (context->current->network->host) {
        menu_button(menu, ROW_HOST, tr("Host a game"))->help =
            tr("Friends who join get the level and its pictures.");
    }
    menu_button(menu, ROW_SAVE, tr("Save"))->help =
        context->page.is_page ? tr("Keep it, to play at any time.")
                              : tr("The level and its pictures are one file, to give to anyone.");
    if (context->page.save_file) {
        menu_button(menu, ROW_DOWNLOAD, tr("Download"))->help =
            tr("The level and its pictures are one file, to give to anyone.");
    }
    menu_button(menu, ROW_LEAVE, tr("Leave the editor"));
}

static bool take_name(ScreenContext *context, void *owner, const char *text, Error *problem) {
    Workbench *bench = owner;
    char name[LEVEL_NAME_SIZE];
    text_clean(name, sizeof name, text, NAME_MAX_LETTERS);
    if (!name[0]) {
        return error_set(problem, "A name needs at least one letter");
    }
    json_t *edited = draft_copy(&bench->draft, bench->draft.at);
    document_put_text(edited, "name", name);
    workbench_commit(bench, context, edited, NULL);
    workbench_keep(bench, context, false);
    return true;
}

static void download(const PageHost *page, const Draft *draft) {
    char path[PATH_SIZE];
    memcpy(path, draft->path, PATH_SIZE);
    if (path[0] || added_level_path(path, draft->level->name, &(Error){0})) {
        char *text = draft_text(draft);
        page->save_file(page->context, strrchr(path, '/') + 1, text, strlen(text));
        free(text);
    }
}

/* These are done from the editor's own screen, and lead back to it or out of it. */
static void pick_and_close(ScreenContext *context, Workbench *bench, int row) {
    stack_pop(context);
    if (row == ROW_PLAY) {
        workbench_play(bench, context);
    } else if (row == ROW_HOST) {
        workbench_host(bench, context);
    } else if (row == ROW_SAVE) {
        workbench_save(bench, context);
    } else if (row == ROW_DISCARD) {
        draft_discard_spare(&bench->draft);
        stack_pop(context);
    } else if (row == ROW_LEAVE || (row == ROW_SAVE_AND_LEAVE && workbench_save(bench, context))) {
        stack_pop(context);
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    EditorMenu *screen = self;
    Workbench *bench = screen->bench;
    if (pick.id == ROW_NAME) {
        text_entry_open(context, &(TextPrompt){.title = tr("Name"),
                                               .text = bench->draft.level->name,
                                               .max_letters = NAME_MAX_LETTERS,
                                               .done = take_name,
                                               .owner = bench});
    } else if (pick.id == ROW_MODE) {
        workbench_use_mode(bench, next_mode(bench, pick.step));
    } else if (pick.id == ROW_DOWNLOAD) {
        download(&context->page, &bench->draft);
    } else if (pick.id == ROW_LEAVE && draft_is_changed(&bench->draft)) {
        screen->is_leaving = true;
        stack_point_at(context, 0);
    } else {
        pick_and_close(context, bench, pick.id);
    }
}

static const ScreenKind kind = {.name = "editor menu", .describe = describe, .pick = pick};

void editor_menu_open(ScreenContext *context, Workbench *bench) {
    ((EditorMenu *)stack_push(context, &kind))->bench = bench;
}
