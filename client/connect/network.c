#include "client/connect/network.h"

#include "shared/wire/fingerprint.h"

Search *network_search(Network *network, Ip only_ip, Error *error) {
    LevelList built_in = {0};
    Search *search = NULL;
    if (level_list_add_built_in(&built_in, error)) {
        uint64_t fingerprint = protocol_fingerprint(mode_fingerprint(&built_in));
        search = network->search(network, only_ip, fingerprint, error);
    }
    level_list_free(&built_in);
    return search;
}
