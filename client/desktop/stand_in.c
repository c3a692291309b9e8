#include "client/desktop/stand_in.h"

#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    LOOK_EVERY_MS = 25,
    /* An ordinary wait for the display is left to the main thread, which has the newest keys. */
    OVERDUE_US = 10 * US_PER_MS,
};

/* A local game stands still instead, since nobody can see it. Returns how long to rest. */
static Uint32 take_turn(App *app, bool *standing_in) {
    int64_t now = platform_now_us();
    *standing_in = app_status(app).online && (*standing_in || app_next_due(app) < now - OVERDUE_US);
    if (!*standing_in) {
        return LOOK_EVERY_MS;
    }
    app_update(app, now);
    return (Uint32)clamp_int64((app_next_due(app) - now) / US_PER_MS + 1, 1, LOOK_EVERY_MS);
}

static void run(void *context) {
    StandIn *stand_in = context;
    bool standing_in = false;
    for (Uint32 rest = LOOK_EVERY_MS; SDL_SemWaitTimeout(stand_in->dismissed, rest) != 0;) {
        if (SDL_TryLockMutex(stand_in->turn) == 0) {
            rest = take_turn(stand_in->app, &standing_in);
            SDL_UnlockMutex(stand_in->turn);
        } else {
            rest = LOOK_EVERY_MS;
            standing_in = false;
        }
    }
}

void stand_in_start(StandIn *stand_in, App *app) {
    *stand_in =
        (StandIn){.app = app, .turn = SDL_CreateMutex(), .dismissed = SDL_CreateSemaphore(0)};
    stand_in_reclaim_app(stand_in);
    if (stand_in->turn && stand_in->dismissed) {
        stand_in->thread = thread_start(run, stand_in);
    }
}

void stand_in_stop(StandIn *stand_in) {
    if (stand_in->thread) {
        SDL_SemPost(stand_in->dismissed);
        thread_join(stand_in->thread);
    }
    stand_in_lend_app(stand_in);
    SDL_DestroyMutex(stand_in->turn);
    SDL_DestroySemaphore(stand_in->dismissed);
}

void stand_in_lend_app(StandIn *stand_in) {
    SDL_UnlockMutex(stand_in->turn);
}

void stand_in_reclaim_app(StandIn *stand_in) {
    SDL_LockMutex(stand_in->turn);
}
