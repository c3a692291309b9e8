#include "shared/rules/option.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/format.h"
#include "shared/base/numbers.h"
#include "shared/base/options.h"
#include "shared/base/text.h"
#include "shared/rules/mode.h"

typedef struct {
    const ModeOption *items[OPTIONS_MAX];
    int count;
} OptionList;

static int find(const OptionList *list, const ModeOption *option) {
    int index = 0;
    while (index < list->count && list->items[index] != option) {
        index++;
    }
    return index;
}

/* The lists are a few rows long, and are never walked in an ordinary tick. */
static OptionList list_all(void) {
    OptionList list = {0};
    for (int i = 0; i < mode_count(); i++) {
        for (const ModeOption *const *option = mode_at(i)->options; *option; option++) {
            if (find(&list, *option) == list.count && list.count < OPTIONS_MAX) {
                list.items[list.count++] = *option;
            }
        }
    }
    return list;
}

int option_count(void) {
    return list_all().count;
}

const ModeOption *option_at(int index) {
    return list_all().items[index];
}

int option_index(const ModeOption *option) {
    OptionList list = list_all();
    return find(&list, option);
}

bool option_parse(const ModeOption *option, const char *typed, int *value, Error *error) {
    if (!option->value_names) {
        return options_int(typed, option->min, option->max, value, error);
    }
    char names[128] = "";
    for (int i = 0; i <= option->max - option->min; i++) {
        if (text_matches(typed, option->value_names[i])) {
            *value = option->min + i;
            return true;
        }
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "", option->value_names[i]);
    }
    return error_set(error, "expected one of %s, not \"%s\"", names, typed);
}

static int usual_for(const ModeOption *option, int seat) {
    return option->usual + (option->staggered ? seat : 0);
}

int option_get(const OptionValues *values, const ModeOption *option, int seat) {
    seat = max_int(seat, 0);
    return usual_for(option, seat) + values->offsets[option_index(option)][seat];
}

void option_set(OptionValues *values, const ModeOption *option, int seat, int value) {
    int *offsets = values->offsets[option_index(option)];
    for (int i = 0; i < SEAT_COUNT; i++) {
        if (i == seat || seat == NO_SEAT || !option->per_seat) {
            offsets[i] = clamp_int(value, option->min, option->max) - usual_for(option, i);
        }
    }
}

OptionWords option_words(const char *value, const char *summary) {
    OptionWords words;
    text_format(words.value, sizeof words.value, "%s", value);
    text_format(words.summary, sizeof words.summary, "%s", summary);
    return words;
}
