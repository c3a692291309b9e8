#include "shared/base/ip_scope.h"

#include "shared/base/numbers.h"

static const struct {
    uint8_t first, second;
    int bits;
} inner_networks[] = {
    {0, 0, 8},      {10, 0, 8},    {100, 64, 10},  {127, 0, 8},
    {169, 254, 16}, {172, 16, 12}, {192, 168, 16}, {224, 0, 3}, /* multicast, and all above it */
};

bool ip_is_public(Ip ip) {
    if (!ip_is_v4(ip)) {
        return ip.bytes[0] >> 5 == 1; /* 2000::/3 */
    }
    uint32_t top = ip_to_v4(ip) >> 16;
    for (int i = 0; i < COUNT_OF(inner_networks); i++) {
        uint32_t network = (uint32_t)(inner_networks[i].first << 8 | inner_networks[i].second);
        if ((top ^ network) >> (16 - inner_networks[i].bits) == 0) {
            return false;
        }
    }
    return true;
}
