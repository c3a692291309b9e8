#include "client/app/perform.h"

#include <stdio.h>

#include "client/screens/room/legend.h"
#include "client/screens/stack.h"
#include "shared/base/numbers.h"

enum {
    PING_LEFT = SCREEN_WIDTH - 46, /* hints that reach this far would lie on it */
    URGENT_AFTER_TICKS = 60 * TICKS_PER_SECOND
};

/* A hit on no seat is one on what they share, and both feel it. */
static void rumble(const InputState *input, const CurrentGame *current, const Event *hit) {
    bool last = hit->value == 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int player = current_game_person_in(current, seat);
        if (player >= 0 && (hit->seat == seat || hit->seat == NO_SEAT)) {
            controls_rumble(&input->controls, player, last ? 1 : 0.6F, last ? 450 : 180);
        }
    }
}

void perform_events(ScreenContext *context) {
    CurrentGame *current = context->current;
    const Mode *mode = current->view.mode;
    EventList events = {0};
    MatchStatus shown = mode->status(current->view.current);
    session_take_events(current_game_session(current), &events);
    if (stack_top(context->stack)->kind->opaque) {
        return; /* a replay has the scene */
    }
    audio_set_looks(context->audio, shown.seats[0].look, shown.seats[1].look);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        scene_take_event(context->display->scene, &current->view, event);
        audio_play_event(context->audio, mode_view(mode)->sounds, event);
        if (mode_event_is(mode, event->kind, EVENT_STARTS_ROUND)) {
            current->round_began = mode->status(current->view.confirmed).tick;
        }
        if (mode_event_is(mode, event->kind, EVENT_HURTS) &&
            context->preferences->settings.rumble) {
            rumble(context->input, current, event);
        }
    }
}

void perform_music(Audio *audio, const CurrentGame *current) {
    MatchStatus status = current->view.mode->status(current->view.confirmed);
    Music music = current->room.stage == STAGE_LOBBY
                      ? MUSIC_LOBBY
                      : mode_music(current->view.mode, current->view.level);
    if (status.phase == PHASE_MATCH_OVER && current->view.mode->cooperative) {
        bool placed = current_game_made_top_ten(current);
        music = placed ? MUSIC_HIGH_SCORE : status.won ? MUSIC_VICTORY : MUSIC_DEFEAT;
    } else if (status.phase == PHASE_MATCH_OVER) {
        bool glad = current_game_seat(current) == NO_SEAT ||
                    current_game_person_in(current, status.winner) >= 0;
        music = status.winner == NO_SEAT ? MUSIC_DRAW : glad ? MUSIC_VICTORY : MUSIC_DEFEAT;
    }
    audio_set_music(audio, music);
    bool live = status.phase == PHASE_PLAYING && !current->view.paused;
    int ticks = live ? clamp_int(status.tick - current->round_began, 0, URGENT_AFTER_TICKS) : 0;
    audio_set_urgency(audio, (float)ticks / URGENT_AFTER_TICKS);
}

static KeyLabel direction_key(const InputState *input, const CurrentGame *current, int player,
                              int button) {
    KeyLabel letter;
    text_clean(letter.text, sizeof letter.text, legend_key(input, current, player, button).text, 1);
    return letter;
}

static void name_buttons(Display *display, const InputState *input, const CurrentGame *current) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int player = current_game_person_in(current, seat);
        KeyLabel keys[3] = {0};
        for (int i = 0; i < COUNT_OF(keys) && player >= 0; i++) {
            keys[i] = legend_key(input, current, player, INPUT_BUTTON_COUNT - COUNT_OF(keys) + i);
        }
        scene_name_buttons(display->scene, seat, keys[0].text, keys[1].text, keys[2].text);
        char walk[BUTTON_LABEL_SIZE] = "";
        if (player >= 0) { /* up, left, down and right, as in WASD */
            snprintf(walk, sizeof walk, "%.3s%.3s%.3s%.3s",
                     direction_key(input, current, player, 2).text,
                     direction_key(input, current, player, 0).text,
                     direction_key(input, current, player, 3).text,
                     direction_key(input, current, player, 1).text);
        }
        scene_name_directions(display->scene, seat, walk);
    }
}

void perform_world(Display *display, const InputState *input, const CurrentGame *current,
                   const Hints *hints) {
    name_buttons(display, input, current);
    display_draw_world(display, &current->view, 1);
    if (current->room.stage == STAGE_MATCH) {
        int ping = (int)(session_stats(current_game_session(current)).rtt_ms + 0.5F);
        bool hidden = hints_find(hints, display->art, PING_LEFT, HINTS_TOP + 4) != COMMAND_NONE;
        scene_draw_hud(display->scene, &display->canvas, &current->view,
                       current_game_is_online(current) && !hidden ? ping : SCENE_NO_PING);
    }
}
