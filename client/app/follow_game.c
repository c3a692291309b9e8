#include "client/app/follow_game.h"

#include <stdio.h>
#include <string.h>

#include "client/app/autosave.h"
#include "client/app/game_ended.h"
#include "client/app/match_me.h"
#include "client/app/perform.h"
#include "client/screens/journey/journey.h"
#include "client/screens/journey/stage_result.h"
#include "client/screens/party/podium.h"
#include "client/screens/party/standings.h"
#include "client/screens/room/lobby.h"
#include "client/screens/room/match.h"
#include "client/screens/room/pause.h"
#include "client/screens/room/remember.h"
#include "client/screens/room/result.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/score_table.h"
#include "shared/base/language.h"
#include "shared/base/log.h"
#include "shared/rules/level_kind.h"
#include "shared/rules/look.h"

/* A built-in level with a part replaced keeps its name, but must stay out of its top ten. */
static bool is_altered(const Level *level) {
    LevelList built_in = {0};
    Error ignored; /* no game could have opened without them */
    bool altered = false;
    if (level->kind->part && level_list_add_built_in(&built_in, &ignored)) {
        for (int i = 0; i < built_in.count; i++) {
            const Level *own = built_in.items[i];
            altered |= text_matches(level->name, own->name) && level->hash != own->hash;
        }
    }
    level_list_free(&built_in);
    return altered;
}

static void enter_score(Notifier *notifier, CurrentGame *current, const MatchResult *result) {
    if (current->is_trial || is_altered(current->view.level)) {
        return;
    }
    Score score = {.ticks = result->status.tick,
                   .wave = mode_wave(result->mode, current->view.confirmed),
                   .won = result->status.won};
    const char *replay = strrchr(session_last_replay(current_game_session(current)), '/');
    snprintf(score.replay, sizeof score.replay, "%s", replay ? replay + 1 : "");
    for (int seat = 0, named = 0; seat < SEAT_COUNT; seat++) {
        if (result->status.seats[seat].played) {
            snprintf(score.names[named++], NAME_SIZE, "%s", result->names[seat]);
            score.score += result->status.seats[seat].score;
        }
    }
    const ModeOption *option = score_table_option(result->mode);
    ScoreBoard board = {result->mode->name, current->view.level->name,
                        option && option_get(&current->room.next.values, option, NO_SEAT)};
    Error warning;
    if (!scores_add(&board, &score, &current->scores, &current->place, &warning)) {
        notify_warning(notifier, &warning);
    }
    current->has_scores = true;
}

static void take_news(ScreenContext *context) {
    CurrentGame *current = context->current;
    Session *session = current_game_session(current);
    MatchResult result;
    if (session_take_result(session, &result)) {
        log_info("match over after %d ticks", result.status.tick);
        if (current_game_seat(current) != NO_SEAT) {
            journey_take_result(context, &result);
        }
        if (current->party.kind != PARTY_NONE) {
            local_party_advance(&current->party, result.status.winner);
            current_game_seat_party(current);
        } else if (mode_has_top_ten(result.mode) && current_game_seat(current) != NO_SEAT) {
            enter_score(context->notifier, current, &result);
        } else if (result.status.forfeit && result.status.winner != NO_SEAT) {
            notify(context->notifier, tr("%s wins by forfeit"), result.names[result.status.winner]);
        }
    }
    ChatLine line;
    while (session_take_chat(session, &line)) {
        if (!current->chat.muted || !line.name[0]) {
            chat_log_add(&current->chat, &line, context->now);
            audio_play_menu(context->audio, MENU_SOUND_NOTICE);
        }
    }
    if (current->has_bot && session_has_ended(game_session(current->game, 1))) {
        current_game_remove_bot(current);
        notify(context->notifier, tr("The bot could not keep its seat"));
    }
    Error warning;
    while (game_take_warning(current->game, &warning)) {
        notify_warning(context->notifier, &warning);
    }
}

static void announce_comings_and_goings(Notifier *notifier, const RoomState *before,
                                        const RoomState *room) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const SeatState *was = &before->seats[seat], *is = &room->seats[seat];
        if (was->presence == SEAT_EMPTY && is->presence != SEAT_EMPTY) {
            notify(notifier, tr("%s has joined"), is->name);
        } else if (was->presence != SEAT_EMPTY && is->presence == SEAT_EMPTY) {
            notify(notifier, tr("%s has left"), was->name);
        }
    }
    if (room->queue_length > 0 && strcmp(room->next_up, before->next_up) != 0) {
        notify(notifier, tr("%s plays next"), room->next_up);
    }
}

/* The screen that lies under all the others of a game. */
typedef enum {
    SHOW_NOTHING,
    SHOW_LOBBY,
    SHOW_MATCH,
    SHOW_RESULT,
    SHOW_STANDINGS,
    SHOW_PODIUM,
} StageScreen;

static StageScreen choose_stage_screen(const CurrentGame *current) {
    RoomStage stage = current->room.stage;
    bool unseen_result = stage == STAGE_RESULT && !current->result_seen;
    if (current_game_cup(current) == CUP_OVER ||
        (local_party_is_over(&current->party) && !unseen_result)) {
        return SHOW_PODIUM;
    }
    if (stage == STAGE_MATCH || unseen_result) {
        return stage == STAGE_MATCH ? SHOW_MATCH : SHOW_RESULT;
    }
    return standings_apply(current) ? SHOW_STANDINGS : SHOW_LOBBY;
}

static void open_podium(ScreenContext *context) {
    const CurrentGame *current = context->current;
    if (current->party.kind == PARTY_CUP) {
        podium_screen_open(context, &current->party.bracket, current->party.looks);
    } else {
        podium_screen_open(context, &current->cup.bracket, current->cup.looks);
    }
}

static void open_stage(ScreenContext *context, StageScreen screen) {
    CurrentGame *current = context->current;
    current->stage_screen = (int)screen;
    stack_pop_to(context, current->depth);
    if (current->room.stage != STAGE_RESULT) {
        scene_reset(context->display->scene);
        current->has_scores = current->result_seen = false;
        current->round_began = 0;
    }
    if (screen == SHOW_MATCH) {
        toasts_drop_news(&context->notifier->toasts);
        match_screen_open(context);
    } else if (screen == SHOW_RESULT && current->view.mode->has_stars) {
        stage_result_screen_open(context);
    } else if (screen == SHOW_RESULT) {
        result_screen_open(context);
    } else if (screen == SHOW_STANDINGS) {
        standings_screen_open(context);
    } else if (screen == SHOW_PODIUM) {
        open_podium(context);
    } else {
        lobby_screen_open(context);
    }
}

/* On first coming to a room, and whenever the server has given this machine another place. */
static void settle_in(ScreenContext *context, bool first, bool was_seated) {
    CurrentGame *current = context->current;
    Session *session = current_game_session(current);
    int look = context->preferences->settings.looks[0];
    if (current->party.kind != PARTY_NONE) {
        current_game_seat_party(current);
    }
    if (!current_game_is_online(current)) {
        return;
    }
    invitation_make(&current->invitation, current->game);
    if (current->seat != NO_SEAT && look != NO_LOOK) {
        session_set_option(session, &look_option, look);
    }
    if (first && current->target.queue) {
        session_request(session, REQUEST_QUEUE, 1);
    } else if (!first && current->seat != NO_SEAT) {
        notify(context->notifier, "%s",
               was_seated && current_game_cup(current) == CUP_NONE
                   ? tr("You are in another room now.")
                   : tr("It is your turn!"));
    }
}

static void follow_room(ScreenContext *context, bool first) {
    CurrentGame *current = context->current;
    const Session *session = current_game_session(current);
    RoomState before = current->room;
    bool moved = first || current->room_number != session_room_number(session) ||
                 current->seat != session_seat(session);
    bool was_seated = current->seat != NO_SEAT;
    current->room = *session_room(session);
    current->cup = *session_cup(session);
    current->room_number = session_room_number(session);
    current->seat = session_seat(session);
    if (moved) {
        settle_in(context, first, was_seated);
    } else if (current_game_is_online(current) && current_game_cup(current) <= CUP_GATHERING) {
        announce_comings_and_goings(context->notifier, &before, &current->room);
    }
    if (!moved && current->kind != GAME_JOIN && !current->is_trial) {
        remember_choices(context->preferences, context->notifier, &before.next, &current->room.next,
                         current->kind == GAME_LOCAL ? SEAT_COUNT : 1);
    }
    if (strcmp(before.code, current->room.code) != 0) {
        invitation_make(&current->invitation, current->game);
    }
    StageScreen screen = choose_stage_screen(current);
    bool new_match =
        screen == SHOW_MATCH && (moved || before.world_began != current->room.world_began);
    if ((int)screen != current->stage_screen || new_match) {
        open_stage(context, screen);
    }
}

/* A name that was changed in Settings counts from the next match. A party has its own names. */
static void follow_names(CurrentGame *current, const Preferences *preferences) {
    if (current->room.stage == STAGE_MATCH || current->party.kind != PARTY_NONE ||
        current->seat == NO_SEAT) {
        return;
    }
    for (int player = 0; player < current->people_count; player++) {
        const char *name = preferences_name(preferences, player);
        if (strcmp(name, current->names[player]) != 0) {
            snprintf(current->names[player], NAME_SIZE, "%s", name);
            session_rename(game_session(current->game, player), name);
        }
    }
}

/* When the match resumes, whatever a player has open gives way to it. */
static void follow_pause(ScreenContext *context) {
    CurrentGame *current = context->current;
    bool paused = current_game_is_paused(current);
    if (paused != current->was_paused && current_game_seat(current) != NO_SEAT) {
        if (!paused) {
            stack_pop_to(context, current->depth + 1);
        } else if (context->stack->depth == current->depth + 1) {
            pause_screen_open(context);
        }
    }
    current->was_paused = paused;
}

static void follow_link(ScreenContext *context) {
    CurrentGame *current = context->current;
    const Session *session = current_game_session(current);
    bool reconnecting = session_state(session) == SESSION_RECONNECTING;
    if (session_room_tick(session) != current->heard_tick) {
        current->heard_tick = session_room_tick(session);
        current->gives_up_at = context->now + current->reconnect_us;
    }
    if (reconnecting && !current->reconnecting) {
        stack_pop_to(context, current->depth + 1); /* the stage's own screen tells of it */
        notify_log(&(Error){.text = "the server has gone silent; trying to reconnect"});
    }
    current->reconnecting = reconnecting;
}

void follow_game(ScreenContext *context, ExitCode *exit_code) {
    CurrentGame *current = context->current;
    if (!current->game) {
        return;
    }
    *exit_code = EXIT_DONE;
    game_update(current->game, context->now);
    Session *session = current_game_session(current);
    if (session_has_ended(session)) {
        game_ended(context, exit_code);
        return;
    }
    bool first = !current->has_view;
    if (!game_view(current->game, &current->view)) {
        return;
    }
    current->has_view = true;
    controls_set_thumb(&context->input->controls, mode_guide(current->view.mode)->buttons->thumb);
    if (current->people_count == SEAT_COUNT) {
        current->view.seat = NO_SEAT; /* neither is marked as "you" */
    }
    if (session_is_moving(session)) {
        return;
    }
    follow_room(context, first);
    match_me_follow(current, context->preferences, context->notifier);
    follow_names(current, context->preferences);
    follow_pause(context);
    follow_link(context);
    perform_events(context);
    take_news(context);
    autosave_follow(current, context->notifier);
    if (current->stage_screen != SHOW_PODIUM && !stack_top(context->stack)->kind->opaque) {
        perform_music(context->audio, current);
    }
}
