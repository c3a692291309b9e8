/* Counts the allocations that the project's own code makes. Those inside libraries are not seen. */
#pragma once

/* Calls to malloc, calloc, realloc and strdup so far, from any thread. Compare it before and after.
 * It is -1 where the linker cannot redirect them, as on macOS. */
long allocations_so_far(void);
