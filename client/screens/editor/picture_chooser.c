#include "client/screens/editor/picture_chooser.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/prompts/dialog.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/platform/places.h"
#include "shared/platform/time.h"

enum {
    ROW_REMOVE = -4,
    ROW_ASK,
    ROW_UP,
    ROW_MORE,
    /* From 0 on, a row is an index in the list of names. */

    LINES = 8,
    PAGE_ROWS = MENU_MAX_ROWS - 4,
    SAMPLE_HEIGHT = 3 * MENU_ROW_HEIGHT,
    SAMPLE_DELAY_US = US_PER_SECOND / 8, /* so that passing over a large one does not stall */
};

typedef struct {
    Workbench *bench;
    const char *title;
    PictureSlot slot;

    char folder[PATH_SIZE];
    FileList files; /* its PNGs, and then its folders */
    int picture_count;
    int first; /* of those, on this page of the menu */

    int pointed, sampled; /* rows */
    int64_t pointed_at;
    LevelArt sample;
} Chooser;
SCREEN_STATE(Chooser);

static bool is_png_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && text_matches(dot, ".png");
}

static bool is_plain_file(const char *folder, const char *name) {
    char path[PATH_SIZE];
    Error ignored;
    int64_t modified;
    return files_join(path, folder, name, &ignored) && files_modified(path, &modified);
}

static void enter_folder(ScreenContext *context, Chooser *chooser, const char *folder) {
    memmove(chooser->folder, folder, strlen(folder) + 1);
    files_list_free(&chooser->files);
    FileList *files = &chooser->files;
    *files = files_list(chooser->folder[0] ? chooser->folder : "/", "");
    int count = chooser->picture_count = chooser->first = 0;
    for (int i = 0; i < files->count; i++) {
        char *name = files->names[i];
        if (!is_plain_file(chooser->folder, name)) {
            files->names[count++] = name;
        } else if (is_png_name(name)) {
            char **place = &files->names[chooser->picture_count];
            memmove(place + 1, place, (size_t)(count++ - chooser->picture_count++) * sizeof name);
            *place = name;
        } else {
            free(name);
        }
    }
    files->count = count;
    chooser->sampled = chooser->pointed = ROW_UP;
    level_art_free(&chooser->sample);
    context->stack->screens[context->stack->depth - 1].cursor = (MenuCursor){0};
}

static void list_files(const Chooser *chooser, Menu *menu) {
    if (strchr(chooser->folder, '/')) {
        menu_button(menu, ROW_UP, tr("Up one folder"));
    }
    int end = min_int(chooser->first + PAGE_ROWS, chooser->files.count);
    for (int i = chooser->first; i < end; i++) {
        char name[ROW_TEXT_SIZE - 1];
        text_defuse(name, sizeof name, chooser->files.names[i]);
        row_label(menu_button(menu, i, ""), "%s%s", name, i < chooser->picture_count ? "" : "/");
    }
    if (chooser->files.count > PAGE_ROWS) {
        menu_button(menu, ROW_MORE, tr("More"));
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const Chooser *chooser = self;
    bool browses = !context->page.ask_for_file;
    menu->shape = (MenuShape){.title = chooser->title,
                              .width = 288,
                              .header = browses ? SAMPLE_HEIGHT : 0,
                              .lines = browses ? LINES : 0,
                              .help_lines = 2};
    if (!browses) {
        menu_button(menu, ROW_ASK, tr("Choose a picture"));
    }
    if (level_picture(chooser->bench->draft.level, chooser->slot)) {
        menu_button(menu, ROW_REMOVE, tr("Remove the picture"));
    }
    if (browses) {
        list_files(chooser, menu);
    }
    for (int i = 0; i < menu->count; i++) {
        menu->rows[i].help = tr("Choose a PNG picture, or drop one on the window.");
    }
}

static void choose(ScreenContext *context, Chooser *chooser, const char *name, const void *png,
                   size_t size) {
    if (workbench_put_picture(chooser->bench, context, chooser->slot, name, png, size)) {
        stack_pop(context);
    }
}

/* For the caller to free; NULL on failure. */
static char *read_picture(const Chooser *chooser, int index, size_t *size, Error *error) {
    char path[PATH_SIZE];
    return files_join(path, chooser->folder, chooser->files.names[index], error)
               ? files_read(path, PNG_FILE_MAX_BYTES, size, error)
               : NULL;
}

static void pick_file(ScreenContext *context, Chooser *chooser, int index) {
    const char *name = chooser->files.names[index];
    char path[PATH_SIZE];
    size_t size = 0;
    Error error;
    char *png = index < chooser->picture_count ? read_picture(chooser, index, &size, &error) : NULL;
    if (png) {
        choose(context, chooser, name, png, size);
    } else if (index >= chooser->picture_count && files_join(path, chooser->folder, name, &error)) {
        enter_folder(context, chooser, path);
    } else {
        dialog_tell(context, tr("Cannot use that picture"), error.shown);
    }
    free(png);
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    Chooser *chooser = self;
    switch (pick.id) {
    case ROW_REMOVE:
        choose(context, chooser, "", NULL, 0);
        break;
    case ROW_ASK:
        context->page.ask_for_file(context->page.context);
        break;
    case ROW_UP:
        *strrchr(chooser->folder, '/') = '\0';
        enter_folder(context, chooser, chooser->folder);
        break;
    case ROW_MORE:
        chooser->first += PAGE_ROWS;
        chooser->first = chooser->first < chooser->files.count ? chooser->first : 0;
        stack_point_at(context, 0);
        break;
    default:
        pick_file(context, chooser, pick.id);
    }
}

/* It is shrunk as a level's figure would be. */
static void load_sample(Chooser *chooser, int index) {
    Level holder = {0};
    Png *png = &holder.pictures[PICTURE_FIRST_FIGURE];
    size_t size = 0;
    Error ignored; /* it is told if the picture is chosen */
    bool is_picture = index >= 0 && index < chooser->picture_count;
    char *bytes = is_picture ? read_picture(chooser, index, &size, &ignored) : NULL;
    if (bytes) {
        png_read(png, bytes, size, "", &ignored);
    }
    level_art_load(&chooser->sample, &holder, &ignored);
    free(png->bytes);
    free(bytes);
}

static void update(ScreenContext *context, void *self) {
    Chooser *chooser = self;
    const MenuCursor *cursor = &stack_top(context->stack)->cursor;
    if (cursor->moved && cursor->id != chooser->pointed) {
        chooser->pointed = cursor->id;
        chooser->pointed_at = context->now;
    }
    if (chooser->sampled != chooser->pointed &&
        context->now >= chooser->pointed_at + SAMPLE_DELAY_US) {
        chooser->sampled = chooser->pointed;
        load_sample(chooser, chooser->sampled);
    }
}

void picture_chooser_show(Display *display, Rect area, const Picture *picture, Pixel dye) {
    Rect frame = {area.x + area.width / 2 - 28, area.y, 56, area.height - 2};
    ui_well(&display->canvas, frame);
    canvas_fill(&display->canvas, rect_inset(frame, 1), COLOR_FERN);
    bool small =
        picture && 2 * picture->height <= frame.height && 2 * picture->width <= frame.width;
    int scale = small ? 2 : 1;
    if (picture) {
        picture_draw(&display->canvas, picture,
                     frame.x + (frame.width - scale * picture->width) / 2,
                     frame.y + (frame.height - scale * picture->height) / 2,
                     (PictureStyle){.scale = scale, .dye = dye});
    }
}

static void draw(ScreenContext *context, void *self) {
    const Chooser *chooser = self;
    Display *display = context->display;
    Rect header = menu_header(&context->stack->menu);
    if (header.height == 0) {
        return;
    }
    const char *slash = strrchr(chooser->folder, '/');
    text_print(&display->canvas, display->art->font, header.x + 2, header.y + 14,
               (TextStyle){.color = COLOR_QUIET, .max_width = header.width - 64}, "%s/",
               slash ? slash + 1 : chooser->folder);
    picture_chooser_show(display, (Rect){header.x + header.width - 56, header.y, 56, header.height},
                         level_art_picture(&chooser->sample, PICTURE_FIRST_FIGURE), 0);
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    Chooser *chooser = self;
    memcpy(chooser->bench->picture_folder, chooser->folder, PATH_SIZE);
    files_list_free(&chooser->files);
    level_art_free(&chooser->sample);
}

static const ScreenKind kind = {.name = "choose picture",
                                .describe = describe,
                                .pick = pick,
                                .update = update,
                                .draw = draw,
                                .close = close_screen};

void picture_chooser_open(ScreenContext *context, Workbench *bench, const char *title,
                          PictureSlot slot) {
    Chooser *chooser = stack_push(context, &kind);
    *chooser = (Chooser){.bench = bench, .title = title, .slot = slot};
    if (!bench->picture_folder[0]) {
        places_home(bench->picture_folder);
    }
    if (!context->page.ask_for_file) {
        enter_folder(context, chooser, bench->picture_folder);
    }
}

bool picture_chooser_take(ScreenContext *context, const char *name, const void *png, size_t size) {
    bool is_open = stack_top(context->stack)->kind == &kind;
    if (is_open) {
        choose(context, stack_top(context->stack)->state, name, png, size);
    }
    return is_open;
}
