#include "client/screens/widgets/score_table.h"

#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

enum {
    RANK_WIDTH = 16,
    SCORE_WIDTH = 42,
    TIME_WIDTH = 38,
    OUTCOME_WIDTH = 96,
};

const ModeOption *score_table_option(const Mode *mode) {
    const ModeOption *const *option = mode->options;
    while (*option && !(*option)->splits_scores) {
        option++;
    }
    return *option;
}

ScoreOutcome score_outcome(const Score *score) {
    ScoreOutcome outcome = {""};
    if (score->wave > 0) {
        text_format(outcome.text, sizeof outcome.text,
                    score->won ? tr("Won in wave %d") : tr("Lost in wave %d"), score->wave);
    }
    return outcome;
}

static void draw_row(Display *display, const Score *score, int rank, Rect line, Color color) {
    Canvas *canvas = &display->canvas;
    Font *font = display->art->font;
    TextStyle figure = {.color = color, .align = ALIGN_RIGHT};
    TextStyle detail = {.color = COLOR_QUIET, .align = ALIGN_RIGHT};
    int left = line.x + RANK_WIDTH + 5, right = line.x + line.width - 2, y = line.y + 1;
    text_print(canvas, font, line.x + RANK_WIDTH, y, detail, "%d", rank);
    text_print(canvas, font, right, y, figure, "%d", score->score);
    right -= SCORE_WIDTH;

    /* Long names need the room more than the outcome and the time do. */
    bool pair = score->names[1][0] != '\0';
    left +=
        text_print(canvas, font, left, y, (TextStyle){.color = color, .max_width = right - left},
                   "%s%s%s", score->names[0], pair ? " & " : "", score->names[1]);
    if (left <= right - TIME_WIDTH) {
        text_draw(canvas, font, right, y, detail, paint_clock(score->ticks).text);
    }
    if (left <= right - TIME_WIDTH - OUTCOME_WIDTH) {
        text_draw(canvas, font, right - TIME_WIDTH, y, detail,
                  score->wave ? score_outcome(score).text : score->date);
    }
}

void score_table_draw(Display *display, const ScoreTable *table, Rect box, int place) {
    int lines = box.height / TEXT_LINE_HEIGHT;
    int first = max_int(0, place - lines + 1);
    for (int i = first; i < min_int(table->count, first + lines); i++) {
        Rect line = {box.x, box.y + (i - first) * TEXT_LINE_HEIGHT, box.width, TEXT_LINE_HEIGHT};
        if (i == place) {
            ui_highlight(&display->canvas, line);
        }
        draw_row(display, &table->items[i], i + 1, line, i == 0 ? COLOR_YELLOW : COLOR_WHITE);
    }
}
