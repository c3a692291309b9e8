#include "client/screens/menus/attract.h"

#include "client/screens/app.h"
#include "shared/base/platform.h"

static void begin(Attract *attract) {
    GameConfig config = game_config_default(GAME_LOCAL);
    config.client_count = SEAT_COUNT;
    config.skip_lobby = true;
    config.server.unlogged = true;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        config.clients[seat] = (ClientConfig){.name = "Bot", .skill = SKILL_NORMAL};
        platform_random(&config.clients[seat].bot_seed, sizeof(uint32_t));
    }
    attract->clock = 1;
    Error ignored; /* it is only scenery, and a real game would tell of the same trouble */
    attract->game = game_open(&config, attract->clock, &ignored);
}

void attract_draw(App *app) {
    Attract *attract = &app->attract;
    if (attract->clock == 0) {
        begin(attract);
    }
    attract->clock += (int64_t)(app->frame_seconds * US_PER_SECOND);
    if (attract->game) {
        game_update(attract->game, attract->clock);
    }
    View view;
    if (!attract->game || !game_view(attract->game, &view)) {
        canvas_fill(&app->canvas, SCREEN_RECT, COLOR_NIGHT);
        return;
    }
    view.seat = NO_SEAT;
    EventList events = {0};
    session_take_events(game_session(attract->game, 0), &events);
    for (int i = 0; i < events.count; i++) {
        scene_take_event(app->scene, &view, &events.items[i]);
    }
    scene_advance(app->scene, &view, app->frame_seconds);
    scene_draw_world(app->scene, &app->canvas, &view);
    if (app->debug.shown) {
        scene_draw_debug(app->scene, &app->canvas, &view);
    }
}

void attract_close(Attract *attract) {
    game_close(attract->game);
    *attract = (Attract){0};
}
