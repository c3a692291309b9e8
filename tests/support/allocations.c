#include "tests/support/allocations.h"

#include <stdatomic.h>
#include <stddef.h>

#ifdef CAVEMAN_COUNT_ALLOCATIONS

static atomic_long count;

/* The linker's --wrap sends calls of NAME to __wrap_NAME, and those of __real_NAME to NAME. */
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        count++;                                                                                   \
        return __real_##name arguments;                                                            \
    }

COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t items, size_t size), (items, size))
COUNTED(realloc, (void *block, size_t size), (block, size))
COUNTED(strdup, (const char *text), (text))

long allocations_so_far(void) {
    return count;
}

#else

long allocations_so_far(void) {
    return -1;
}

#endif
