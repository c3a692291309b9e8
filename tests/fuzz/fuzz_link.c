/* Any text as an address, and as a Host header. An address that is read must be written back in
 * forms that lead to the same place and are fit to put in a request. */
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "server/web/guard.h"

static bool leads_to(const char *text, const Address *address) {
    Address again;
    Error error;
    return !strpbrk(text, " \r\n#?") && address_parse(text, &again, &error) &&
           strcmp(again.host, address->host) == 0 && again.port == address->port &&
           again.secure == address->secure && strcmp(again.path, address->path) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    Address address;
    Error error;
    if (address_parse(text, &address, &error) &&
        (!leads_to(address_text(&address).text, &address) ||
         !leads_to(address_link(&address).text, &address))) {
        abort();
    }
    Ip ip;
    if (guard_admits(&(Guard){.machine = "den"}, text, NULL, &address) &&
        !ip_parse(address.host, &ip) && strcmp(address.host, "localhost") != 0 &&
        strcmp(address.host, "den") != 0 && strcmp(address.host, "den.local") != 0) {
        abort();
    }
    free(text);
    return 0;
}
