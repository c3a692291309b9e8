#include "client/screens/party/podium.h"

#include "client/screens/room/leave.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/bracket_chart.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/platform/time.h"

enum {
    FLOOR = 212,
    STEP_WIDTH = 100,
    CONFETTI = 48,
    DEAF_US = 2 * US_PER_SECOND, /* nobody should miss it by pressing on */
};

typedef struct {
    Bracket bracket;
    int looks[BRACKET_MAX];
    bool shows_bracket;
} PodiumScreen;
SCREEN_STATE(PodiumScreen);

static bool is_listening(const ScreenContext *context) {
    return context->now - stack_top(context->stack)->opened_at >= DEAF_US;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)menu;
    if (is_listening(context)) {
        hints_add(hints, COMMAND_OPTIONS,
                  ((PodiumScreen *)self)->shows_bracket ? tr("Podium") : tr("Bracket"));
        hints_add(hints, COMMAND_BACK, tr("Leave"));
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    PodiumScreen *podium = self;
    if (!is_listening(context)) {
        return true;
    }
    podium->shows_bracket ^= command->kind == COMMAND_OPTIONS;
    if (command->kind == COMMAND_BACK && context->current->game) {
        leave_game_after_asking(context);
        return true;
    }
    return false;
}

static void update(ScreenContext *context, void *self) {
    (void)self;
    audio_set_music(context->audio, MUSIC_PODIUM);
}

static void draw_confetti(Display *display, Rect box) {
    static const Color colors[] = {COLOR_GOLD, COLOR_CORAL, COLOR_AQUA, COLOR_LIME};
    for (int i = 0; i < CONFETTI; i++) {
        int fallen = (int)(display->seconds * (float)(18 + i % 5 * 6)) + i * 53;
        canvas_fill(&display->canvas,
                    (Rect){box.x + (i * 97 + fallen / 9 % 3) % (box.width - 2),
                           box.y + fallen % (box.height - 2), 2, 1 + fallen / 5 % 2},
                    colors[i % COUNT_OF(colors)]);
    }
}

/* `place` counts from 0. Two share the third, unless one of them had a bye. */
static void draw_step(Display *display, const PodiumScreen *podium, int place, const int *entrants,
                      int count) {
    static const struct {
        int x, height;
        Color color;
    } steps[] = {{SCREEN_CENTER, 74, COLOR_GOLD},
                 {SCREEN_CENTER - STEP_WIDTH, 58, COLOR_SILVER},
                 {SCREEN_CENTER + STEP_WIDTH, 46, COLOR_TAN}};
    Canvas *canvas = &display->canvas;
    int x = steps[place].x, top = FLOOR - steps[place].height;
    Rect block = {x - STEP_WIDTH / 2, top, STEP_WIDTH, steps[place].height};
    canvas_fill(canvas, block, COLOR_SLATE);
    canvas_fill(canvas, (Rect){block.x, top, STEP_WIDTH, 4}, steps[place].color);
    canvas_frame(canvas, block, COLOR_INK);
    TextStyle style = {.color = steps[place].color,
                       .outline = COLOR_INK,
                       .align = ALIGN_CENTER,
                       .max_width = STEP_WIDTH - 2};
    text_print(canvas, display->art->font, x, top + 7, style, "%d", place + 1);
    style.color = COLOR_WHITE;
    for (int i = 0; i < count; i++) {
        text_draw(canvas, display->art->font, x, top + 20 + i * TEXT_LINE_HEIGHT, style,
                  podium->bracket.names[entrants[i]]);
        ui_character(canvas, display->art,
                     (Outfit){.look = podium->looks[entrants[i]], .seat = place > 0},
                     place == 0 ? ANIMATION_CHEER : ANIMATION_IDLE, x + (2 * i + 1 - count) * 22,
                     top, display->seconds, (PictureStyle){.scale = 2, .flip = place == 2});
    }
    if (place == 0) {
        art_stand(canvas, display->art, "trophy", x, FLOOR - 10, (PictureStyle){0});
    }
}

static void draw(ScreenContext *context, void *self) {
    const PodiumScreen *podium = self;
    Display *display = context->display;
    int order[BRACKET_MAX] = {0};
    int count = bracket_standings(&podium->bracket, order);
    char headline[ROW_TEXT_SIZE];
    text_format(headline, sizeof headline, tr("%s wins the Cup!"), podium->bracket.names[order[0]]);
    Rect panel = {2, 2, SCREEN_WIDTH - 4, HINTS_TOP - 4};
    Rect inside = {8, 32, SCREEN_WIDTH - 16, FLOOR - 32};
    canvas_fill(&display->canvas, SCREEN_RECT, COLOR_INK);
    paint_titled_panel(&display->canvas, display->art, panel, headline);
    if (podium->shows_bracket) {
        bracket_chart_draw(display, &podium->bracket, inside, (int[]){order[0], -1});
        return;
    }
    draw_confetti(display, inside);
    for (int place = 0; place < min_int(count, 3); place++) {
        draw_step(display, podium, place, &order[place], place == 2 && count > 3 ? 2 : 1);
    }
}

static const ScreenKind kind = {.name = "podium",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .opaque = true};

void podium_screen_open(ScreenContext *context, const Bracket *bracket,
                        const int looks[BRACKET_MAX]) {
    PodiumScreen *podium = stack_push(context, &kind);
    podium->bracket = *bracket;
    for (int i = 0; i < bracket->count; i++) {
        podium->looks[i] = looks[i];
    }
}
