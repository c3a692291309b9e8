#include "shared/rules/option.h"

#include "shared/base/numbers.h"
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

int option_get(const OptionValues *values, const ModeOption *option, int seat) {
    return option->usual + values->offsets[option_index(option)][max_int(seat, 0)];
}

void option_set(OptionValues *values, const ModeOption *option, int seat, int value) {
    int *offsets = values->offsets[option_index(option)];
    for (int i = 0; i < SEAT_COUNT; i++) {
        if (i == seat || seat == NO_SEAT || !option->per_seat) {
            offsets[i] = clamp_int(value, option->min, option->max) - option->usual;
        }
    }
}
