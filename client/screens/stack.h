/* What a screen is, and the stack of those that are open. Only the top one is drawn and given
 * commands; closing it uncovers the one below. */
#pragma once

#include "client/screens/widgets/hints.h"
#include "client/screens/widgets/menu.h"

enum {
    STACK_DEPTH = 8,
    SCREEN_STATE_BYTES = 64 * 1024,
};

typedef struct App App;

/* `self` is the screen's own state. Any function may be NULL, and any may open or close screens. */
typedef struct {
    const char *name;

    /* Lists its menu, if it has one, and its keys. With a menu and no hints it gets the usual. */
    void (*describe)(App *app, void *self, Menu *menu, Hints *hints);
    /* Sees each command first. If it returns false, the menu has it, and Back closes the screen. */
    bool (*command)(App *app, void *self, const Command *command);
    void (*pick)(App *app, void *self, Pick pick);
    void (*update)(App *app, void *self);
    /* After the backdrop and the menu. */
    void (*draw)(App *app, void *self);
    void (*close)(App *app, void *self);

    bool plays;    /* the cavemen obey their keys, which are therefore no commands */
    bool bright;   /* the backdrop is not dimmed */
    bool opaque;   /* it draws its own backdrop */
    bool typing;   /* it takes text */
    bool raw_keys; /* it takes F3, F11 and F12 as any other key */
} ScreenKind;

typedef struct {
    const ScreenKind *kind;
    MenuCursor cursor;
    int64_t opened_at;
    void *state; /* set aside at the start, so that opening a screen allocates nothing */
} Screen;

typedef struct {
    Screen screens[STACK_DEPTH];
    int depth;
    const ScreenKind *logged; /* the one that the log last named */
} Stack;

void stack_init(Stack *stack);
void stack_free(App *app);

/* Opens a screen on top, and returns its state, zeroed. */
void *stack_push(App *app, const ScreenKind *kind);
void stack_pop(App *app);

/* Closes screens until `depth` are left. */
void stack_pop_to(App *app, int depth);

Screen *stack_top(App *app);

void stack_update(App *app);

/* Has the top screen list its rows and keys, into the app's menu and hints. */
void stack_describe(App *app);

void stack_command(App *app, const Command *command);

/* Every screen's state must fit in what is set aside for it. */
#define SCREEN_STATE(Type) _Static_assert(sizeof(Type) <= SCREEN_STATE_BYTES, "state too large")
