/* Linked around app_update in probed.wasm. It hands the benchmark each world of a match as it was
 * first predicted. */
#include "client/app/app.h"
#include "client/app/parts.h"
#include "shared/platform/web/script.h"

FROM_SCRIPT("probe", "see") void probe_see(int tick, const char *world);

void real_update(App *app, int64_t now) __asm__("__real_app_update");
void probed_update(App *app, int64_t now) __asm__("__wrap_app_update");

static void tell(const View *view, const void *world) {
    json_t *described = json_object();
    view->mode->describe(world, view->level, described);
    char *text = json_dumps(described, 0);
    probe_see(view->mode->status(world).tick, text);
    free(text);
    json_decref(described);
}

void probed_update(App *app, int64_t now) {
    static int32_t told;
    real_update(app, now);
    const View *view = &app->current.view;
    if (!app->current.has_view || app->current.room.stage != STAGE_MATCH || view->slow_motion) {
        return;
    }
    const void *shown[] = {view->previous, view->current};
    for (int i = 0; i < 2; i++) {
        if (view->mode->status(shown[i]).tick > told) {
            told = view->mode->status(shown[i]).tick;
            tell(view, shown[i]);
        }
    }
}
