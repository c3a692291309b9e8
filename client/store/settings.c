#include "client/store/settings.h"

#include <string.h>

#include "client/store/stored_file.h"
#include "shared/base/numbers.h"
#include "shared/rules/brain.h"
#include "shared/rules/look.h"

static const char *const BUTTON_NAMES[INPUT_BUTTON_COUNT] = {"left", "right", "up", "down",
                                                             "a",    "b",     "c"};
static const char *const SCALING_NAMES[] = {"whole", "fitted"};

/* What each player's settings are called in the file. */
static const struct {
    const char *name, *skin, *keys, *look;
} PLAYER_KEYS[SEAT_COUNT] = {{"name", "skin", "keys", "character"},
                             {"second_name", "second_skin", "second_keys", "second_character"}};

Settings settings_default(void) {
    return (Settings){
        .names = {"Ugg", "Oona"},
        .music_volume = 8,
        .effects_volume = VOLUME_MAX,
        .matched_step = SKILL_EASY,
        .looks = {NO_LOOK, NO_LOOK},
        .fitted_scaling = true,
        .shake = true,
        .flashes = true,
        .rumble = true,
        .keys = {{{"A"}, {"D"}, {"W"}, {"S"}, {"F", "J"}, {"G", "K"}, {"H", "L"}},
                 {{"Left"},
                  {"Right"},
                  {"Up"},
                  {"Down"},
                  {",", "Keypad 1"},
                  {".", "Keypad 2"},
                  {"/", "Keypad 3"}}},
    };
}

/* A list of up to two keys, or one key on its own. */
static bool read_binding(JsonPlace place, char keys[KEYS_PER_BUTTON][KEY_NAME_SIZE], Error *error) {
    char found[KEYS_PER_BUTTON][KEY_NAME_SIZE] = {""};
    bool is_list = json_is_array(place.value);
    int count = 1;
    bool good = !is_list || json_get_count(place, 0, KEYS_PER_BUTTON, &count, error);
    for (int i = 0; good && i < count; i++) {
        good = json_get_text(is_list ? json_item(place, i) : place, found[i], KEY_NAME_SIZE,
                             KEY_NAME_SIZE, error);
    }
    if (good && place.value) {
        memcpy(keys, found, sizeof found);
    }
    return good;
}

static bool read_look(JsonPlace place, int *look, Error *error) {
    const char *names[LOOK_COUNT];
    for (int i = 0; i < LOOK_COUNT; i++) {
        names[i] = look_name(i);
    }
    return json_get_choice(place, names, LOOK_COUNT, look, error);
}

/* A value that cannot be read costs only itself: it is reported, and its default stands. */
typedef struct {
    Warnings warnings;
    Error error; /* for each getter in turn */
} Reading;

static void note(Reading *reading, bool good) {
    if (!good) {
        warnings_add(&reading->warnings, &reading->error);
    }
}

static void read_party(JsonPlace list, Settings *settings, Reading *reading) {
    int count = 0;
    note(reading, json_get_count(list, 0, PARTY_MAX, &count, &reading->error));
    count = min_int((int)json_array_size(list.value), PARTY_MAX);
    for (int i = 0; i < count; i++) {
        char *name = settings->party[settings->party_count];
        note(reading,
             json_get_text(json_item(list, i), name, NAME_SIZE, NAME_MAX_LETTERS, &reading->error));
        settings->party_count += name[0] != '\0';
    }
}

static void read_player(JsonPlace top, int player, Settings *settings, Reading *reading) {
    Error *error = &reading->error;
    char name[NAME_SIZE] = "";
    JsonPlace keys = json_key(top, PLAYER_KEYS[player].keys);
    note(reading, json_get_text(json_key(top, PLAYER_KEYS[player].name), name, NAME_SIZE,
                                NAME_MAX_LETTERS, error));
    if (name[0]) {
        memcpy(settings->names[player], name, NAME_SIZE);
    }
    note(reading, json_get_text(json_key(top, PLAYER_KEYS[player].skin), settings->skins[player],
                                SKIN_NAME_SIZE, SKIN_NAME_SIZE, error));
    note(reading,
         read_look(json_key(top, PLAYER_KEYS[player].look), &settings->looks[player], error));
    note(reading, json_check_object(keys, NULL, error));
    for (int i = 0; i < INPUT_BUTTON_COUNT; i++) {
        note(reading,
             read_binding(json_key(keys, BUTTON_NAMES[i]), settings->keys[player][i], error));
    }
}

static void read_window(JsonPlace place, WindowPlace *window, Reading *reading) {
    enum {
        SIDE_MAX = 10000 /* SDL would refuse a far larger one, and the game could not start */
    };
    Error *error = &reading->error;
    note(reading, json_check_object(place, NULL, error));
    note(reading, json_get_int(json_key(place, "x"), INT16_MIN, INT16_MAX, &window->x, error));
    note(reading, json_get_int(json_key(place, "y"), INT16_MIN, INT16_MAX, &window->y, error));
    note(reading, json_get_int(json_key(place, "width"), 0, SIDE_MAX, &window->width, error));
    note(reading, json_get_int(json_key(place, "height"), 0, SIDE_MAX, &window->height, error));
    note(reading, json_get_bool(json_key(place, "maximized"), &window->maximized, error));
    window->positioned = json_key(place, "x").value && json_key(place, "y").value;
}

static void read_settings(JsonPlace top, Settings *settings, Reading *reading) {
    Error *error = &reading->error;
    for (int player = 0; player < SEAT_COUNT; player++) {
        read_player(top, player, settings, reading);
    }
    note(reading, json_get_text(json_key(top, "language"), settings->language,
                                LANGUAGE_SETTING_SIZE, LANGUAGE_SETTING_SIZE, error));
    note(reading, json_get_int(json_key(top, "music_volume"), 0, VOLUME_MAX,
                               &settings->music_volume, error));
    note(reading, json_get_int(json_key(top, "effects_volume"), 0, VOLUME_MAX,
                               &settings->effects_volume, error));
    int scaling = settings->fitted_scaling;
    note(reading, json_get_choice(json_key(top, "scaling"), SCALING_NAMES, COUNT_OF(SCALING_NAMES),
                                  &scaling, error));
    settings->fitted_scaling = scaling;
    note(reading, json_get_bool(json_key(top, "fullscreen"), &settings->fullscreen, error));
    note(reading, json_get_bool(json_key(top, "shake"), &settings->shake, error));
    note(reading, json_get_bool(json_key(top, "flashes"), &settings->flashes, error));
    note(reading, json_get_bool(json_key(top, "rumble"), &settings->rumble, error));
    note(reading, json_get_int(json_key(top, "bot_step"), BOT_MATCHES_ME, SKILL_HIGHEST,
                               &settings->bot_step, error));
    note(reading, json_get_int(json_key(top, "matched_step"), SKILL_LOWEST, SKILL_HIGHEST,
                               &settings->matched_step, error));
    read_party(json_key(top, "party"), settings, reading);
    read_window(json_key(top, "window"), &settings->window, reading);
    settings->last = last_choices_read(json_key(top, "last_choices"));
    note(reading, json_get_text(json_key(top, "last_address"), settings->last_address,
                                LAST_ADDRESS_SIZE, LAST_ADDRESS_SIZE, error));
}

static json_t *keys_json(const Settings *settings, int player) {
    json_t *bindings = json_object();
    for (int i = 0; i < INPUT_BUTTON_COUNT; i++) {
        json_t *keys = json_pack("[oo]", stored_text(settings->keys[player][i][0]),
                                 stored_text(settings->keys[player][i][1]));
        json_object_set_new(bindings, BUTTON_NAMES[i], keys);
    }
    return bindings;
}

static json_t *window_json(WindowPlace window) {
    return json_pack("{so so si si sb}", "x",
                     window.positioned ? json_integer(window.x) : json_null(), "y",
                     window.positioned ? json_integer(window.y) : json_null(), "width",
                     window.width, "height", window.height, "maximized", window.maximized);
}

static json_t *volume_json(int volume) {
    return json_integer(clamp_int(volume, 0, VOLUME_MAX));
}

/* Has every key that this version knows. */
static json_t *settings_json(const Settings *settings) {
    json_t *object = json_object();
    for (int player = 0; player < SEAT_COUNT; player++) {
        json_object_set_new(object, PLAYER_KEYS[player].name, stored_text(settings->names[player]));
        json_object_set_new(object, PLAYER_KEYS[player].skin, stored_text(settings->skins[player]));
        int look = settings->looks[player];
        json_object_set_new(object, PLAYER_KEYS[player].look,
                            look == NO_LOOK ? json_null() : json_string(look_name(look)));
    }
    json_object_set_new(object, "language", stored_text(settings->language));
    json_object_set_new(object, "music_volume", volume_json(settings->music_volume));
    json_object_set_new(object, "effects_volume", volume_json(settings->effects_volume));
    json_object_set_new(object, "scaling", json_string(SCALING_NAMES[settings->fitted_scaling]));
    json_object_set_new(object, "fullscreen", json_boolean(settings->fullscreen));
    json_object_set_new(object, "shake", json_boolean(settings->shake));
    json_object_set_new(object, "flashes", json_boolean(settings->flashes));
    json_object_set_new(object, "rumble", json_boolean(settings->rumble));
    json_object_set_new(object, "last_address", stored_text(settings->last_address));
    json_object_set_new(object, "bot_step", json_integer(settings->bot_step));
    json_object_set_new(object, "matched_step", json_integer(settings->matched_step));
    json_t *party = json_array();
    for (int i = 0; i < settings->party_count; i++) {
        json_array_append_new(party, stored_text(settings->party[i]));
    }
    json_object_set_new(object, "party", party);
    json_object_set_new(object, "window", window_json(settings->window));
    json_object_set_new(object, "last_choices", last_choices_json(&settings->last));
    for (int player = 0; player < SEAT_COUNT; player++) {
        json_object_set_new(object, PLAYER_KEYS[player].keys, keys_json(settings, player));
    }
    return object;
}

static const StoredKind SETTINGS_FILE = {
    .name = "settings.json", .locate = files_config_path, .format = 1};

bool settings_load(Settings *settings, Error *warning) {
    *settings = settings_default();
    StoredFile file;
    bool opened = stored_file_open(&file, &SETTINGS_FILE, false, warning);
    Reading reading = {0};
    JsonPlace top = json_top(file.document, SETTINGS_FILE.name);
    top.warnings = &reading.warnings;
    read_settings(top, settings, &reading);
    json_t *known = settings_json(settings);
    json_warn_of_misspelt_keys(top, known);
    json_decref(known);
    bool doubted = warnings_join(&reading.warnings, warning);
    warnings_free(&reading.warnings);
    stored_file_close(&file);
    return opened && !doubted;
}

bool settings_save_changes(const Settings *settings, Settings *saved, Error *error) {
    StoredFile file;
    bool good = stored_file_open(&file, &SETTINGS_FILE, true, error);
    if (file.writable) {
        json_t *before = saved ? settings_json(saved) : NULL;
        json_t *after = settings_json(settings);
        json_apply_changes(file.document, before, after);
        json_decref(before);
        json_decref(after);
        if (!stored_file_save(&file, error)) {
            good = false;
        } else if (saved) {
            *saved = *settings;
        }
    }
    stored_file_close(&file);
    return good;
}
