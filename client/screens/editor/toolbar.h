/* The editor's two bars: what can be done to the level on top, and its tools and tables below. */
#pragma once

#include "client/screens/editor/workbench.h"

enum {
    TOOLBAR_TOP_HEIGHT = SCENE_HUD_HEIGHT,
    TOOLBAR_BOTTOM_HEIGHT = 26,
};

/* What the bars leave of the level. */
#define TOOLBAR_FIELD                                                                              \
    ((Rect){0, TOOLBAR_TOP_HEIGHT, SCREEN_WIDTH,                                                   \
            SCREEN_HEIGHT - TOOLBAR_TOP_HEIGHT - TOOLBAR_BOTTOM_HEIGHT})

/* Those before ACTION_TOOL are also the frames of the sprite "action". */
typedef enum {
    ACTION_MENU,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_CHECK,
    ACTION_SAVE,
    ACTION_PLAY,
    ACTION_TOOL,
    ACTION_TABLE,
} Action;

typedef struct {
    Action action;
    int index; /* of the tool or the table */
    Rect rect;
    Icon icon;
    const char *word, *help; /* in English. The word may be NULL */
} ToolButton;

typedef struct {
    ToolButton buttons[ACTION_TOOL + EDITING_BUTTONS_MAX]; /* each bar from left to right */
    int count;
} Toolbar;

Toolbar toolbar_make(const Editing *editing);

/* NULL if there is none there. */
const ToolButton *toolbar_find(const Toolbar *bar, Spot at);

/* `pointed` may be NULL. */
void toolbar_draw(const Toolbar *bar, Display *display, const Draft *draft, int tool,
                  const ToolButton *pointed);
