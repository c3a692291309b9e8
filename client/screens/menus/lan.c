#include "client/screens/menus/lan.h"

#include "shared/wire/messages.h"

Search *lan_search_open(uint32_t only_ip, Error *error) {
    LevelList levels = {0};
    Search *search = NULL;
    if (level_list_add_built_in(&levels, error)) {
        search = search_open(only_ip, protocol_fingerprint(mode_fingerprint(&levels)), error);
    }
    level_list_free(&levels);
    return search;
}
