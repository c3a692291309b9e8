#include "shared/base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static void *or_exit(void *block) {
    if (!block) {
        fputs("caveman: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_alloc(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size) {
    size_t total = 0;
    bool overflows = __builtin_mul_overflow(count, size, &total);
    return or_exit(overflows ? NULL : realloc(block, total ? total : 1));
}

char *memory_copy_text(const char *text) {
    size_t size = text ? strlen(text) + 1 : 0;
    return text ? memcpy(memory_alloc(size, 1), text, size) : NULL;
}
