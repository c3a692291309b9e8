#include "client/input/bindings.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

enum {
    PLACE_COUNT = SEAT_COUNT * INPUT_BUTTON_COUNT * KEYS_PER_BUTTON
};

static KeyPlace place_at(int index) {
    return (KeyPlace){.player = index / (INPUT_BUTTON_COUNT * KEYS_PER_BUTTON),
                      .button = index / KEYS_PER_BUTTON % INPUT_BUTTON_COUNT,
                      .slot = index % KEYS_PER_BUTTON};
}

static Key *key_in(Bindings *bindings, KeyPlace place) {
    return &bindings->keys[place.player][place.button][place.slot];
}

static const char *name_in(const Settings *settings, KeyPlace place) {
    return settings->keys[place.player][place.button][place.slot];
}

bool bindings_is_reserved(Key key) {
    switch (key) {
    case KEY_ESCAPE:
    case KEY_RETURN:
    case KEY_KP_ENTER:
    case KEY_TAB:
    case KEY_T:
    case KEY_F3:
    case KEY_F11:
    case KEY_F12:
        return true;
    default:
        return false;
    }
}

bool bindings_read(Bindings *bindings, const Settings *settings, Error *warning) {
    const Settings defaults = settings_default();
    bool sound = true;
    for (int i = 0; i < PLACE_COUNT; i++) {
        KeyPlace place = place_at(i);
        const char *name = name_in(settings, place);
        Key key = key_find(name);
        if (name[0] && (key == KEY_NONE || bindings_is_reserved(key))) {
            sound =
                error_set(warning, "Player %d cannot use the key \"%s\"; choose one in Settings",
                          place.player + 1, name);
            key = key_find(name_in(&defaults, place));
        }
        *key_in(bindings, place) = key;
    }
    return sound;
}

static void put(Bindings *bindings, Settings *settings, KeyPlace place, Key key) {
    *key_in(bindings, place) = key;
    snprintf(settings->keys[place.player][place.button][place.slot], KEY_NAME_SIZE, "%s",
             key_name(key));
}

KeyPlace bindings_assign(Bindings *bindings, Settings *settings, KeyPlace place, Key key) {
    Key displaced = *key_in(bindings, place);
    KeyPlace former = place;
    for (int i = 0; i < PLACE_COUNT && key != KEY_NONE; i++) {
        if (*key_in(bindings, place_at(i)) == key) {
            former = place_at(i);
            put(bindings, settings, former, displaced);
        }
    }
    put(bindings, settings, place, key);
    return former;
}

Input bindings_buttons(const Bindings *bindings, int player, Key key) {
    Input buttons = 0;
    for (int button = 0; button < INPUT_BUTTON_COUNT && key != KEY_NONE; button++) {
        for (int slot = 0; slot < KEYS_PER_BUTTON; slot++) {
            if (bindings->keys[player][button][slot] == key) {
                buttons |= (Input)(1 << button);
            }
        }
    }
    return buttons;
}

static const char *translate_key(const char *name) {
    // Translators: keys, as they are marked on a keyboard. Only 5 letters may be shown.
    static const char *const worded[] = {
        TRANSLATABLE_IN("key", "Space"),     TRANSLATABLE_IN("key", "Return"),
        TRANSLATABLE_IN("key", "Backspace"), TRANSLATABLE_IN("key", "Tab"),
        TRANSLATABLE_IN("key", "CapsLock"),  TRANSLATABLE_IN("key", "Insert"),
        TRANSLATABLE_IN("key", "Delete"),    TRANSLATABLE_IN("key", "Home"),
        TRANSLATABLE_IN("key", "End"),       TRANSLATABLE_IN("key", "PgUp"),
        TRANSLATABLE_IN("key", "PgDown"),    TRANSLATABLE_IN("key", "LShift"),
        TRANSLATABLE_IN("key", "RShift"),    TRANSLATABLE_IN("key", "LCtrl"),
        TRANSLATABLE_IN("key", "RCtrl")};
    for (int i = 0; i < COUNT_OF(worded); i++) {
        if (strcmp(name, worded[i]) == 0) {
            return trc("key", worded[i]);
        }
    }
    return name;
}

KeyLabel key_label(const InputHost *host, Key key) {
    static const struct {
        const char *full, *brief;
    } prefixes[] = {{"Keypad ", "Num"}, {"Left ", "L"}, {"Right ", "R"}, {"Page", "Pg"}};
    static const char *const arrows[] = {"\u2192", "\u2190", "\u2193", "\u2191"};
    const char *name = "";
    if (key >= KEY_RIGHT && key <= KEY_UP) {
        name = arrows[key - KEY_RIGHT];
    } else if (host->key_cap) {
        name = host->key_cap(host->context, key);
    }
    if (!name[0]) {
        name = key_name(key); /* a dead key has no letter */
    }
    KeyLabel label;
    snprintf(label.text, sizeof label.text, "%s", name[0] ? name : "-");
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        size_t length = strlen(prefixes[i].full);
        if (strncmp(name, prefixes[i].full, length) == 0) {
            snprintf(label.text, sizeof label.text, "%s%s", prefixes[i].brief, name + length);
        }
    }
    KeyLabel translated;
    text_format(translated.text, sizeof translated.text, "%s", translate_key(label.text));
    return translated;
}
