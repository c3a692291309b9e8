/* There are none here: nothing leaves the job that process.c puts a child in. */
#include "shared/platform/orphans.h"

#include <stddef.h>

Orphans *orphans_adopt(void) {
    return NULL;
}

void orphans_end(Orphans *orphans) {
    (void)orphans;
}
