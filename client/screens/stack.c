#include "client/screens/stack.h"

#include <string.h>

#include "client/screens/app.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"

void stack_init(Stack *stack) {
    for (int i = 0; i < STACK_DEPTH; i++) {
        stack->screens[i].state = memory_alloc(1, SCREEN_STATE_BYTES);
    }
}

void stack_free(App *app) {
    stack_pop_to(app, 0);
    for (int i = 0; i < STACK_DEPTH; i++) {
        free(app->stack.screens[i].state);
    }
}

Screen *stack_top(App *app) {
    return &app->stack.screens[app->stack.depth - 1];
}

void *stack_push(App *app, const ScreenKind *kind) {
    stack_pop_to(app, STACK_DEPTH - 1);
    Screen *screen = &app->stack.screens[app->stack.depth++];
    *screen = (Screen){.kind = kind, .opened_at = app->now, .state = screen->state};
    controls_forget_taps(&app->controls);
    return memset(screen->state, 0, SCREEN_STATE_BYTES);
}

void stack_pop_to(App *app, int depth) {
    if (app->stack.depth <= depth) {
        return;
    }
    while (app->stack.depth > depth) {
        Screen *screen = &app->stack.screens[--app->stack.depth];
        if (screen->kind->close) {
            screen->kind->close(app, screen->state);
        }
    }
    controls_forget_taps(&app->controls);
}

void stack_pop(App *app) {
    stack_pop_to(app, app->stack.depth - 1);
}

void stack_update(App *app) {
    Screen *screen = stack_top(app);
    if (screen->kind->update) {
        screen->kind->update(app, screen->state);
    }
    if (stack_top(app)->kind != app->stack.logged) {
        app->stack.logged = stack_top(app)->kind;
        log_info("screen: %s", app->stack.logged->name);
    }
}

static void add_usual_hints(const Menu *menu, const MenuCursor *cursor, Hints *hints) {
    hints_add(hints, COMMAND_UP, "Move");
    if (menu->rows[cursor->row].kind == ROW_BUTTON) {
        hints_add(hints, COMMAND_CONFIRM, "Choose");
    } else {
        hints_add(hints, COMMAND_LEFT, "Change");
    }
    hints_add(hints, COMMAND_BACK, "Back");
}

void stack_describe(App *app) {
    Screen *screen = stack_top(app);
    app->menu.count = 0;
    app->hints = (Hints){.device = app->device};
    if (screen->kind->describe) {
        screen->kind->describe(app, screen->state, &app->menu, &app->hints);
    }
    if (app->menu.count > 0) {
        menu_settle(&app->menu, &screen->cursor);
        if (app->hints.count == 0) {
            add_usual_hints(&app->menu, &screen->cursor, &app->hints);
        }
    }
}

static void work_menu(App *app, Screen *screen, const Command *command) {
    Pick pick;
    switch (menu_command(&app->menu, &screen->cursor, command, &pick)) {
    case MENU_MOVED:
        audio_play_menu(app->audio, MENU_SOUND_MOVE);
        break;
    case MENU_PICKED:
        audio_play_menu(app->audio, MENU_SOUND_CONFIRM);
        screen->kind->pick(app, screen->state, pick);
        break;
    case MENU_REFUSED:
        audio_play_menu(app->audio, MENU_SOUND_REFUSE);
        break;
    case MENU_IGNORED:
        break;
    }
}

void stack_command(App *app, const Command *command) {
    Screen *screen = stack_top(app);
    stack_describe(app);

    Command hinted = {.device = DEVICE_MOUSE};
    if (command->kind == COMMAND_CLICK) {
        hinted.kind = hints_find(&app->hints, app->art, command->x, command->y);
        command = hinted.kind == COMMAND_NONE ? command : &hinted;
    }
    /* A held Enter or Esc must not fall through one screen after another. */
    bool held_too_long = command->repeat && !screen->kind->typing &&
                         (command->kind < COMMAND_LEFT || command->kind > COMMAND_DOWN);
    if (held_too_long || (screen->kind->plays && command->moves)) {
        return;
    }
    if (screen->kind->command && screen->kind->command(app, screen->state, command)) {
        return;
    }
    if (command->kind == COMMAND_BACK && app->stack.depth > 1) {
        audio_play_menu(app->audio, MENU_SOUND_BACK);
        stack_pop(app);
    } else {
        work_menu(app, screen, command);
    }
}
