/* How far an address can be reached from. */
#pragma once

#include "shared/base/ip.h"

/* Whether it could be one machine on the internet. Those of this machine, of a home, of a VPN or of
 * a provider's own network are not. */
bool ip_is_public(Ip ip);
