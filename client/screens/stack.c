#include "client/screens/stack.h"

#include <string.h>

#include "shared/base/language.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"

void stack_init(Stack *stack) {
    for (int i = 0; i < STACK_DEPTH; i++) {
        stack->screens[i].state = memory_alloc(1, SCREEN_STATE_BYTES);
    }
}

void stack_free(Stack *stack) {
    for (int i = 0; i < STACK_DEPTH; i++) {
        free(stack->screens[i].state);
    }
}

static Screen *top(Stack *stack) {
    return &stack->screens[stack->depth - 1];
}

void *stack_push(ScreenContext *context, const ScreenKind *kind) {
    stack_pop_to(context, STACK_DEPTH - 1);
    Screen *screen = &context->stack->screens[context->stack->depth++];
    *screen = (Screen){.kind = kind, .opened_at = context->now, .state = screen->state};
    controls_forget_taps(&context->input->controls);
    return memset(screen->state, 0, SCREEN_STATE_BYTES);
}

void stack_pop_to(ScreenContext *context, int depth) {
    Stack *stack = context->stack;
    if (stack->depth <= depth) {
        return;
    }
    while (stack->depth > depth) {
        Screen *screen = &stack->screens[--stack->depth];
        if (screen->kind->close) {
            screen->kind->close(context, screen->state);
        }
    }
    controls_forget_taps(&context->input->controls);
}

void stack_pop(ScreenContext *context) {
    stack_pop_to(context, context->stack->depth - 1);
}

void stack_point_at(ScreenContext *context, int row) {
    Stack *stack = context->stack;
    stack_describe(context); /* the caller may just have changed the screen or its rows */
    const Row *target = &stack->menu.rows[row];
    top(stack)->cursor =
        (MenuCursor){.row = row, .moved = true, .id = target->id, .tag = target->tag};
}

void stack_update(ScreenContext *context) {
    Stack *stack = context->stack;
    Screen *screen = top(stack);
    if (screen->kind->update) {
        screen->kind->update(context, screen->state);
    }
    if (top(stack)->kind != stack->logged) {
        stack->logged = top(stack)->kind;
        log_info("screen: %s", stack->logged->name);
    }
}

static void add_usual_hints(const Menu *menu, const MenuCursor *cursor, Hints *hints) {
    // Translators: moves the cursor. Three or four such hints share a line.
    hints_add(hints, COMMAND_UP, tr("Move"));
    if (menu->rows[cursor->row].kind == ROW_BUTTON) {
        hints_add(hints, COMMAND_CONFIRM, tr("Choose"));
    } else {
        hints_add(hints, COMMAND_LEFT, tr("Change"));
    }
    hints_add(hints, COMMAND_BACK, tr("Back"));
}

void stack_describe(ScreenContext *context) {
    Stack *stack = context->stack;
    Screen *screen = top(stack);
    stack->menu.count = 0;
    stack->hints = (Hints){.host = &context->input->controls.host,
                           .device = context->input->device,
                           .letters = context->input->letters};
    if (screen->kind->describe) {
        screen->kind->describe(context, screen->state, &stack->menu, &stack->hints);
    }
    if (stack->menu.count > 0) {
        stack->hints.over_menu = true;
        menu_fit(&stack->menu, context->display->art->font,
                 hints_top(&stack->hints, context->display->art));
        menu_settle(&stack->menu, &screen->cursor);
        if (stack->hints.count == 0) {
            add_usual_hints(&stack->menu, &screen->cursor, &stack->hints);
        }
    }
}

static void work_menu(ScreenContext *context, Screen *screen, const Command *command) {
    Pick pick;
    switch (menu_command(&context->stack->menu, &screen->cursor, command, &pick)) {
    case MENU_MOVED:
        audio_play_menu(context->audio, MENU_SOUND_MOVE);
        break;
    case MENU_PICKED:
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        screen->kind->pick(context, screen->state, pick);
        break;
    case MENU_REFUSED:
        audio_play_menu(context->audio, MENU_SOUND_REFUSE);
        break;
    case MENU_IGNORED:
        break;
    }
}

void stack_command(ScreenContext *context, const Command *command) {
    Stack *stack = context->stack;
    Screen *screen = top(stack);
    stack_describe(context);

    Command hinted = {.device = command->device};
    if (command->kind == COMMAND_CLICK) {
        hinted.kind = hints_find(&stack->hints, context->display->art, command->x, command->y);
        command = hinted.kind == COMMAND_NONE ? command : &hinted;
    }
    /* A held Enter or Esc must not fall through one screen after another. */
    bool held_too_long = command->repeat && !screen->kind->typing &&
                         (command->kind < COMMAND_LEFT || command->kind > COMMAND_DOWN);
    if (held_too_long || (screen->kind->plays && command->moves)) {
        return;
    }
    if (screen->kind->command && screen->kind->command(context, screen->state, command)) {
        return;
    }
    if (command->kind == COMMAND_BACK && stack->depth > 1) {
        audio_play_menu(context->audio, MENU_SOUND_BACK);
        stack_pop(context);
    } else {
        work_menu(context, screen, command);
    }
}
