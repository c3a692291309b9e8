#include "client/screens/journey/map.h"

#include <stdlib.h>

#include "client/draw/hat.h"
#include "client/screens/journey/camp.h"
#include "client/screens/journey/goal_list.h"
#include "client/screens/journey/journey.h"
#include "client/screens/journey/map_picture.h"
#include "client/screens/journey/todays_rain.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/platform/time.h"

enum {
    BAR_HEIGHT = 14,
    PANEL_TOP = 175,
    GOALS_X = 122, /* unless they need more room */
    PANEL_RIGHT = SCREEN_WIDTH - 5,
    TAP_REACH = 20,
    DOT_GAP = 5,
    BEAST_OFFSET = 32,
};

typedef struct {
    LevelList stages;
    Canvas *picture;
} MapScreen;

SCREEN_STATE(MapScreen);

static int reach_of(const JourneyState *journey) {
    return max_int(progress_reach(&journey->progress), journey->stage);
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    if (context->input->device != DEVICE_TOUCH) {
        hints_add(hints, COMMAND_LEFT, tr("Walk"));
    }
    hints_add(hints, COMMAND_CONFIRM, tr("Play"));
    // Translators: the Journey's menu.
    hints_add(hints, COMMAND_OPTIONS, tr("Camp"));
    hints_add(hints, COMMAND_BACK, tr("Back"));
}

/* The nearest open place that lies that way on the screen. At the end of a land, going on sideways
 * follows the path round its bend. */
static int place_towards(const JourneyState *journey, int right, int down) {
    int stage = journey->stage;
    int land = max_int(stage - 1, 0) / STAGES_A_LAND;
    int wanted = stage + (land % 2 ? -right : right);
    if (down) {
        int step = max_int(stage - 1, 0) % STAGES_A_LAND;
        wanted = land - down < 0 || land - down >= LAND_COUNT
                     ? stage
                     : (land - down + 1) * STAGES_A_LAND - step;
    }
    return clamp_int(wanted, 0, reach_of(journey));
}

static int place_at(int x, int y) {
    for (int stage = 0; stage <= JOURNEY_STAGES; stage++) {
        Spot at = map_place(stage);
        if (abs(x - at.x) <= TAP_REACH && abs(y - at.y + 4) <= TAP_REACH) {
            return stage;
        }
    }
    return -1;
}

static void walk_to(ScreenContext *context, int stage) {
    bool open = stage != context->journey->stage && stage <= reach_of(context->journey);
    audio_play_menu(context->audio, open ? MENU_SOUND_MOVE : MENU_SOUND_REFUSE);
    context->journey->stage = open ? stage : context->journey->stage;
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    CommandKind kind = command->kind;
    int clicked = kind == COMMAND_CLICK ? place_at(command->x, command->y) : -1;
    if (kind == COMMAND_CONFIRM || kind == COMMAND_START || clicked == context->journey->stage) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        journey_play(context);
    } else if (clicked >= 0) {
        walk_to(context, clicked);
    } else if (kind >= COMMAND_LEFT && kind <= COMMAND_DOWN) {
        walk_to(context,
                place_towards(context->journey, (kind == COMMAND_RIGHT) - (kind == COMMAND_LEFT),
                              (kind == COMMAND_DOWN) - (kind == COMMAND_UP)));
    } else if (kind == COMMAND_OPTIONS) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        camp_screen_open(context);
    }
    return kind != COMMAND_BACK;
}

static void update(ScreenContext *context, void *self) {
    (void)self;
    context->journey->rain = todays_rain(platform_calendar_seconds());
    audio_set_music(context->audio, MUSIC_TITLE);
}

static void draw_path(Canvas *canvas, int stage, bool open) {
    Spot from = map_place(stage - 1);
    Spot to = map_place(stage);
    int dots = max_int(abs(to.x - from.x), abs(to.y - from.y)) / DOT_GAP;
    for (int i = 1; i < dots; i++) {
        Rect dot = {from.x + (to.x - from.x) * i / dots - 1,
                    from.y + (to.y - from.y) * i / dots - 1, 2, 2};
        canvas_fill(canvas, rect_inset(dot, -1), COLOR_INK);
        canvas_fill(canvas, dot, open ? COLOR_YELLOW : COLOR_SLATE);
    }
}

static void draw_place(Display *display, const JourneyState *journey, int stage) {
    Canvas *canvas = &display->canvas;
    Spot at = map_place(stage);
    bool open = stage <= reach_of(journey);
    if (stage == 0) {
        art_stand(canvas, display->art, "rain_cloud", at.x, at.y - 24,
                  (PictureStyle){.frame = (int)(display->seconds * 3)});
    } else if (stage % STAGES_A_LAND == 0) {
        int side = at.x > SCREEN_CENTER ? 1 : -1;
        art_stand(canvas, display->art, "map_beast", at.x + side * BEAST_OFFSET, at.y + 5,
                  (PictureStyle){.frame = stage / STAGES_A_LAND - 1,
                                 .flip = side > 0,
                                 .tint = stage - STAGES_A_LAND < reach_of(journey) ? COLOR_NONE
                                                                                   : COLOR_INK});
    }
    Rect stone = {at.x - 10, at.y - 6, 20, 13};
    canvas_oval(canvas, (Rect){stone.x - 1, stone.y - 1, stone.width + 2, stone.height + 3},
                stage == journey->stage ? COLOR_WHITE : COLOR_INK, DITHER_FULL);
    canvas_oval(canvas, stone,
                !open                     ? COLOR_SLATE
                : stage == journey->stage ? COLOR_GOLD
                                          : COLOR_SAND,
                DITHER_FULL);
    if (!open) {
        art_stand(canvas, display->art, "lock", at.x, at.y + 5, (PictureStyle){0});
    } else if (stage > 0) {
        text_print(canvas, display->art->font, at.x + 1, at.y - 4,
                   (TextStyle){.color = COLOR_INK, .align = ALIGN_CENTER}, "%d", stage);
    }
    for (int i = 0; stage > 0 && open && i < STARS_MAX; i++) {
        goal_list_draw_star(display, at.x - 13 + 9 * i, at.y + 7,
                            i < stars_of(journey->progress.goals[stage - 1]));
    }
}

static void draw_travellers(ScreenContext *context) {
    Display *display = context->display;
    const JourneyState *journey = context->journey;
    const int *looks = context->preferences->settings.looks;
    art_seat_looks(display->art,
                   (int[]){looks[0] == NO_LOOK ? 0 : looks[0], looks[1] == NO_LOOK ? 1 : looks[1]});
    Spot at = map_place(journey->stage);
    bool two = journey->company != COMPANY_ALONE && journey->stage > 0;
    for (int seat = two; seat >= 0; seat--) {
        PictureStyle style = {.frame = animation_frame_at(ANIMATION_IDLE, display->seconds),
                              .flip = (journey->stage - 1) / STAGES_A_LAND == 1};
        int x = at.x + (two ? 14 * seat - 7 : 0);
        display->art->hats[seat] =
            seat && journey->company == COMPANY_BOT ? NO_HAT : journey->progress.hats[seat];
        skin_draw(&display->canvas, &display->art->skins[seat], ANIMATION_IDLE, x, at.y - 4, style);
        hat_draw(&display->canvas, display->art, seat, ANIMATION_IDLE, x, at.y - 4, style);
    }
}

static void draw_bar(Display *display, const Progress *progress) {
    Font *font = display->art->font;
    canvas_fill(&display->canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, COLOR_INK);
    text_draw(&display->canvas, font, 4, 2, (TextStyle){COLOR_YELLOW, .lower = COLOR_GOLD},
              tr("The Journey"));
    int width = text_print(&display->canvas, font, SCREEN_WIDTH - 4, 2,
                           (TextStyle){COLOR_WHITE, .align = ALIGN_RIGHT}, tr("%d of %d"),
                           progress_stars(progress), STARS_MAX * JOURNEY_STAGES);
    goal_list_draw_star(display, SCREEN_WIDTH - 16 - width, 2, true);
}

/* The left of the panel, which has what room the words from `right` on leave it. */
static void draw_heading(Display *display, int right, const char *land, const char *name) {
    Font *font = display->art->font;
    TextStyle style = {COLOR_YELLOW, .lower = COLOR_GOLD, .max_width = right - MENU_PADDING - 1};
    int y = PANEL_TOP + (text_width(font, name) > style.max_width ? 7 : 11);
    text_wrap(&display->canvas, font, MENU_PADDING, y + TEXT_LINE_HEIGHT, style, name);
    text_draw(&display->canvas, font, MENU_PADDING, y,
              (TextStyle){COLOR_QUIET, .max_width = style.max_width}, land);
}

static void draw_rain(Display *display, TodaysRain rain, const Progress *progress) {
    Font *font = display->art->font;
    bool played = progress->rain_best > 0 && text_matches(rain.day, progress->day);
    char best[ROW_TEXT_SIZE];
    text_format(best, sizeof best,
                played ? tr("Your best is %d.") : tr("You have not tried it yet."),
                progress->rain_best);
    const char *lines[] = {tr("Everyone gets the same rocks."), tr(rain.words), best};
    int x = GOALS_X - 16;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        x = min_int(x, PANEL_RIGHT - text_width(font, lines[i]));
    }
    // Translators: the daily challenge, a rain of rocks.
    draw_heading(display, x, rain.day, tr("Today's rain"));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        text_draw(&display->canvas, font, x, PANEL_TOP + 7 + i * TEXT_LINE_HEIGHT,
                  (TextStyle){.color = lines[i] == best ? COLOR_PLAIN : COLOR_QUIET}, lines[i]);
    }
}

static void draw_panel(Display *display, const JourneyState *journey, const LevelList *stages) {
    Canvas *canvas = &display->canvas;
    int stage = journey->stage;
    canvas_fill(canvas, (Rect){0, PANEL_TOP, SCREEN_WIDTH, SCREEN_HEIGHT - PANEL_TOP}, COLOR_INK);
    ui_panel(canvas, (Rect){0, PANEL_TOP, SCREEN_WIDTH, HINTS_TOP - PANEL_TOP});
    if (stage == 0) {
        draw_rain(display, journey->rain, &journey->progress);
        return;
    }
    StageWords words = mode_guide(stages_mode())->stage_words(stages->items[stage - 1]);
    int x = min_int(GOALS_X, PANEL_RIGHT - goal_list_width(display->art->font, &words));
    draw_heading(display, x, map_land_name(stage), tr_level_text(stages->items[stage - 1]->name));
    goal_list_draw(display, &words, journey->progress.goals[stage - 1], (Spot){x, PANEL_TOP + 7},
                   TEXT_LINE_HEIGHT);
}

static void draw(ScreenContext *context, void *self) {
    const MapScreen *map = self;
    Display *display = context->display;
    display->canvas = *map->picture;
    for (int stage = 1; stage <= JOURNEY_STAGES; stage++) {
        draw_path(&display->canvas, stage, stage <= reach_of(context->journey));
    }
    for (int stage = JOURNEY_STAGES; stage >= 0; stage--) {
        draw_place(display, context->journey, stage);
    }
    draw_bar(display, &context->journey->progress);
    draw_travellers(context);
    draw_panel(display, context->journey, &map->stages);
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    MapScreen *map = self;
    level_list_free(&map->stages);
    free(map->picture);
}

static const ScreenKind kind = {.name = "journey",
                                .describe = describe,
                                .command = command,
                                .update = update,
                                .draw = draw,
                                .close = close_screen,
                                .opaque = true};

void map_screen_open(ScreenContext *context) {
    MapScreen *map = stack_push(context, &kind);
    Error warning;
    if (!stages_load(&map->stages, &warning)) {
        notify_warning(context->notifier, &warning);
        stack_pop(context);
        return;
    }
    map->picture = memory_alloc(1, sizeof *map->picture);
    map_paint(map->picture, context->display->art);
    journey_load(context->journey, context->notifier);
    context->journey->stage = progress_reach(&context->journey->progress);
    update(context, map);
}
