#include "shared/base/spelling.h"

#include <string.h>

#include "shared/base/numbers.h"
#include "shared/base/text.h"

enum {
    WORD_MAX_LETTERS = 32,
    SHORTEST_GUESSED = 3, /* in anything shorter, one slip makes another word */
    TWO_SLIPS_FROM = 7,   /* letters */
    SHORTEST_ENDING = 5,  /* such as "volume", of "music_volume" */
    NOT_NEAR = 99,
};

typedef struct {
    uint32_t letters[WORD_MAX_LETTERS];
    int count;
} Word;

static Word letters_of(const char *text) {
    Word word = {0};
    while (*text && word.count < WORD_MAX_LETTERS) {
        uint32_t letter = text_next_letter(&text);
        if (letter >= 0x80 || !strchr(" _-.", (int)letter)) {
            word.letters[word.count++] = text_lower_letter(letter);
        }
    }
    return word;
}

/* How many letters must be added, dropped, changed or swapped with the next to make `a` into `b`.
 */
static int slips_between(const Word *a, const Word *b) {
    int slips[WORD_MAX_LETTERS + 1][WORD_MAX_LETTERS + 1] = {{0}}; /* between their beginnings */
    for (int i = 0; i <= a->count; i++) {
        for (int j = 0; j <= b->count; j++) {
            int fewest = i + j;
            if (i > 0 && j > 0) {
                fewest = min_int(min_int(slips[i - 1][j], slips[i][j - 1]) + 1,
                                 slips[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            }
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1]) {
                fewest = min_int(fewest, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = fewest;
        }
    }
    return slips[a->count][b->count];
}

static bool is_part_of(const Word *part, const Word *whole, int from) {
    return part->count < whole->count && memcmp(part->letters, whole->letters + from,
                                                (size_t)part->count * sizeof *part->letters) == 0;
}

static int distance(const Word *typed, const Word *name) {
    int slips = slips_between(typed, name);
    int allowed = (name->count >= SHORTEST_GUESSED) + (name->count >= TWO_SLIPS_FROM);
    bool cut_short =
        (typed->count >= SHORTEST_GUESSED && is_part_of(typed, name, 0)) ||
        (typed->count >= SHORTEST_ENDING && is_part_of(typed, name, name->count - typed->count));
    return slips <= allowed || cut_short ? slips : NOT_NEAR;
}

const char *spelling_nearest(const char *typed, const char *const *names, int count) {
    Word word = letters_of(typed);
    const char *nearest = NULL;
    int least = NOT_NEAR;
    for (int i = 0; i < count; i++) {
        Word name = letters_of(names[i]);
        int found = distance(&word, &name);
        if (found < least) {
            least = found;
            nearest = names[i];
        }
    }
    return nearest;
}

bool spelling_is_same(const char *a, const char *b) {
    Word first = letters_of(a);
    Word second = letters_of(b);
    return slips_between(&first, &second) == 0;
}

bool spelling_add_hint(Error *error, const char *typed, const char *const *names, int count) {
    const char *nearest = spelling_nearest(typed, names, count);
    if (nearest) {
        Error hint;
        error_format(&hint, "(did you mean \"%.64s\"?)", nearest);
        error_join(error, " ", &hint);
    }
    return nearest;
}
