/* Chunks of a level in any order, of any size, at any time: five bytes stand for each. */
#include <stdlib.h>

#include "client/session/download.h"
#include "shared/base/bytes.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ByteReader in = {.next = data, .left = size};
    Download *download = download_new(0);
    int64_t now = 1;
    while (in.left >= 5) {
        LevelChunk chunk = {0};
        uint64_t bits = bytes_get_fixed(&in, 4);
        chunk.total_size = (int)(bits % LEVEL_TEXT_MAX_BYTES) + 1;
        chunk.index = (int)(bits / LEVEL_TEXT_MAX_BYTES % LEVEL_CHUNKS_MAX);
        now += (int64_t)bytes_get_fixed(&in, 1) * 1000;
        download_hear(download, &chunk, now);
        if (download_order(download, 0, now).count > CHUNKS_PER_PACKET ||
            download_percent(download) > 100) {
            abort();
        }
    }
    download_free(download);
    return 0;
}
