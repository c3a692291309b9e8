/* Following a sitting: its stages become screens, and its events sound, dust and news. */
#include "client/screens/sitting/sitting.h"

#include <stdio.h>

#include "client/screens/screens.h"
#include "client/screens/widgets/legend.h"
#include "shared/base/log.h"
#include "shared/base/numbers.h"

enum {
    URGENT_AFTER_TICKS = 60 * TICKS_PER_SECOND
};

/* Which person here sits in `seat`, or -1. */
static int person_in(const Sitting *sitting, int seat) {
    for (int player = 0; seat != NO_SEAT && player < sitting->people_count; player++) {
        if (session_seat(game_session(sitting->game, player)) == seat) {
            return player;
        }
    }
    return -1;
}

static void end(App *app) {
    Sitting *sitting = &app->sitting;
    SessionState state = session_state(sitting_session(sitting));
    Error *why = &sitting->why_ended;
    error_format(why, "%s", session_message(sitting_session(sitting)));
    bool had_joined = sitting->has_view;
    sitting_close(app);
    app_report(why);
    if (sitting->decides_exit_code && state >= SESSION_LOST) {
        app->exit_code = state == SESSION_LOST ? EXIT_FAILED : EXIT_NOT_JOINED;
    }
    if (state == SESSION_WRONG_PASSWORD) {
        sitting_ask_password(app, &sitting->target, why->text);
    } else if (state == SESSION_CLOSED) {
        dialog_tell(app, "The game has ended", why->text);
    } else {
        dialog_tell(app, had_joined ? "Connection lost" : "Could not join", why->text);
    }
}

/* A hit on no seat is one on what they share, and both feel it. */
static void rumble(App *app, const Event *hit) {
    bool last = hit->value == 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int player = person_in(&app->sitting, seat);
        if (player >= 0 && (hit->seat == seat || hit->seat == NO_SEAT)) {
            controls_rumble(&app->controls, player, last ? 1 : 0.6F, last ? 450 : 180);
        }
    }
}

static void perform_events(App *app) {
    Sitting *sitting = &app->sitting;
    EventList events = {0};
    session_take_events(sitting_session(sitting), &events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        scene_take_event(app->scene, &sitting->view, event);
        audio_play_event(app->audio, event);
        if (event->kind == EVENT_GO || event->kind == EVENT_WAVE_START) {
            sitting->round_began = sitting->view.mode->status(sitting->view.confirmed).tick;
        }
        if (event->kind == EVENT_HIT && app->settings.rumble) {
            rumble(app, event);
        }
    }
}

/* A built-in map with other waves keeps its name, but must stay out of its top ten. */
static bool is_altered(const Level *level) {
    LevelList built_in = {0};
    Error ignored; /* no game could have opened without them */
    bool altered = false;
    if (level_has_waves(level) && level_list_add_built_in(&built_in, &ignored)) {
        for (int i = 0; i < built_in.count; i++) {
            const Level *own = built_in.items[i];
            altered |= text_matches(level->name, own->name) && level->hash != own->hash;
        }
    }
    level_list_free(&built_in);
    return altered;
}

static void enter_score(App *app, const MatchResult *result) {
    Sitting *sitting = &app->sitting;
    if (is_altered(sitting->view.level)) {
        return;
    }
    Score score = {.ticks = result->status.tick};
    for (int seat = 0, named = 0; seat < SEAT_COUNT; seat++) {
        if (result->status.seats[seat].played) {
            snprintf(score.names[named++], NAME_SIZE, "%s", result->names[seat]);
            score.score += result->status.seats[seat].score;
        }
    }
    ScoreBoard board = {result->mode->name, sitting->view.level->name, sitting->room.next.gentle};
    Error warning;
    if (!scores_add(&board, &score, &sitting->scores, &sitting->place, &warning)) {
        app_warn(app, &warning);
    }
    sitting->has_scores = true;
}

static void take_news(App *app) {
    Sitting *sitting = &app->sitting;
    Session *session = sitting_session(sitting);
    MatchResult result;
    if (session_take_result(session, &result)) {
        log_info("match over after %d ticks", result.status.tick);
        if (result.mode->cooperative && sitting_seat(sitting) != NO_SEAT) {
            enter_score(app, &result);
        } else if (result.status.forfeit && result.status.winner != NO_SEAT) {
            app_notify(app, "%s wins by forfeit", result.names[result.status.winner]);
        }
    }
    ChatLine line;
    while (session_take_chat(session, &line)) {
        chat_log_add(&sitting->chat, &line, app->now);
        audio_play_menu(app->audio, MENU_SOUND_NOTICE);
    }
    if (sitting->has_bot && session_has_ended(game_session(sitting->game, 1))) {
        sitting_remove_bot(sitting);
        app_notify(app, "The bot could not keep its seat");
    }
    Error warning;
    while (game_take_warning(sitting->game, &warning)) {
        app_warn(app, &warning);
    }
}

static void announce_comings_and_goings(App *app, const RoomState *before, const RoomState *room) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const SeatState *was = &before->seats[seat], *is = &room->seats[seat];
        if (was->presence == SEAT_EMPTY && is->presence != SEAT_EMPTY) {
            app_notify(app, "%s has joined", is->name);
        } else if (was->presence != SEAT_EMPTY && is->presence == SEAT_EMPTY) {
            app_notify(app, "%s has left", was->name);
        }
    }
}

static void open_stage(App *app) {
    Sitting *sitting = &app->sitting;
    stack_pop_to(app, sitting->depth);
    if (sitting->room.stage == STAGE_RESULT) {
        result_screen_open(app);
        return;
    }
    scene_reset(app->scene);
    sitting->has_scores = false;
    sitting->round_began = 0;
    if (sitting->room.stage == STAGE_MATCH) {
        toasts_drop_news(&app->toasts);
        game_screen_open(app);
    } else {
        lobby_screen_open(app);
    }
}

/* When the match resumes, whatever a player has open gives way to it. */
static void follow_pause(App *app) {
    Sitting *sitting = &app->sitting;
    bool paused = sitting_is_paused(sitting);
    if (paused != sitting->was_paused && sitting_seat(sitting) != NO_SEAT) {
        if (!paused) {
            stack_pop_to(app, sitting->depth + 1);
        } else if (app->stack.depth == sitting->depth + 1) {
            pause_screen_open(app);
        }
    }
    sitting->was_paused = paused;
}

static void follow_link(App *app) {
    Sitting *sitting = &app->sitting;
    const Session *session = sitting_session(sitting);
    bool reconnecting = session_state(session) == SESSION_RECONNECTING;
    if (session_room_tick(session) != sitting->heard_tick) {
        sitting->heard_tick = session_room_tick(session);
        sitting->gives_up_at = app->now + sitting->reconnect_us;
    }
    if (reconnecting && !sitting->reconnecting) {
        stack_pop_to(app, sitting->depth + 1); /* the stage's own screen tells of it */
        app_report(&(Error){"the server has gone silent; trying to reconnect"});
    }
    sitting->reconnecting = reconnecting;
}

bool sitting_made_its_mark(const Sitting *sitting) {
    return mode_guide(sitting->view.mode)->plays_for_score && sitting->has_scores &&
           sitting->place != NO_PLACE;
}

static void choose_music(App *app) {
    const Sitting *sitting = &app->sitting;
    MatchStatus status = sitting->view.mode->status(sitting->view.confirmed);
    Music music = sitting->room.stage == STAGE_LOBBY ? MUSIC_LOBBY : app_guide(app)->music;
    if (status.phase == PHASE_MATCH_OVER && sitting->view.mode->cooperative) {
        bool placed = sitting_made_its_mark(sitting);
        music = placed ? MUSIC_HIGH_SCORE : status.won ? MUSIC_VICTORY : MUSIC_DEFEAT;
    } else if (status.phase == PHASE_MATCH_OVER) {
        bool glad = sitting_seat(sitting) == NO_SEAT || person_in(sitting, status.winner) >= 0;
        music = status.winner == NO_SEAT ? MUSIC_DRAW : glad ? MUSIC_VICTORY : MUSIC_DEFEAT;
    }
    audio_set_music(app->audio, music);
    bool live = status.phase == PHASE_PLAYING && !sitting->view.paused;
    int ticks = live ? clamp_int(status.tick - sitting->round_began, 0, URGENT_AFTER_TICKS) : 0;
    audio_set_urgency(app->audio, (float)ticks / URGENT_AFTER_TICKS);
}

void sitting_update(App *app) {
    Sitting *sitting = &app->sitting;
    if (!sitting->game) {
        return;
    }
    game_update(sitting->game, app->now);
    Session *session = sitting_session(sitting);
    if (session_has_ended(session)) {
        end(app);
        return;
    }
    bool first = !sitting->has_view;
    if (!game_view(sitting->game, &sitting->view)) {
        return;
    }
    sitting->has_view = true;
    controls_set_thumb(&app->controls, app_guide(app)->buttons->thumb);
    if (sitting->people_count == SEAT_COUNT) {
        sitting->view.seat = NO_SEAT; /* neither is marked as "you" */
    }
    RoomState before = sitting->room;
    sitting->room = *session_room(session);
    if (!first && sitting_is_online(sitting)) {
        announce_comings_and_goings(app, &before, &sitting->room);
    }
    bool new_match =
        sitting->room.stage == STAGE_MATCH && before.world_began != sitting->room.world_began;
    if (first || before.stage != sitting->room.stage || new_match) {
        open_stage(app);
    }
    follow_pause(app);
    follow_link(app);
    perform_events(app);
    take_news(app);
    choose_music(app);
}

int64_t sitting_next_due(const Sitting *sitting) {
    return sitting->game ? game_next_due(sitting->game) : INT64_MAX;
}

int sitting_socket(const Sitting *sitting) {
    return sitting->game ? game_socket(sitting->game) : -1;
}

static void name_buttons(App *app) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int player = person_in(&app->sitting, seat);
        KeyLabel keys[3] = {0};
        for (int i = 0; i < COUNT_OF(keys) && player >= 0; i++) {
            keys[i] = legend_key(app, player, INPUT_BUTTON_COUNT - COUNT_OF(keys) + i);
        }
        scene_name_buttons(app->scene, seat, keys[0].text, keys[1].text, keys[2].text);
    }
}

void sitting_draw(App *app) {
    const Sitting *sitting = &app->sitting;
    name_buttons(app);
    scene_advance(app->scene, &sitting->view, app->frame_seconds);
    scene_draw_world(app->scene, &app->canvas, &sitting->view);
    if (app->debug.shown) {
        scene_draw_debug(app->scene, &app->canvas, &sitting->view);
    }
    if (sitting->room.stage == STAGE_MATCH) {
        int ping = (int)(session_stats(sitting_session(sitting)).rtt_ms + 0.5F);
        scene_draw_hud(app->scene, &app->canvas, &sitting->view,
                       sitting_is_online(sitting) ? ping : SCENE_NO_PING);
    }
}

void sitting_request(const Sitting *sitting, RequestKind kind, int value) {
    for (int player = 0; player < sitting->people_count; player++) {
        session_request(game_session(sitting->game, player), kind, value);
    }
}
