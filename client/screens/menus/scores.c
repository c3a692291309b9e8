/* The top ten of each level, in the modes that keep score. */
#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/score_table.h"
#include "shared/base/numbers.h"

enum {
    ROW_LEVEL,
    ROW_PACE,
};

typedef struct {
    const Mode *mode;
    const Level *level;
} Board;

typedef struct {
    LevelList levels;
    Board boards[4 * LEVEL_LIST_CAPACITY];
    int board_count, board;
    bool gentle;
    ScoreTable table;
} Scores;
SCREEN_STATE(Scores);

/* Returns false if it had to warn the player. */
static bool load(App *app, Scores *scores) {
    const Board *board = &scores->boards[scores->board];
    Error warning;
    bool clean = scores_load(&(ScoreBoard){board->mode->name, board->level->name, scores->gentle},
                             &scores->table, &warning);
    if (!clean) {
        app_warn(app, &warning);
    }
    return clean;
}

/* An empty table would tell someone who has played only elsewhere that their scores are gone. */
static void load_first_with_scores(App *app, Scores *scores) {
    for (int i = 0; i < 2 * scores->board_count; i++) {
        scores->board = i / 2;
        scores->gentle = i % 2;
        if (!load(app, scores) || scores->table.count > 0) {
            return;
        }
    }
    scores->board = 0;
    scores->gentle = false;
}

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)app, (void)hints;
    const Scores *scores = self;
    const Board *board = &scores->boards[scores->board];
    menu->shape = (MenuShape){.title = "Scores",
                              .width = 312,
                              .header = SCORES_KEPT * TEXT_LINE_HEIGHT + 8,
                              .value_width = 150};
    menu_choice(menu, ROW_LEVEL, board->mode->title, board->level->name);
    menu_choice(menu, ROW_PACE, "Pace", scores->gentle ? "Gentle" : "Full");
}

static void pick(App *app, void *self, Pick pick) {
    Scores *scores = self;
    if (pick.id == ROW_LEVEL) {
        scores->board = menu_cycle(scores->board, pick.step, scores->board_count);
    } else {
        scores->gentle = !scores->gentle;
    }
    load(app, scores);
}

static void draw(App *app, void *self) {
    const Scores *scores = self;
    Rect header = menu_header(&app->menu);
    score_table_draw(app, &scores->table, header, NO_PLACE);
    if (scores->table.count == 0) {
        ui_pup(&app->canvas, app->art, PUP_LOOK_SLEEP, SCREEN_CENTER, header.y + 56, false,
               app->seconds);
        paint_paragraph(&app->canvas, app->art, header, header.y + 64, COLOR_QUIET,
                        "No scores here yet. Be the first!");
    }
    paint_rule(&app->canvas, header.x, header.y + header.height - 4, header.width);
}

static void close_screen(App *app, void *self) {
    (void)app;
    level_list_free(&((Scores *)self)->levels);
}

static const ScreenKind kind = {
    .name = "scores", .describe = describe, .pick = pick, .draw = draw, .close = close_screen};

/* A level given as a file keeps scores too, though it is in no folder of ours. */
static void add_launch_level(LevelList *levels, const char *path) {
    Error ignored; /* the launch has checked it */
    Level *level = path ? level_open(path, &ignored) : NULL;
    bool wanted = level && levels->count < LEVEL_LIST_CAPACITY;
    for (int i = 0; wanted && i < levels->count; i++) {
        wanted = !text_matches(level->name, levels->items[i]->name);
    }
    if (wanted) {
        levels->items[levels->count++] = level;
    } else {
        level_free(level);
    }
}

void scores_screen_open(App *app) {
    Scores *scores = stack_push(app, &kind);
    Error warning;
    if (!level_list_add_built_in(&scores->levels, &warning) ||
        !level_list_add_users(&scores->levels, &warning)) {
        app_warn(app, &warning);
    }
    add_launch_level(&scores->levels, app->launch.server.level);
    for (int m = 0; m < mode_count(); m++) {
        const Mode *mode = mode_at(m);
        for (int i = 0; i < scores->levels.count && mode->cooperative; i++) {
            const Level *level = scores->levels.items[i];
            if (level->kind == mode->level_kind && scores->board_count < COUNT_OF(scores->boards)) {
                scores->boards[scores->board_count++] = (Board){mode, level};
            }
        }
    }
    if (scores->board_count == 0) {
        stack_pop(app);
        return;
    }
    load_first_with_scores(app, scores);
}
