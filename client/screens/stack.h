/* The screens that are open. Only the top one is drawn and given commands; closing it uncovers the
 * one below. */
#pragma once

#include "client/screens/screen.h"

void stack_init(Stack *stack);

/* Close its screens first. */
void stack_free(Stack *stack);

static inline const Screen *stack_top(const Stack *stack) {
    return &stack->screens[stack->depth - 1];
}

/* Opens a screen on top, and returns its state, zeroed. */
void *stack_push(ScreenContext *context, const ScreenKind *kind);
void stack_pop(ScreenContext *context);

/* Closes screens until `depth` are left. */
void stack_pop_to(ScreenContext *context, int depth);

/* Puts the top screen's cursor on that row of its menu. */
void stack_point_at(ScreenContext *context, int row);

void stack_update(ScreenContext *context);

/* Has the top screen list its rows and keys, into the stack's menu and hints. */
void stack_describe(ScreenContext *context);

void stack_command(ScreenContext *context, const Command *command);
