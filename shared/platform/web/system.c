/* A page gets no signals and opens no sockets, so it needs only this much of system.h. */
#include "shared/platform/system.h"

#include <stdio.h>

#include "shared/platform/web/script.h"

FROM_SCRIPT("system", "random") void script_random(void *bytes, size_t size);

void platform_random(void *bytes, size_t size) {
    script_random(bytes, size);
}

void platform_host_name(char *name, size_t size) {
    snprintf(name, size, "Cave");
}
