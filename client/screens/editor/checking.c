#include "client/screens/editor/checking.h"

#include "client/screens/editor/table.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/rules/check.h"

enum {
    ROW_NEXT,
    ROW_MEND,
    ROW_CLOSE,

    PANEL_WIDTH = 312,
    BAR_HEIGHT = 8,
    CHECK_SEED = 1, /* so that the same level always gets the same answer */
};

typedef struct {
    Workbench *bench;
    Check *check;
    bool done;
    int shown; /* the findings come first, and then the reader's own doubts */
} CheckingScreen;
SCREEN_STATE(CheckingScreen);

static int count_of(const CheckingScreen *screen) {
    return screen->done
               ? check_findings(screen->check)->count + screen->bench->draft.level->warnings.count
               : 0;
}

static const Finding *finding_of(const CheckingScreen *screen) {
    const FindingList *findings = check_findings(screen->check);
    return screen->done && screen->shown < findings->count ? &findings->items[screen->shown] : NULL;
}

static const char *text_of(const CheckingScreen *screen) {
    if (!screen->done) {
        return tr("The bots are trying your level.");
    }
    if (count_of(screen) == 0) {
        return tr("The bots found nothing wrong.");
    }
    int doubt = screen->shown - check_findings(screen->check)->count;
    return doubt < 0 ? finding_of(screen)->text
                     : screen->bench->draft.level->warnings.items[doubt].shown;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)hints;
    const CheckingScreen *screen = self;
    int height = paint_paragraph(NULL, context->display->art,
                                 (Rect){.width = PANEL_WIDTH - 2 * MENU_PADDING}, 0, COLOR_WHITE,
                                 text_of(screen));
    menu->shape = (MenuShape){.width = PANEL_WIDTH,
                              .top = 2,
                              .header = height + 4 + (screen->done ? 0 : BAR_HEIGHT + 2),
                              .value_width = 64,
                              .centered = true};
    if (count_of(screen) > 1) {
        row_value(menu_choice(menu, ROW_NEXT, tr("Next"), ""), "%d/%d", screen->shown + 1,
                  count_of(screen));
    }
    const Finding *finding = finding_of(screen);
    if (finding && finding->fault == FAULT_WAVE_UNBEATEN && screen->bench->editing->list_wave) {
        menu_button(menu, ROW_MEND, tr("Change this wave"));
    }
    menu_button(menu, ROW_CLOSE, screen->done ? tr("OK") : tr("Cancel"));
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    CheckingScreen *screen = self;
    if (pick.id == ROW_NEXT) {
        screen->shown = menu_cycle(screen->shown, pick.step, max_int(count_of(screen), 1));
        return;
    }
    Workbench *bench = screen->bench;
    int wave = pick.id == ROW_MEND ? finding_of(screen)->index : -1;
    stack_pop(context);
    if (wave >= 0) {
        table_screen_open(context, bench, (FormPage){bench->editing->list_wave, .item = wave});
    }
}

static void draw_area(Display *display, FindingArea area) {
    int beat = (int)(display->seconds * 3) % 2;
    Rect rect = rect_inset((Rect){area.x, area.y, area.width, area.height}, -3 - beat);
    canvas_frame(&display->canvas, rect, COLOR_YELLOW);
    canvas_frame(&display->canvas, rect_inset(rect, -1), COLOR_RED);
}

/* The bots play here and not in `update`, which may be called many times in a frame. */
static void draw(ScreenContext *context, void *self) {
    CheckingScreen *screen = self;
    Display *display = context->display;
    Rect header = menu_header(&context->stack->menu);
    bool good = screen->done && count_of(screen) == 0;
    int height = paint_paragraph(&display->canvas, display->art, header, header.y + 1,
                                 good ? COLOR_GOOD : COLOR_WHITE, text_of(screen));
    if (finding_of(screen) && finding_of(screen)->area.width > 0) {
        draw_area(display, finding_of(screen)->area);
    }
    if (!screen->done) {
        Rect bar = {header.x + 40, header.y + height + 3, header.width - 80, BAR_HEIGHT};
        ui_well(&display->canvas, bar);
        bar = rect_inset(bar, 2);
        bar.width = bar.width * check_progress(screen->check) / 100;
        canvas_fill(&display->canvas, bar, COLOR_GOLD);
        screen->done = !check_advance(screen->check);
    }
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    check_free(((CheckingScreen *)self)->check);
}

static const ScreenKind kind = {.name = "check",
                                .describe = describe,
                                .pick = pick,
                                .draw = draw,
                                .close = close_screen,
                                .bright = true};

void checking_screen_open(ScreenContext *context, Workbench *bench) {
    *(CheckingScreen *)stack_push(context, &kind) =
        (CheckingScreen){.bench = bench, .check = check_begin(bench->draft.level, CHECK_SEED)};
}
