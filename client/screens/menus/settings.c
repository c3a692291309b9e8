#include "client/screens/menus/settings.h"

#include "client/screens/menus/key_test.h"
#include "client/screens/menus/keys.h"
#include "client/screens/menus/language.h"
#include "client/screens/prompts/name_prompt.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "client/store/skins.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/files.h"

enum {
    ROW_NAME, /* its tag is the player, as the skin's is the seat */
    ROW_LANGUAGE,
    ROW_MUSIC,
    ROW_EFFECTS,
    ROW_FULLSCREEN,
    ROW_SCALING,
    ROW_SHAKE,
    ROW_FLASHES,
    ROW_RUMBLE,
    ROW_KEYS,
    ROW_KEY_TEST,
    ROW_SKIN,
    ROW_TEMPLATE,
    ROW_DEBUG,
    ROW_PICTURE,
};

_Static_assert((int)VOLUME_MAX == (int)SLIDER_STEPS, "a volume is shown as a slider");

static void list_looks(Display *display, const Preferences *preferences, Menu *menu) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const char *skin = preferences->settings.skins[seat];
        Row *row = menu_choice(menu, ROW_SKIN, seat == 0 ? tr("Left skin") : tr("Right skin"),
                               skin[0] ? skin : tr("Built in"));
        row->tag = seat;
        row->help = tr("Any PNG or BMP in the data folder's skins/.");
    }
    menu_button(menu, ROW_TEMPLATE, tr("Save a skin to paint over"))->help =
        tr("Writes template.bmp into that folder.");
    menu_switch(menu, ROW_DEBUG, tr("Debug view (F3)"), display->debug)->help =
        tr("Ping, loss, masks and frame times.");
    menu_button(menu, ROW_PICTURE, tr("Save a picture (F12)"))->help =
        tr("Of what is behind this menu.");
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    const Settings *settings = &context->preferences->settings;
    menu->shape = (MenuShape){
        .title = tr("Settings"), .width = 268, .value_width = 108, .lines = 12, .help_lines = 1};
    for (int player = 0; player < SEAT_COUNT; player++) {
        Row *row =
            menu_button(menu, ROW_NAME, player == 0 ? tr("Your name") : tr("Player 2's name"));
        row_value(row, "%s", preferences_name(context->preferences, player));
        row->tag = player;
        row->help = context->current->game ? tr("A new name counts from the next match.")
                    : player == 0          ? tr("What other players see.")
                                           : tr("For two players at this machine.");
    }
    Row *language = menu_button(menu, ROW_LANGUAGE, tr("Language"));
    row_value(language, "%s", preferences_language(context->preferences)->name);
    language->help = tr("Each player sees their own.");
    const char *muted = context->preferences->mute ? tr("Muted for this run by --mute.") : NULL;
    menu_slider(menu, ROW_MUSIC, tr("Music"), settings->music_volume)->help =
        muted ? muted : tr("How loud the tunes are.");
    menu_slider(menu, ROW_EFFECTS, tr("Effects"), settings->effects_volume)->help =
        muted ? muted : tr("How loud the thuds and beeps are.");
    menu_switch(menu, ROW_FULLSCREEN, tr("Full screen (F11)"), context->preferences->fullscreen)
        ->help = tr("Alt+Enter does the same.");
    menu_choice(menu, ROW_SCALING, tr("Scaling"),
                settings->fitted_scaling ? tr("Fitted") : tr("Whole number"))
        ->help = settings->fitted_scaling ? tr("Fills the window, with even pixels.")
                                          : tr("Sharpest, but with a black frame.");
    menu_switch(menu, ROW_SHAKE, tr("Shake"), settings->shake)->help =
        tr("The picture jolts on a hit.");
    menu_switch(menu, ROW_FLASHES, tr("Flashes"), settings->flashes)->help =
        tr("The picture flashes on a hit.");
    menu_switch(menu, ROW_RUMBLE, tr("Rumble"), settings->rumble)->help =
        tr("A gamepad shakes on a hit.");
    menu_button(menu, ROW_KEYS, tr("Change keys"))->help = tr("For both players.");
    menu_button(menu, ROW_KEY_TEST, tr("Test the keyboard"))->help =
        tr("See which held keys it drops.");
    list_looks(context->display, context->preferences, menu);
}

static void save_template(const Display *display, const PageHost *page, Notifier *notifier) {
    char folder[PATH_SIZE], path[PATH_SIZE];
    Error problem;
    bool placed = files_data_path(folder, "skins", &problem) &&
                  files_make_folders(folder, &problem) &&
                  files_join(path, folder, "template.bmp", &problem);
    if (placed && page->save_file && skin_save(&display->art->skins[0], path, &problem)) {
        page_hand_over(page, path, notifier);
        files_remove(path);
    } else if (placed && files_exists(path)) { /* it may have been painted on already */
        notify(notifier, tr("%s is there already"), path);
    } else if (placed && skin_save(&display->art->skins[0], path, &problem)) {
        notify(notifier, tr("Saved %s"), path);
    } else {
        notify_warning(notifier, &problem);
    }
}

static void change(Display *display, Notifier *notifier, Preferences *preferences, Pick pick) {
    Settings *settings = &preferences->settings;
    switch (pick.id) {
    case ROW_MUSIC:
        settings->music_volume = clamp_int(settings->music_volume + pick.step, 0, VOLUME_MAX);
        break;
    case ROW_EFFECTS:
        settings->effects_volume = clamp_int(settings->effects_volume + pick.step, 0, VOLUME_MAX);
        break;
    case ROW_SCALING:
        settings->fitted_scaling = !settings->fitted_scaling;
        break;
    case ROW_SHAKE:
        settings->shake = !settings->shake;
        break;
    case ROW_FLASHES:
        settings->flashes = !settings->flashes;
        break;
    case ROW_RUMBLE:
        settings->rumble = !settings->rumble;
        break;
    default:
        skins_cycle(settings->skins[pick.tag], pick.step);
        preferences_load_skin(preferences, (int)pick.tag, display->art, notifier);
    }
    preferences_save(preferences, notifier);
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    (void)self;
    Display *display = context->display;
    switch (pick.id) {
    case ROW_NAME:
        name_prompt_open(context, (int)pick.tag);
        break;
    case ROW_LANGUAGE:
        language_screen_open(context);
        break;
    case ROW_FULLSCREEN:
        preferences_toggle_fullscreen(context->preferences, context->notifier);
        break;
    case ROW_KEYS:
        keys_screen_open(context);
        break;
    case ROW_KEY_TEST:
        key_test_screen_open(context);
        break;
    case ROW_TEMPLATE:
        save_template(display, &context->page, context->notifier);
        break;
    case ROW_DEBUG:
        display->debug = !display->debug;
        break;
    case ROW_PICTURE:
        context->requests->picture = true;
        break;
    default:
        change(display, context->notifier, context->preferences, pick);
    }
}

/* The two cavemen stand by the title, to show their skins. */
static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    Rect panel = menu_panel(&context->stack->menu);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        ui_caveman(&display->canvas, display->art, seat, ANIMATION_IDLE,
                   SCREEN_CENTER + (seat == 0 ? -104 : 104), panel.y + 31, display->seconds,
                   (PictureStyle){.flip = seat == 1});
    }
}

static const ScreenKind kind = {
    .name = "settings", .describe = describe, .pick = pick, .draw = draw};

void settings_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
