#include "shared/rules/report.h"

#include <inttypes.h>
#include <stdio.h>

MatchResult report_result(const Mode *mode, const char *level_name, const void *world,
                          const char *first_name, const char *second_name) {
    MatchResult result = {
        .mode = mode, .status = mode->status(world), .hash = fields_hash(mode->fields, world)};
    snprintf(result.level_name, sizeof result.level_name, "%s", level_name);
    text_clean(result.names[0], NAME_SIZE, first_name, NAME_MAX_LETTERS);
    text_clean(result.names[1], NAME_SIZE, second_name, NAME_MAX_LETTERS);
    return result;
}

json_t *report_seat_json(int seat) {
    return seat == NO_SEAT ? json_null() : json_integer(seat);
}

json_t *report_result_json(const MatchResult *result) {
    const MatchStatus *status = &result->status;
    json_t *players = json_array();
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const SeatStatus *player = &status->seats[seat];
        json_array_append_new(players, player->played
                                           ? json_pack("{ss si si}", "name", result->names[seat],
                                                       "wins", player->wins, "score", player->score)
                                           : json_null());
    }
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, result->hash);
    json_t *winner = report_seat_json(status->winner);
    json_t *object = json_pack("{ss so si ss so}", "mode", result->mode->name, "winner", winner,
                               "ticks", status->tick, "hash", hash, "players", players);
    if (result->mode->cooperative) {
        json_object_set_new(object, "won", json_boolean(status->won));
    }
    if (result->mode->has_stars) {
        json_object_set_new(object, "stars", json_integer(stars_of(status->goals)));
    }
    if (status->forfeit) {
        json_object_set_new(object, "forfeit", json_true());
    }
    json_object_set_new(object, "seed",
                        status->seed == NO_SEED ? json_null() : json_integer(status->seed));
    json_object_set_new(object, "level", json_string(result->level_name));
    return object;
}

json_t *report_world_json(const Mode *mode, const Level *level, const void *world, bool paused) {
    static const char *const phase_names[] = {
        [PHASE_LOBBY] = "lobby",           [PHASE_COUNTDOWN] = "countdown",
        [PHASE_PLAYING] = "playing",       [PHASE_ROUND_OVER] = "round_over",
        [PHASE_MATCH_OVER] = "match_over",
    };
    MatchStatus status = mode->status(world);
    json_t *object = json_pack("{si ss ss}", "tick", status.tick, "mode", mode->name, "phase",
                               paused ? "paused" : phase_names[status.phase]);
    mode->describe(world, level, object);
    return object;
}

json_t *report_events_json(const Mode *mode, const EventList *events) {
    json_t *list = json_array();
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (!mode->event_names || event->kind < 0 || event->kind >= mode->event_count ||
            !mode->event_names[event->kind]) {
            continue;
        }
        json_t *seat = report_seat_json(event->seat);
        json_t *entry = json_pack("{ss so}", "kind", mode->event_names[event->kind], "seat", seat);
        if (event->kind == EVENT_HIT) {
            json_object_set_new(entry, "by", json_null()); /* unless the mode knows better */
        }
        if (mode->describe_event) {
            mode->describe_event(event, entry);
        }
        json_array_append_new(list, entry);
    }
    return list;
}

const char *const report_button_names[INPUT_BUTTON_COUNT] = {"left", "right", "up", "down",
                                                             "a",    "b",     "c"};

json_t *report_buttons_json(Input input) {
    json_t *list = json_array();
    for (int i = 0; i < INPUT_BUTTON_COUNT; i++) {
        if (input & (1 << i)) {
            json_array_append_new(list, json_string(report_button_names[i]));
        }
    }
    return list;
}

json_t *report_pixels(int32_t subpixels) {
    return subpixels % SUBPIXELS == 0 ? json_integer(subpixels / SUBPIXELS)
                                      : json_real((double)subpixels / SUBPIXELS);
}
