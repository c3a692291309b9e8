/* Any datagram as a query or an answer. An answer that is read must be fit to print and to send. */
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

#include "shared/net/search.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    DiscoveryQuery query;
    FoundGame game = {.info = {.name = "Cave", .mode = "versus", .room_count = 1}};
    bool is_query = discovery_read_query(data, size, &query);
    if (!is_query && !discovery_read_answer(data, size, &query, &game.info)) {
        return 0;
    }
    json_t *object = search_game_json(&game);
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    size_t written = discovery_write_answer(&query, &game.info, bytes, size);
    if (!object || written > size ||
        (written > 0 && !discovery_read_answer(bytes, written, &query, &game.info))) {
        abort();
    }
    json_decref(object);
    return 0;
}
