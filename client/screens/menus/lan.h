/* The LAN search, as the Join screen and --list both open it. */
#pragma once

#include "shared/net/search.h"

/* `only_ip` is the one address to ask, or IP_ANY for the whole LAN. NULL on failure. */
Search *lan_search_open(uint32_t only_ip, Error *error);
