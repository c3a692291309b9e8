#include "client/language/catalogue.h"

#include "shared/base/hash.h"
#include "shared/base/memory.h"

enum {
    COUNTS = 200,
    WORD_SIZE = 4,
    KEYS_AT = COUNTS + WORD_SIZE,
};

typedef struct {
    uint32_t key;
    const char *text;
} Entry;

typedef struct {
    Catalogue catalogue;
    uint8_t *bytes;
    size_t count;
    Entry entries[]; /* in order of key */
} Packed;

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static int compare_keys(const void *a, const void *b) {
    uint32_t first = ((const Entry *)a)->key, second = ((const Entry *)b)->key;
    return (first > second) - (first < second);
}

static const char *find(const Catalogue *catalogue, const char *context, const char *english,
                        int count) {
    const Packed *packed = (const Packed *)catalogue;
    if (packed->count == 0) {
        return NULL;
    }
    long long many = llabs(count);
    int form = packed->bytes[many < COUNTS ? many : 100 + many % 100];
    uint64_t hash = hash_text(hash_text(HASH_START, context ? context : ""), english);
    hash = hash_int(hash, form);
    const Entry *found = bsearch(&(Entry){.key = (uint32_t)(hash ^ hash >> 32)}, packed->entries,
                                 packed->count, sizeof(Entry), compare_keys);
    return found ? found->text : NULL;
}

Catalogue *catalogue_open(void *bytes, size_t size) {
    const uint8_t *start = bytes;
    size_t count = size > KEYS_AT && start[size - 1] == 0 ? word_at(start + COUNTS) : 0;
    count = count <= size / WORD_SIZE ? count : 0;
    Packed *packed = memory_alloc(1, sizeof *packed + count * sizeof(Entry));
    packed->catalogue.find = find;
    packed->bytes = bytes;
    for (size_t at = KEYS_AT + count * WORD_SIZE; packed->count < count && at < size;) {
        const char *text = (const char *)start + at;
        uint32_t key = word_at(start + KEYS_AT + packed->count * WORD_SIZE);
        packed->entries[packed->count++] = (Entry){key, text};
        at += strlen(text) + 1;
    }
    qsort(packed->entries, packed->count, sizeof(Entry), compare_keys);
    return &packed->catalogue;
}

void catalogue_close(Catalogue *catalogue) {
    if (catalogue) {
        free(((Packed *)catalogue)->bytes);
        free(catalogue);
    }
}
