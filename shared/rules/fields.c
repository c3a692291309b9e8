#include "shared/rules/fields.h"

#include <stdio.h>

#include "shared/base/hash.h"

/* The walks below recurse, only as deep as the structs of a world nest. */
/* NOLINTBEGIN(misc-no-recursion) */

static void visit_table(const FieldTable *table, int base, const char *prefix, WordVisitor *visit,
                        void *context) {
    for (int f = 0; f < table->field_count; f++) {
        const Field *field = &table->fields[f];
        for (int i = 0; i < field->count; i++) {
            char subscript[16] = "";
            if (field->count > 1) {
                snprintf(subscript, sizeof subscript, "[%d]", i);
            }
            char path[FIELD_PATH_SIZE];
            snprintf(path, sizeof path, "%.50s%.24s%s%s", prefix, field->name, subscript,
                     field->nested ? "." : "");
            if (field->nested) {
                int start = base + field->offset + i * field->nested->word_count;
                visit_table(field->nested, start, path, visit, context);
            } else {
                visit(context, base + field->offset + i, path, (WordRange){field->min, field->max});
            }
        }
    }
}

void fields_visit(const FieldTable *table, WordVisitor *visit, void *context) {
    visit_table(table, 0, "", visit, context);
}

void fields_ranges(const FieldTable *table, WordRange *ranges) {
    for (int f = 0; f < table->field_count; f++) {
        const Field *field = &table->fields[f];
        for (int i = 0; i < field->count; i++) {
            if (field->nested) {
                fields_ranges(field->nested,
                              &ranges[field->offset + i * field->nested->word_count]);
            } else {
                ranges[field->offset + i] = (WordRange){field->min, field->max};
            }
        }
    }
}

int fields_find_out_of_range(const FieldTable *table, const void *world) {
    const int32_t *words = world;
    for (int f = 0; f < table->field_count; f++) {
        const Field *field = &table->fields[f];
        for (int i = 0; i < field->count; i++) {
            int at = field->offset + i * (field->nested ? field->nested->word_count : 1);
            if (field->nested) {
                int inner = fields_find_out_of_range(field->nested, &words[at]);
                if (inner >= 0) {
                    return at + inner;
                }
            } else if (words[at] < field->min || words[at] > field->max) {
                return at;
            }
        }
    }
    return -1;
}

/* NOLINTEND(misc-no-recursion) */

uint64_t fields_hash(const FieldTable *table, const void *world) {
    const int32_t *words = world;
    uint64_t hash = HASH_START;
    for (int i = 0; i < table->word_count; i++) {
        hash = hash_int(hash, words[i]);
    }
    return hash;
}
