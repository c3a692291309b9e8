#include "client/app/demo_match.h"

#include "client/screens/room/current_game.h"
#include "shared/platform/time.h"

static void begin(DemoMatch *demo) {
    GameConfig config = game_config_default(GAME_LOCAL);
    config.client_count = SEAT_COUNT;
    config.skip_lobby = true;
    config.server.unlogged = true;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        config.clients[seat] =
            (ClientConfig){.name = "Bot", .skill = SKILL_NORMAL, .bot_seed = bot_random_seed()};
    }
    demo->clock = 1;
    Error ignored; /* it is only scenery, and a real game would tell of the same trouble */
    demo->game = game_open(&config, demo->clock, &ignored);
}

void demo_match_draw(DemoMatch *demo, Display *display) {
    if (demo->clock == 0) {
        begin(demo);
    }
    demo->clock += (int64_t)(display->frame_seconds * US_PER_SECOND);
    if (demo->game) {
        game_update(demo->game, demo->clock);
    }
    View view;
    if (!demo->game || !game_view(demo->game, &view)) {
        canvas_fill(&display->canvas, SCREEN_RECT, COLOR_NIGHT);
        return;
    }
    view.seat = NO_SEAT;
    EventList events = {0};
    session_take_events(game_session(demo->game, 0), &events);
    for (int i = 0; i < events.count; i++) {
        scene_take_event(display->scene, &view, &events.items[i]);
    }
    display_draw_world(display, &view, 1);
}

void demo_match_close(DemoMatch *demo) {
    game_close(demo->game);
    *demo = (DemoMatch){0};
}
