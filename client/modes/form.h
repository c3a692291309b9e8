/* A page of one of the editor's tables. One function both lists its rows and obeys them: it is run
 * to show the page, and run again with the row that was picked, whose call then returns true.
 *
 *     if (form_button(form, tr("Add a wave"))) {
 *         json_array_append_new(document_list(form->document, "waves"), ...);
 *     }
 */
#pragma once

#include "shared/base/language.h"
#include "shared/base/text.h"
#include "shared/rules/level_pictures.h"

enum {
    FORM_ROWS_MAX = 104,
    FORM_TEXT_SIZE = 128,
    NO_ROW = -1,
};

typedef struct Form Form;

typedef struct {
    void (*list)(Form *form);
    int item, part; /* such as which tower, and which of its levels */
} FormPage;

typedef enum {
    FORM_BUTTON,
    FORM_CHOICE,
    FORM_LINK,
    FORM_TEXT,
    FORM_PICTURE,
} FormRowKind;

typedef struct {
    FormRowKind kind;
    char label[FORM_TEXT_SIZE], value[FORM_TEXT_SIZE];
    bool indented;
    FormPage link;
    PictureSlot slot; /* its name may lie in the level */
} FormRow;

/* What the page is about, to be drawn above its rows. */
typedef struct {
    const char *sprite; /* or NULL */
    uint32_t dye;
    int picture; /* if the level has the one of this number, that is shown instead */
} FormPortrait;

struct Form {
    /* Given. */
    FormPage page;
    const Level *level;
    json_t *document;  /* a copy of that level's, which is thrown away unless `changed` is set */
    int picked, step;  /* a row or NO_ROW, and -1 or 1 */
    const char *typed; /* for a picked row of text */

    /* Listed. */
    char title[FORM_TEXT_SIZE];
    FormPortrait portrait;
    FormRow rows[FORM_ROWS_MAX];
    int count;

    /* What came of the pick. */
    bool changed;
    const char *refusal; /* in English: why the reader may not accept the change */
    bool closes;         /* what the page was about has gone */
    FormPage opens;      /* once the change is made, if it has a `list` */
};

typedef enum {
    UNIT_PLAIN,
    UNIT_PERCENT,
    UNIT_SECONDS, /* the numbers are milliseconds */
} Unit;

typedef struct {
    int32_t low, high;
    int32_t step; /* the least: large numbers go in larger steps */
    Unit unit;
} Range;

/* Lists `page` afresh. */
void form_run(Form *form, const Level *level, json_t *document, int picked, int step);

void form_title(Form *form, const char *title);

/* The row that was added last. */
FormRow *form_row(Form *form);

bool form_button(Form *form, const char *label);
void form_link(Form *form, const char *label, const char *value, FormPage page);
void form_picture(Form *form, const char *label, PictureSlot slot);

/* These leave the new value in place of the old. */
bool form_number(Form *form, const char *label, int32_t *value, Range range);
/* With `shown` NULL, the row shows the choice's number. */
bool form_choice(Form *form, const char *label, const char *shown, int *index, int count);

/* Returns the new name, or NULL. */
const char *form_name(Form *form, const char *label, const char *name);

/* These write a key of `object` themselves. */
void form_field(Form *form, const char *label, json_t *object, const char *key, int32_t value,
                Range range);
void form_switch(Form *form, const char *label, json_t *object, const char *key, bool on);

/* The rows for a level's backdrop and ground. */
void form_scenery_pictures(Form *form);

/* A key's value, in whatever letter case the key is written; NULL if there is none. */
json_t *document_find(json_t *object, const char *key);

/* The same for a list, which is made if it is missing. */
json_t *document_list(json_t *object, const char *key);

void document_put_int(json_t *object, const char *key, int32_t value);
void document_put_text(json_t *object, const char *key, const char *text);
