#include "client/screens/menus/title.h"

#include "client/screens/menus/host.h"
#include "client/screens/menus/how_to_play.h"
#include "client/screens/menus/join.h"
#include "client/screens/menus/play_here.h"
#include "client/screens/menus/scores.h"
#include "client/screens/menus/settings.h"
#include "client/screens/replays/replays.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"

static void quit(ScreenContext *context) {
    context->requests->quit = true;
}

static const struct {
    const char *label;
    void (*open)(ScreenContext *context);
} ENTRIES[] = {
    {"Play here", play_here_screen_open}, {"Host a game", host_screen_open},
    {"Join a game", join_screen_open},    {"How to play", how_to_play_screen_open},
    {"Scores", scores_screen_open},       {"Replays", replays_screen_open},
    {"Settings", settings_screen_open},   {"Quit", quit},
};

SCREEN_STATE(char[MASCOT_STATE_BYTES]);

static const Mascot *mascot(void) {
    return mode_view(mode_at(0))->mascot;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)self;
    menu->shape = (MenuShape){.width = 112, .top = 66, .centered = true};
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        menu_button(menu, i, ENTRIES[i].label);
    }
    hints_add(hints, COMMAND_UP, "Move");
    hints_add(hints, COMMAND_CONFIRM, "Choose");
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    if (command->kind == COMMAND_CLICK && mascot() &&
        mascot()->poke(self, command->x, command->y)) {
        audio_play_menu_at(context->audio, MENU_SOUND_BARK, command->x);
        return true;
    }
    if (command->kind == COMMAND_BACK) { /* points at Quit, so one Esc too many does no harm */
        stack_point_at(context->stack, COUNT_OF(ENTRIES) - 1);
        return true;
    }
    return false;
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    (void)self;
    ENTRIES[pick.id].open(context);
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    ui_logo(&display->canvas, display->art, SCREEN_CENTER, 9, display->seconds);
    if (mascot()) {
        const InputState *input = context->input;
        MascotFrame frame = {display->seconds, display->frame_seconds, input->mouse_awake,
                             input->mouse_x,   input->mouse_y,         display->debug};
        mascot()->draw(self, &display->canvas, display->art, &frame);
    }
    text_draw(&display->canvas, display->art->font, SCREEN_WIDTH - 3, SCREEN_HEIGHT - 12,
              (TextStyle){.color = COLOR_TAN, .outline = COLOR_INK, .align = ALIGN_RIGHT},
              CAVEMAN_VERSION);
}

static const ScreenKind kind = {.name = "title",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .draw = draw,
                                .bright = true};

void title_screen_open(ScreenContext *context) {
    void *state = stack_push(context, &kind);
    if (mascot()) {
        mascot()->start(state);
    }
}
