#include "client/screens/editor/toolbar.h"

enum {
    WORD_WIDTH = 66,
    SIGN_WIDTH = 28,
    TOOL_MAX_WIDTH = 34,
    ICON_ROOM = 14,
};

Toolbar toolbar_make(const Editing *editing) {
    static const char *const words[ACTION_TOOL][2] = {
        {TRANSLATABLE("Menu"), TRANSLATABLE("Name it, share it, or leave.")},
        {NULL, TRANSLATABLE("Undo")},
        {NULL, TRANSLATABLE("Redo")},
        {TRANSLATABLE("Check"), TRANSLATABLE("Bots try it, and tell you what is wrong.")},
        {TRANSLATABLE("Save"), TRANSLATABLE("Keep it, to play at any time.")},
        {TRANSLATABLE("Play"), TRANSLATABLE("Try it now, and come back here.")},
    };
    Toolbar bar = {0};
    int x = 0;
    for (Action action = 0; action < ACTION_TOOL; action++) {
        Rect rect = {x, 0, words[action][0] ? WORD_WIDTH : SIGN_WIDTH, TOOLBAR_TOP_HEIGHT};
        bar.buttons[bar.count++] = (ToolButton){
            action, 0, rect, {"action", (int)action}, words[action][0], words[action][1]};
        x += rect.width;
    }
    int width =
        min_int(SCREEN_WIDTH / (editing->tool_count + editing->table_count), TOOL_MAX_WIDTH);
    Rect rect = {0, SCREEN_HEIGHT - TOOLBAR_BOTTOM_HEIGHT, width, TOOLBAR_BOTTOM_HEIGHT};
    for (int i = 0; i < editing->tool_count; i++, rect.x += width) {
        const Tool *tool = &editing->tools[i];
        bar.buttons[bar.count++] = (ToolButton){ACTION_TOOL, i, rect, tool->icon, NULL, tool->help};
    }
    rect.x = SCREEN_WIDTH - editing->table_count * width;
    for (int i = 0; i < editing->table_count; i++, rect.x += width) {
        const Table *table = &editing->tables[i];
        bar.buttons[bar.count++] =
            (ToolButton){ACTION_TABLE, i, rect, table->icon, NULL, table->help};
    }
    return bar;
}

const ToolButton *toolbar_find(const Toolbar *bar, Spot at) {
    for (const ToolButton *button = bar->buttons; button < bar->buttons + bar->count; button++) {
        if (rect_contains(button->rect, at.x, at.y)) {
            return button;
        }
    }
    return NULL;
}

static bool is_idle(const ToolButton *button, const Draft *draft) {
    return (button->action == ACTION_UNDO && !draft_can_step(draft, -1)) ||
           (button->action == ACTION_REDO && !draft_can_step(draft, 1)) ||
           (button->action == ACTION_SAVE && draft->saved && !draft_is_changed(draft));
}

/* A word that leaves no room for its icon stands alone. */
static void draw_face(Display *display, const ToolButton *button, bool idle) {
    Rect rect = button->rect;
    Spot middle = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    const char *word = button->word ? tr(button->word) : "";
    int width = text_width(display->art->font, word);
    bool has_icon = width + ICON_ROOM <= rect.width - 6;
    if (has_icon) {
        picture_centre(
            &display->canvas, sprites_find(&display->art->sprites, button->icon.sprite),
            (Spot){middle.x - (width ? width / 2 + 1 : 0), middle.y},
            (PictureStyle){.frame = button->icon.frame, .tint = idle ? COLOR_SLATE : COLOR_NONE});
    }
    text_draw(&display->canvas, display->art->font, middle.x + (has_icon ? ICON_ROOM / 2 : 0),
              middle.y - TEXT_HEIGHT / 2,
              (TextStyle){.color = idle ? COLOR_GREY : COLOR_WHITE,
                          .align = ALIGN_CENTER,
                          .max_width = rect.width - 4},
              word);
}

static Color face_color(const ToolButton *button, bool chosen) {
    if (chosen) {
        return COLOR_ORANGE;
    }
    if (button->action == ACTION_PLAY) {
        return COLOR_FERN;
    }
    return button->action == ACTION_TABLE ? COLOR_BLUE : COLOR_PLUM;
}

void toolbar_draw(const Toolbar *bar, Display *display, const Draft *draft, int tool,
                  const ToolButton *pointed) {
    Canvas *canvas = &display->canvas;
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, TOOLBAR_TOP_HEIGHT}, COLOR_INK);
    canvas_fill(canvas,
                (Rect){0, SCREEN_HEIGHT - TOOLBAR_BOTTOM_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT},
                COLOR_INK);
    for (const ToolButton *button = bar->buttons; button < bar->buttons + bar->count; button++) {
        bool chosen = button->action == ACTION_TOOL && button->index == tool;
        bool idle = is_idle(button, draft);
        Rect face = rect_inset(button->rect, 1);
        canvas_fill(canvas, face, idle ? COLOR_NIGHT : face_color(button, chosen));
        canvas_dim(canvas, (Rect){face.x, face.y + face.height - 2, face.width, 2});
        draw_face(display, button, idle);
        if (chosen || button == pointed) {
            canvas_frame(canvas, face, button == pointed ? COLOR_WHITE : COLOR_YELLOW);
        }
    }
}
