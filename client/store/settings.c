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
    if (!place.value) {
        return true;
    }
    memset(keys, 0, KEYS_PER_BUTTON * sizeof *keys);
    if (!json_is_array(place.value)) {
        return json_get_text(place, keys[0], KEY_NAME_SIZE, KEY_NAME_SIZE, error);
    }
    int count = 0;
    bool good = json_get_count(place, 0, KEYS_PER_BUTTON, &count, error);
    for (int i = 0; good && i < count; i++) {
        good = json_get_text(json_item(place, i), keys[i], KEY_NAME_SIZE, KEY_NAME_SIZE, error);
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

static bool read_party(JsonPlace list, Settings *settings, Error *error) {
    int count = 0;
    bool good = json_get_count(list, 0, PARTY_MAX, &count, error);
    for (int i = 0; good && i < count; i++) {
        char *name = settings->party[settings->party_count];
        good = json_get_text(json_item(list, i), name, NAME_SIZE, NAME_MAX_LETTERS, error);
        settings->party_count += name[0] != '\0';
    }
    return good;
}

static bool read_player(JsonPlace top, int player, Settings *settings, Error *error) {
    char name[NAME_SIZE] = "";
    JsonPlace keys = json_key(top, PLAYER_KEYS[player].keys);
    bool good =
        json_get_text(json_key(top, PLAYER_KEYS[player].name), name, NAME_SIZE, NAME_MAX_LETTERS,
                      error) &&
        json_get_text(json_key(top, PLAYER_KEYS[player].skin), settings->skins[player],
                      SKIN_NAME_SIZE, SKIN_NAME_SIZE, error) &&
        read_look(json_key(top, PLAYER_KEYS[player].look), &settings->looks[player], error) &&
        json_check_object(keys, NULL, error);
    if (name[0]) {
        memcpy(settings->names[player], name, NAME_SIZE);
    }
    for (int i = 0; good && i < INPUT_BUTTON_COUNT; i++) {
        good = read_binding(json_key(keys, BUTTON_NAMES[i]), settings->keys[player][i], error);
    }
    return good;
}

static bool read_settings(JsonPlace top, Settings *settings, Error *error) {
    *settings = settings_default();
    int scaling = settings->fitted_scaling;
    bool good = read_player(top, 0, settings, error) && read_player(top, 1, settings, error) &&
                json_get_int(json_key(top, "music_volume"), 0, VOLUME_MAX, &settings->music_volume,
                             error) &&
                json_get_int(json_key(top, "effects_volume"), 0, VOLUME_MAX,
                             &settings->effects_volume, error) &&
                json_get_choice(json_key(top, "scaling"), SCALING_NAMES, COUNT_OF(SCALING_NAMES),
                                &scaling, error) &&
                json_get_bool(json_key(top, "fullscreen"), &settings->fullscreen, error) &&
                json_get_bool(json_key(top, "shake"), &settings->shake, error) &&
                json_get_bool(json_key(top, "flashes"), &settings->flashes, error) &&
                json_get_bool(json_key(top, "rumble"), &settings->rumble, error) &&
                json_get_int(json_key(top, "bot_step"), BOT_MATCHES_ME, SKILL_HIGHEST,
                             &settings->bot_step, error) &&
                json_get_int(json_key(top, "matched_step"), SKILL_LOWEST, SKILL_HIGHEST,
                             &settings->matched_step, error) &&
                read_party(json_key(top, "party"), settings, error) &&
                json_get_text(json_key(top, "last_address"), settings->last_address,
                              LAST_ADDRESS_SIZE, LAST_ADDRESS_SIZE, error);
    settings->fitted_scaling = scaling;
    return good;
}

static void write_keys(JsonPlace top, int player, const Settings *settings) {
    json_t *old = json_key(top, PLAYER_KEYS[player].keys).value;
    json_t *bindings = old ? json_copy(old) : json_object();
    for (int i = 0; i < INPUT_BUTTON_COUNT; i++) {
        json_t *keys = json_pack("[oo]", stored_text(settings->keys[player][i][0]),
                                 stored_text(settings->keys[player][i][1]));
        json_replace_key(bindings, BUTTON_NAMES[i], keys);
    }
    json_replace_key(top.value, PLAYER_KEYS[player].keys, bindings);
}

static json_t *volume_json(int volume) {
    return json_integer(clamp_int(volume, 0, VOLUME_MAX));
}

static void write_settings(JsonPlace top, const Settings *settings) {
    json_t *object = top.value;
    for (int player = 0; player < SEAT_COUNT; player++) {
        json_replace_key(object, PLAYER_KEYS[player].name, stored_text(settings->names[player]));
        json_replace_key(object, PLAYER_KEYS[player].skin, stored_text(settings->skins[player]));
        int look = settings->looks[player];
        json_replace_key(object, PLAYER_KEYS[player].look,
                         look == NO_LOOK ? json_null() : json_string(look_name(look)));
    }
    json_replace_key(object, "music_volume", volume_json(settings->music_volume));
    json_replace_key(object, "effects_volume", volume_json(settings->effects_volume));
    json_replace_key(object, "scaling", json_string(SCALING_NAMES[settings->fitted_scaling]));
    json_replace_key(object, "fullscreen", json_boolean(settings->fullscreen));
    json_replace_key(object, "shake", json_boolean(settings->shake));
    json_replace_key(object, "flashes", json_boolean(settings->flashes));
    json_replace_key(object, "rumble", json_boolean(settings->rumble));
    json_replace_key(object, "last_address", stored_text(settings->last_address));
    json_replace_key(object, "bot_step", json_integer(settings->bot_step));
    json_replace_key(object, "matched_step", json_integer(settings->matched_step));
    json_t *party = json_array();
    for (int i = 0; i < settings->party_count; i++) {
        json_array_append_new(party, stored_text(settings->party[i]));
    }
    json_replace_key(object, "party", party);
    for (int player = 0; player < SEAT_COUNT; player++) {
        write_keys(top, player, settings);
    }
}

static bool check_settings(JsonPlace top, Error *error) {
    Settings unused;
    return read_settings(top, &unused, error);
}

static const StoredKind SETTINGS_FILE = {"settings.json", files_config_path, 1, check_settings};

bool settings_load(Settings *settings, Error *warning) {
    StoredFile file;
    bool opened = stored_file_open(&file, &SETTINGS_FILE, false, warning);
    read_settings(stored_file_top(&file), settings, warning);
    stored_file_close(&file);
    return opened;
}

bool settings_save(const Settings *settings, Error *error) {
    StoredFile file;
    bool good = stored_file_open(&file, &SETTINGS_FILE, true, error);
    if (file.writable) {
        write_settings(stored_file_top(&file), settings);
        good = stored_file_save(&file, error) && good;
    }
    stored_file_close(&file);
    return good;
}
