/* Allocation that cannot fail: out of memory, the program says so and exits. Release with free. */
#pragma once

#include <stdlib.h>

/* Zeroed, and never NULL, even for a count of 0. */
void *memory_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/* As realloc. What is added is not zeroed. */
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));

/* NULL for NULL. */
char *memory_copy_text(const char *text);
