#include "client/language/languages.h"

#include <ctype.h>
#include <string.h>

#define TAG_ENDS ":,.@"

/* One part of a name such as "zh-Hans-CN". */
typedef struct {
    const char *start;
    size_t size;
} Part;

static Part part_at(const char *start) {
    return (Part){start, strcspn(start, "-_" TAG_ENDS)};
}

/* Empty after the last. */
static Part next_part(Part part) {
    const char *end = part.start + part.size;
    return *end == '-' || *end == '_' ? part_at(end + 1) : (Part){end, 0};
}

static bool is_same(Part a, Part b) {
    bool same = a.size == b.size;
    for (size_t i = 0; same && i < a.size; i++) {
        same = tolower((unsigned char)a.start[i]) == tolower((unsigned char)b.start[i]);
    }
    return same;
}

/* The same region is best, then none, then another. 0 is another language. */
static int nearness(const Language *language, const char *name) {
    Part own = part_at(language->code), region = next_part(own), part = part_at(name);
    if (!is_same(own, part)) {
        return 0;
    }
    while ((part = next_part(part)).size > 0) {
        if (is_same(region, part)) {
            return 3;
        }
    }
    return region.size == 0 ? 2 : 1;
}

const Language *language_match(const char *wanted) {
    const Language *best = NULL;
    for (const char *name = wanted; name && !best; name = strpbrk(name, ":,")) {
        name += strspn(name, ":, ");
        for (int i = 0; i < language_count; i++) {
            if (nearness(&languages[i], name) > (best ? nearness(best, name) : 0)) {
                best = &languages[i];
            }
        }
    }
    return best;
}

bool language_is_japanese(const Language *language) {
    return strcmp(language->code, "ja") == 0;
}
