/* The words that a player sees, in their language. The English is the key, as with gettext, and is
 * what comes back if no catalogue is in force or it lacks the message.
 *
 * Fill a translated format in with text_format, not snprintf: a translation may reorder the values.
 */
#pragma once

#include <stddef.h>

/* One language's translations. */
typedef struct Catalogue Catalogue;
struct Catalogue {
    /* The translation, in the plural form for `count` if it has several, or NULL. It lasts as long
     * as the catalogue. `context` may be NULL. */
    const char *(*find)(const Catalogue *catalogue, const char *context, const char *english,
                        int count);
};

/* Puts a catalogue in force on this thread alone, and returns the one that was. NULL is English,
 * which every thread starts with. */
const Catalogue *language_use(const Catalogue *catalogue);

/* To hand to a thread whose errors a player may see. */
const Catalogue *language_in_force(void);

const char *tr(const char *english) __attribute__((format_arg(1)));

/* For a message whose form depends on a number. */
const char *trn(const char *one, const char *several, int count)
    __attribute__((format_arg(1), format_arg(2)));

/* For English that means one thing here and another elsewhere. */
const char *trc(const char *context, const char *english) __attribute__((format_arg(2)));

/* Marks a message for the catalogue where it cannot be translated yet, as in a table. Whoever shows
 * it gives it to tr. */
#define TRANSLATABLE(english) english
#define TRANSLATABLE_IN(context, english) english      /* for trc */
#define TRANSLATABLE_PLURAL(one, several) one, several /* for trn */

/* For a name or a line in a level. Those of the built-in levels are translated, and any other is
 * its author's own and stays as it is. */
static inline const char *tr_level_text(const char *text) {
    return trc("level", text);
}
