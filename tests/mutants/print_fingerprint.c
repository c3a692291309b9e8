#include <inttypes.h>
#include <stdio.h>

#include "shared/wire/fingerprint.h"

int main(void) {
    printf("%016" PRIx64 "\n", protocol_fingerprint(0));
    return 0;
}
