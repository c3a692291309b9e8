#include "client/modes/form.h"

#include <stdio.h>

#include "shared/base/format.h"
#include "shared/base/numbers.h"

enum {
    MS_PER_SECOND = 1000
};

void form_run(Form *form, const Level *level, json_t *document, int picked, int step) {
    form->level = level;
    form->document = document;
    form->picked = picked;
    form->step = step;
    form->count = 0;
    form->changed = form->closes = false;
    form->refusal = NULL;
    form->opens = (FormPage){0};
    form->page.list(form);
}

void form_title(Form *form, const char *title) {
    text_compose(form->title, sizeof form->title, title);
}

FormRow *form_row(Form *form) {
    return &form->rows[form->count - 1];
}

/* Returns whether it is the one that was picked. */
static bool add_row(Form *form, FormRowKind kind, const char *label, const char *value) {
    form->count = min_int(form->count + 1, FORM_ROWS_MAX);
    FormRow *row = form_row(form);
    *row = (FormRow){.kind = kind};
    text_compose(row->label, sizeof row->label, label);
    text_compose(row->value, sizeof row->value, value);
    return form->count - 1 == form->picked;
}

static bool note_change(Form *form, bool changed) {
    form->changed |= changed;
    return changed;
}

bool form_button(Form *form, const char *label) {
    return note_change(form, add_row(form, FORM_BUTTON, label, ""));
}

void form_link(Form *form, const char *label, const char *value, FormPage page) {
    add_row(form, FORM_LINK, label, value);
    form_row(form)->link = page;
}

void form_picture(Form *form, const char *label, PictureSlot slot) {
    add_row(form, FORM_PICTURE, label,
            level_picture(form->level, slot) ? tr("Your picture") : tr("Add a picture"));
    form_row(form)->slot = slot;
}

/* About a tenth of the number at most, and round, so that a few clicks go a long way. */
static int32_t step_at(int32_t value, int32_t least) {
    int32_t step = least;
    for (bool by_five = true; step * (by_five ? 50 : 20) <= value; by_five = !by_five) {
        step *= by_five ? 5 : 2;
    }
    return step;
}

static int32_t next_value(int32_t value, int direction, Range range) {
    if (direction > 0) {
        int32_t step = step_at(value, range.step);
        return max_int(value, clamp_int((value / step + 1) * step, range.low, range.high));
    }
    int32_t step = step_at(value - 1, range.step);
    return min_int(value, max_int((value - 1) / step * step, range.low));
}

bool form_number(Form *form, const char *label, int32_t *value, Range range) {
    char digits[32], shown[FORM_TEXT_SIZE];
    if (range.unit == UNIT_SECONDS) {
        snprintf(digits, sizeof digits, "%g", (double)*value / MS_PER_SECOND);
        // Translators: a time in seconds, such as "1.5 s".
        text_format(shown, sizeof shown, tr("%s s"), digits);
    } else {
        snprintf(shown, sizeof shown, "%d%s", *value, range.unit == UNIT_PERCENT ? "%" : "");
    }
    if (!add_row(form, FORM_CHOICE, label, shown)) {
        return false;
    }
    int32_t before = *value;
    *value = next_value(before, form->step, range);
    return note_change(form, *value != before);
}

bool form_choice(Form *form, const char *label, const char *shown, int *index, int count) {
    char number[32];
    snprintf(number, sizeof number, "%d/%d", *index + 1, count);
    if (!add_row(form, FORM_CHOICE, label, shown ? shown : number)) {
        return false;
    }
    *index = (*index + form->step + count) % count;
    return note_change(form, true);
}

const char *form_name(Form *form, const char *label, const char *name) {
    return note_change(form, add_row(form, FORM_TEXT, label, name) && form->typed) ? form->typed
                                                                                   : NULL;
}

void form_field(Form *form, const char *label, json_t *object, const char *key, int32_t value,
                Range range) {
    if (!form_number(form, label, &value, range)) {
        return;
    }
    int32_t unit = range.unit == UNIT_SECONDS ? MS_PER_SECOND : 1;
    json_replace_key(object, key,
                     value % unit ? json_real((double)value / unit) : json_integer(value / unit));
}

void form_switch(Form *form, const char *label, json_t *object, const char *key, bool on) {
    int index = on;
    if (form_choice(form, label, on ? tr("On") : tr("Off"), &index, 2)) {
        json_replace_key(object, key, json_boolean(index));
    }
}

void form_scenery_pictures(Form *form) {
    form_picture(form, tr("Backdrop"), (PictureSlot){NULL, "backdrop"});
    form_picture(form, tr("Ground"), (PictureSlot){NULL, "ground"});
}

json_t *document_find(json_t *object, const char *key) {
    return json_key(json_top(object, ""), key).value;
}

json_t *document_list(json_t *object, const char *key) {
    if (!document_find(object, key)) {
        json_replace_key(object, key, json_array());
    }
    return document_find(object, key);
}

void document_put_int(json_t *object, const char *key, int32_t value) {
    json_replace_key(object, key, json_integer(value));
}

void document_put_text(json_t *object, const char *key, const char *text) {
    json_replace_key(object, key, json_string(text));
}
