#include "client/store/last_choices.h"

#include "client/store/stored_file.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"
#include "shared/rules/look.h"

static void read_option(JsonPlace place, const ModeOption *option, OptionValues *values) {
    Error ignored;
    for (int seat = 0; seat < (option->per_seat ? SEAT_COUNT : 1); seat++) {
        int32_t value = option_get(values, option, seat);
        json_get_int(json_is_array(place.value) ? json_item(place, seat) : place, option->min,
                     option->max, &value, &ignored);
        option_set(values, option, seat, value);
    }
}

LastChoices last_choices_read(JsonPlace place) {
    LastChoices choices = {0};
    Error ignored;
    char name[NAME_SIZE] = "";
    json_get_text(json_key(place, "mode"), name, sizeof name, NAME_SIZE, &ignored);
    choices.mode = mode_find(name) ? mode_index(mode_find(name)) : 0;
    for (int i = 0; i < min_int(mode_count(), LAST_LEVELS_MAX); i++) {
        json_get_text(json_key(json_key(place, "levels"), mode_at(i)->name), choices.levels[i],
                      LEVEL_NAME_SIZE, LEVEL_NAME_SIZE, &ignored);
    }
    for (int i = 0; i < option_count(); i++) {
        read_option(json_key(json_key(place, "options"), option_at(i)->name), option_at(i),
                    &choices.values);
    }
    json_get_bool(json_key(place, "unlisted"), &choices.unlisted, &ignored);
    json_get_bool(json_key(place, "pads_swapped"), &choices.pads_swapped, &ignored);
    return choices;
}

json_t *last_choices_json(const LastChoices *choices) {
    json_t *levels = json_object(), *options = json_object();
    for (int i = 0; i < min_int(mode_count(), LAST_LEVELS_MAX); i++) {
        json_object_set_new(levels, mode_at(i)->name, stored_text(choices->levels[i]));
    }
    for (int i = 0; i < option_count(); i++) {
        const ModeOption *option = option_at(i);
        int first = option_get(&choices->values, option, 0);
        int second = option_get(&choices->values, option, 1);
        if (option != &look_option) {
            json_object_set_new(options, option->name,
                                option->per_seat ? json_pack("[ii]", first, second)
                                                 : json_integer(first));
        }
    }
    return json_pack("{ss so so sb sb}", "mode", mode_at(choices->mode)->name, "levels", levels,
                     "options", options, "unlisted", choices->unlisted, "pads_swapped",
                     choices->pads_swapped);
}
