#include "client/screens/menus/title.h"

#include "client/screens/editor/level_picker.h"
#include "client/screens/journey/map.h"
#include "client/screens/menus/host.h"
#include "client/screens/menus/how_to_play.h"
#include "client/screens/menus/join.h"
#include "client/screens/menus/play_here.h"
#include "client/screens/menus/scores.h"
#include "client/screens/menus/settings.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/replays/replays.h"
#include "client/screens/room/enter.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

static void quit(ScreenContext *context) {
    context->requests->quit = true;
}

/* A page can reach only the server that it came from. */
static void join_own_server(ScreenContext *context) {
    JoinTarget target = {.room = ANY_ROOM};
    Error error;
    if (!address_parse(context->page.server, &target.address, &error) ||
        !enter_remote_game(context, &target, NULL, &error)) {
        dialog_tell(context, tr("Could not join"), error.shown);
    }
}

static bool can_host(const ScreenContext *context) {
    return context->current->network->host;
}

static bool can_search(const ScreenContext *context) {
    return context->current->network->search;
}

static bool has_own_server(const ScreenContext *context) {
    return context->page.server;
}

static bool can_quit(const ScreenContext *context) {
    return !context->page.is_page;
}

static const struct {
    const char *label;
    void (*open)(ScreenContext *context);
    bool (*is_offered)(const ScreenContext *context); /* NULL for always */
} ENTRIES[] = {
    {TRANSLATABLE("Journey"), map_screen_open, NULL},
    {TRANSLATABLE("Play online"), join_own_server, has_own_server},
    {TRANSLATABLE("Host a game"), host_screen_open, can_host},
    {TRANSLATABLE("Join a game"), join_screen_open, can_search},
    {TRANSLATABLE("Play here"), play_here_screen_open, NULL},
    {TRANSLATABLE("How to play"), how_to_play_screen_open, NULL},
    {TRANSLATABLE("Scores"), scores_screen_open, NULL},
    {TRANSLATABLE("Replays"), replays_screen_open, NULL},
    {TRANSLATABLE("Make a level"), level_picker_open, NULL},
    {TRANSLATABLE("Settings"), settings_screen_open, NULL},
    {TRANSLATABLE("Quit"), quit, can_quit},
};

SCREEN_STATE(char[MASCOT_STATE_BYTES]);

static const Mascot *mascot(void) {
    return mode_view(mode_at(0))->mascot;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self;
    menu->shape = (MenuShape){.width = 112, .top = 66, .centered = true};
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        if (!ENTRIES[i].is_offered || ENTRIES[i].is_offered(context)) {
            menu_button(menu, i, tr(ENTRIES[i].label));
        }
    }
    hints_add(hints, COMMAND_UP, tr("Move"));
    hints_add(hints, COMMAND_CONFIRM, tr("Choose"));
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    if (command->kind == COMMAND_CLICK && mascot() &&
        mascot()->poke(self, command->x, command->y)) {
        audio_play_menu_at(context->audio, MENU_SOUND_BARK, command->x);
        return true;
    }
    if (command->kind == COMMAND_BACK) { /* points at Quit, so one Esc too many does no harm */
        stack_point_at(context, context->stack->menu.count - 1);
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
