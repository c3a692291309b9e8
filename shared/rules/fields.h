/* Field tables: the one description of a world, which drives its encoding, range checks, hash
 * and the header of a replay.
 *
 * A world is a struct made of nothing but int32_t, in nested structs and fixed arrays. It has no
 * padding and can be read as a row of words. A new field is a struct member and a table row. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct FieldTable FieldTable;

typedef struct {
    const char *name;
    int offset;               /* in words, from the start of the enclosing struct */
    int count;                /* 1, or the length of an array */
    int32_t min, max;         /* for numbers; the range must include 0 */
    const FieldTable *nested; /* for structs, else NULL */
} Field;

struct FieldTable {
    const Field *fields; /* in the struct's order, with none left out */
    int field_count;
    int word_count;
};

#define FIELD_WORDS(bytes) ((int)((bytes) / sizeof(int32_t)))
#define FIELD_ROW(Type, member, stored_name, Element, low, high, table)                            \
    {                                                                                              \
        .name = (stored_name), .offset = FIELD_WORDS(offsetof(Type, member)),                      \
        .count = (int)(sizeof(struct { __typeof__(((Type *)0)->member) all; }) / sizeof(Element)), \
        .min = (low), .max = (high), .nested = (table)                                             \
    }

/* A number, or an array of numbers. */
#define FIELD(Type, member, low, high) FIELD_ROW(Type, member, #member, int32_t, low, high, NULL)

/* The same for a member that has been renamed: replays know a field by its first name. */
#define FIELD_STORED_AS(Type, member, stored_name, low, high)                                      \
    FIELD_ROW(Type, member, stored_name, int32_t, low, high, NULL)
/* A struct of type `Element`, or an array of them, which `table` describes. */
#define FIELD_STRUCT(Type, member, Element, table)                                                 \
    FIELD_ROW(Type, member, #member, Element, 0, 0, &(table))
#define FIELD_TABLE(Type, rows)                                                                    \
    { (rows), (int)(sizeof(rows) / sizeof((rows)[0])), FIELD_WORDS(sizeof(Type)) }

typedef struct {
    int32_t min, max;
} WordRange;

enum {
    FIELD_PATH_SIZE = 96
};

/* Calls `visit` for each word in order, with a path such as "rocks[3].motion.x". */
typedef void WordVisitor(void *context, int index, const char *path, WordRange range);
void fields_visit(const FieldTable *table, WordVisitor *visit, void *context);

/* Fills `ranges`, which has room for `table->word_count`. */
void fields_ranges(const FieldTable *table, WordRange *ranges);

/* The index of the first word of `world` that is out of its range, or -1. */
int fields_find_out_of_range(const FieldTable *table, const void *world);

/* The same on every compiler and processor. */
uint64_t fields_hash(const FieldTable *table, const void *world);

static inline size_t fields_size(const FieldTable *table) {
    return (size_t)table->word_count * sizeof(int32_t);
}
