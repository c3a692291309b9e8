#include "client/screens/menus/scores.h"

#include "client/screens/replays/viewer.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "client/screens/widgets/score_table.h"
#include "client/store/saved_replays.h"
#include "server/level_files.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

enum {
    ROW_LEVEL,
    ROW_SPLIT,
    ROW_SCORE, /* its tag is the place */
};

typedef struct {
    const Mode *mode;
    const Level *level;
} ScoredLevel;

typedef struct {
    LevelList levels;
    ScoredLevel boards[4 * LEVEL_LIST_CAPACITY];
    int board_count, board;
    bool split; /* the value of the option that splits scores */
    ScoreTable table;
    char details[SCORES_KEPT][ROW_TEXT_SIZE];
} ScoresScreen;
SCREEN_STATE(ScoresScreen);

/* Returns false if it had to warn the player. */
static bool load(Notifier *notifier, ScoresScreen *scores) {
    const ScoredLevel *board = &scores->boards[scores->board];
    Error warning;
    bool clean = scores_load(&(ScoreBoard){board->mode->name, board->level->name,
                                           scores->split && score_table_option(board->mode)},
                             &scores->table, &warning);
    for (int i = 0; i < scores->table.count; i++) {
        const Score *score = &scores->table.items[i];
        char path[PATH_SIZE];
        text_format(scores->details[i], ROW_TEXT_SIZE, "%s \u00b7 %s \u00b7 %s", score->date,
                    paint_clock(score->ticks).text,
                    saved_replays_find(score->replay, path) ? tr("Choose it to watch.")
                                                            : tr("It has no replay."));
    }
    if (!clean) {
        notify_warning(notifier, &warning);
    }
    return clean;
}

/* An empty table would tell someone who has played only elsewhere that their scores are gone. */
static void load_first_with_scores(Notifier *notifier, ScoresScreen *scores) {
    for (int i = 0; i < 2 * scores->board_count; i++) {
        scores->board = i / 2;
        scores->split = i % 2;
        if (!load(notifier, scores) || scores->table.count > 0) {
            return;
        }
    }
    scores->board = 0;
    scores->split = false;
}

static void list_scores(const ScoresScreen *scores, Menu *menu) {
    for (int i = 0; i < scores->table.count; i++) {
        const Score *score = &scores->table.items[i];
        Row *row = menu_button(menu, ROW_SCORE, "");
        row_label(row, "%2d %s%s%s", i + 1, score->names[0], score->names[1][0] ? " & " : "",
                  score->names[1]);
        row_value(row, "%s%s%6d", score_outcome(score).text, score->wave ? " " : "", score->score);
        row->tag = i;
        row->help = scores->details[i];
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)hints;
    const ScoresScreen *scores = self;
    const ScoredLevel *board = &scores->boards[scores->board];
    menu->shape = (MenuShape){.title = tr("Scores"),
                              .width = 312,
                              .value_width = 150,
                              .lines = SCORES_KEPT + 2,
                              .help_lines = 1};
    menu_choice(menu, ROW_LEVEL, tr(board->mode->title), tr_level_text(board->level->name))->help =
        tr("Each level has its own top ten.");
    const ModeOption *option = score_table_option(board->mode);
    if (option) {
        menu_choice(menu, ROW_SPLIT, tr(option->label), option->words(scores->split).value)->help =
            tr(option->help);
    }
    list_scores(scores, menu);
}

static void watch(ScreenContext *context, const Score *score) {
    char path[PATH_SIZE];
    if (saved_replays_find(score->replay, path)) {
        viewer_screen_open_or_tell(context, path);
    } else {
        notify(context->notifier, tr("That match has no replay."));
    }
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    ScoresScreen *scores = self;
    if (pick.id == ROW_SCORE) {
        watch(context, &scores->table.items[pick.tag]);
        return;
    }
    if (pick.id == ROW_LEVEL) {
        scores->board = menu_cycle(scores->board, pick.step, scores->board_count);
    } else {
        scores->split = !scores->split;
    }
    load(context->notifier, scores);
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    const ScoresScreen *scores = self;
    Rect line = menu_line(&context->stack->menu, SCORES_KEPT / 2 + 2);
    if (scores->table.count == 0) {
        ui_pup(&display->canvas, display->art, PUP_LOOK_SLEEP, SCREEN_CENTER, line.y - 8, false,
               display->seconds);
        paint_paragraph(&display->canvas, display->art, line, line.y, COLOR_QUIET,
                        tr("No scores here yet. Be the first!"));
    }
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    level_list_free(&((ScoresScreen *)self)->levels);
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

void scores_screen_open(ScreenContext *context) {
    ScoresScreen *scores = stack_push(context, &kind);
    Error warning;
    if (!level_list_add_built_in(&scores->levels, &warning) ||
        !level_list_add_users(&scores->levels, &warning)) {
        notify_warning(context->notifier, &warning);
    }
    add_launch_level(&scores->levels, context->preferences->server.level);
    for (int m = 0; m < mode_count(); m++) {
        const Mode *mode = mode_at(m);
        for (int i = 0; i < scores->levels.count && mode_has_top_ten(mode); i++) {
            const Level *level = scores->levels.items[i];
            if (level->kind == mode->level_kind && scores->board_count < COUNT_OF(scores->boards)) {
                scores->boards[scores->board_count++] = (ScoredLevel){mode, level};
            }
        }
    }
    if (scores->board_count == 0) {
        stack_pop(context);
        return;
    }
    load_first_with_scores(context->notifier, scores);
}
