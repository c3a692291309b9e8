#include "shared/net/search.h"

#include <stdio.h>

Address search_game_address(const FoundGame *game) {
    Address address = address_of_endpoint(game->endpoint);
    snprintf(address.fragment.key, sizeof address.fragment.key, "%s", game->info.key);
    return address;
}

json_t *search_game_json(const FoundGame *game) {
    const ServerInfo *info = &game->info;
    return json_pack("{ss ss si ss si si si sb sb ss ss?}", "name", info->name, "address",
                     ip_text(game->endpoint.ip).text, "port", game->endpoint.port, "mode",
                     info->mode, "players", info->players, "free_seats", info->free_seats,
                     "ping_ms", game->ping_ms, "locked", info->locked, "compatible",
                     game->compatible, "version", info->version, "key",
                     info->key[0] ? info->key : NULL);
}
