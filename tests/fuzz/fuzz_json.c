/* Any bytes as a JSON file. What is read must come back the same once saved and read again. */
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/json.h"

static void read_as_everything(JsonPlace place) {
    Error error;
    int32_t whole = 0;
    int count = 0;
    double number = 0;
    bool flag = false;
    char text[9];
    json_check_object(place, (const char *[]){"name", NULL}, &error);
    json_get_count(place, 0, 3, &count, &error);
    json_get_int(place, INT32_MIN, INT32_MAX, &whole, &error);
    json_get_number(place, -1, 1, &number, &error);
    json_get_bool(place, &flag, &error);
    json_get_text(place, text, sizeof text, 4, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    json_t *document = json_read_bytes((const char *)data, size, "fuzz", &error);
    if (!document) {
        return 0;
    }
    JsonPlace top = json_top(document, "fuzz");
    read_as_everything(top);
    read_as_everything(json_key(top, "name"));
    read_as_everything(json_item(top, 0));

    char *saved = json_dumps(document, JSON_COMPACT);
    json_t *again = json_read_bytes(saved, strlen(saved), "saved", &error);
    if (!json_equal(document, again)) {
        abort();
    }
    json_decref(again);
    json_decref(document);
    free(saved);
    return 0;
}
