/* What a screen is, and what it is given. */
#pragma once

#include "client/modes/view.h"
#include "client/screens/display.h"
#include "client/screens/journey/journey_state.h"
#include "client/screens/page_host.h"
#include "client/screens/preferences.h"
#include "client/screens/replays/clip.h"
#include "client/screens/room/current_game.h"
#include "client/screens/widgets/hints.h"
#include "client/screens/widgets/menu.h"

enum {
    STACK_DEPTH = 8,
    SCREEN_STATE_BYTES = 64 * 1024,
};

/* Every screen's state must fit in what is set aside for it. */
#define SCREEN_STATE(Type) _Static_assert(sizeof(Type) <= SCREEN_STATE_BYTES, "state too large")

typedef struct ScreenContext ScreenContext;

/* `self` is the screen's own state. Any function may be NULL, and any may open or close screens. */
typedef struct {
    const char *name;

    /* Lists its menu, if it has one, and its keys. With a menu and no hints it gets the usual. */
    void (*describe)(ScreenContext *context, void *self, Menu *menu, Hints *hints);
    /* Sees each command first. If it returns false, the menu has it, and Back closes the screen. */
    bool (*command)(ScreenContext *context, void *self, const Command *command);
    void (*pick)(ScreenContext *context, void *self, Pick pick);
    void (*update)(ScreenContext *context, void *self);
    /* After the backdrop and the menu. */
    void (*draw)(ScreenContext *context, void *self);
    void (*close)(ScreenContext *context, void *self);

    bool plays;    /* the cavemen obey their keys, which are therefore no commands */
    bool bright;   /* the backdrop is not dimmed */
    bool opaque;   /* it draws its own backdrop */
    bool typing;   /* it takes text */
    bool raw_keys; /* it takes F3, F11 and F12 as any other key */
    bool searches; /* it wants the games nearby */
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
    Menu menu; /* these two are the top screen's */
    Hints hints;
    const ScreenKind *logged; /* the one that the log last named */
} Stack;

/* Kept fresh while a screen that `searches` is on top. */
typedef struct {
    Search *search; /* or NULL */
    bool failed;
} NearbyGames;

/* What a screen cannot do itself, and asks for. */
typedef struct {
    bool quit;
    bool picture; /* of what lies behind the screens */
    Clip *clip;   /* to go on with, and save; or NULL */
} ScreenRequests;

/* For a screen's own functions, and those that open or close screens. Any other takes its part. */
struct ScreenContext {
    int64_t now; /* in microseconds */
    PageHost page;
    Display *display;
    Audio *audio;
    Notifier *notifier;
    const NearbyGames *nearby;
    InputState *input;
    Preferences *preferences;
    Stack *stack;
    CurrentGame *current;
    JourneyState *journey;
    ScreenRequests *requests;
};
