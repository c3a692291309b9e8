#include "shared/base/language.h"

#ifdef __wasm__ /* a page has one thread, and no storage for it */
static const Catalogue *in_force;
#else
static _Thread_local const Catalogue *in_force;
#endif

const Catalogue *language_use(const Catalogue *catalogue) {
    const Catalogue *before = in_force;
    in_force = catalogue;
    return before;
}

const Catalogue *language_in_force(void) {
    return in_force;
}

static const char *find(const char *context, const char *english, int count, const char *fallback) {
    const char *found =
        in_force && *english ? in_force->find(in_force, context, english, count) : NULL;
    return found ? found : fallback;
}

const char *tr(const char *english) {
    return find(NULL, english, 1, english);
}

const char *trn(const char *one, const char *several, int count) {
    return find(NULL, one, count, count == 1 ? one : several);
}

const char *trc(const char *context, const char *english) {
    return find(context, english, 1, english);
}
