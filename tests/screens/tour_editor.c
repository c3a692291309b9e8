/* The editor of each kind of level: its bars, its menu, its check, and every page of its tables. */
#include "client/screens/editor/editor.h"
#include "client/screens/editor/toolbar.h"
#include "client/screens/stack.h"
#include "tests/screens/tour.h"

enum {
    PAGES_DEEP = 3,
    ROWS_MAX = 24,
};

/* Chooses each of the buttons on the page, and reads whatever that opens. */
/* NOLINTNEXTLINE(misc-no-recursion): PAGES_DEEP deep */
static void read_pages(Driver *game, int levels) {
    Stack *stack = &game->app->stack;
    int depth = stack->depth;
    if (levels == 0 || !driver_is_on(game, "table")) {
        tour_read(game);
        return;
    }
    tour_read_menu(game);
    int count = min_int(stack->menu.count, ROWS_MAX);
    for (int row = 0; stack->depth == depth && row < min_int(count, stack->menu.count); row++) {
        if (row > 1 && row < count - 3 && levels == PAGES_DEEP && count > 8) {
            continue; /* the middle of a long list is like its start */
        }
        if (stack->menu.rows[row].kind == ROW_CHOICE && levels < PAGES_DEEP) {
            continue; /* these are figures, and each change paints the map anew */
        }
        stack_point_at(&game->app->context, row);
        driver_press(game, KEY_RETURN);
        if (stack->depth > depth) {
            read_pages(game, levels - 1);
            stack_pop_to(&game->app->context, depth);
        }
        tour_read_quietly(game);
    }
}

static void click(Driver *game, const ToolButton *button) {
    driver_click(game, button->rect.x + button->rect.width / 2,
                 button->rect.y + button->rect.height / 2);
}

static void read_editor(Driver *game) {
    Stack *stack = &game->app->stack;
    int depth = stack->depth;
    tour_read_on_each_device(game);
    Toolbar bar = toolbar_make(editor_workbench(stack)->editing);
    for (const ToolButton *button = bar.buttons; button < bar.buttons + bar.count; button++) {
        driver_point(game, button->rect.x + 1, button->rect.y + 1);
        tour_read_quietly(game);
        if (button->action == ACTION_CHECK || button->action == ACTION_TABLE) {
            click(game, button);
            read_pages(game, PAGES_DEEP);
            stack_pop_to(&game->app->context, depth);
        }
    }
    click(game, &bar.buttons[ACTION_MENU]);
    tour_read_menu(game);
    tour_choose(game, "Leave the editor");
    tour_read_menu(game);
    tour_choose(game, "Throw the changes away");
}

void tour_editor(void) {
    Driver game = tour_start(driver_launch(START_TITLE));
    game.app->context.page.ask_for_file =
        tour_ignore; /* or the chooser lists this machine's files */
    for (int kind = 0; kind < 2; kind++) {
        tour_choose(&game, "Make a level");
        tour_read_menu(&game);
        stack_point_at(&game.app->context, kind);
        driver_press(&game, KEY_RETURN);
        read_editor(&game);
    }
    driver_stop(&game);
}
