#include "shared/net/forwarding.h"

#include <stdio.h>

#include "shared/base/format.h"
#include "shared/base/language.h"

static ForwardingText public_link(Endpoint outside, const char *key, const char *secret) {
    Address address = address_of_endpoint(outside);
    snprintf(address.fragment.key, sizeof address.fragment.key, "%s", key);
    snprintf(address.fragment.pass, sizeof address.fragment.pass, "%s", secret);
    ForwardingText link;
    snprintf(link.text, sizeof link.text, "%s", address_invitation(&address).text);
    return link;
}

ForwardingText forwarding_text(Forwarding forwarding, const Address *own, const char *secret) {
    ForwardingText advice = {""};
    switch (forwarding.state) {
    case FORWARDING_OPEN:
        return public_link(forwarding.outside, own->fragment.key, secret);
    case FORWARDING_NO_ROUTER:
        text_format(
            advice.text, sizeof advice.text,
            tr("No router answered. Turn on UPnP or NAT-PMP in its settings, or forward TCP "
               "and UDP port %d to this computer there."),
            own->port);
        break;
    case FORWARDING_REFUSED:
        text_format(advice.text, sizeof advice.text,
                    tr("The router refused to forward the port. Allow that in its settings, or "
                       "forward TCP and UDP port %d to this computer there."),
                    own->port);
        break;
    case FORWARDING_BEHIND_ANOTHER:
        text_format(
            advice.text, sizeof advice.text,
            tr("The router is offline or behind another router, so the internet cannot reach it. "
               "Let your friend host, share a VPN, or ask your provider for a public address."));
        break;
    case FORWARDING_BOUND_ELSEWHERE:
        text_format(advice.text, sizeof advice.text,
                    tr("The game listens on an address that the router cannot reach. "
                       "Start it without --bind."));
        break;
    case FORWARDING_OFF:
    case FORWARDING_ASKING:
        break;
    }
    return advice;
}
