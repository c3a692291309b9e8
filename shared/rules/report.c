#include "shared/rules/report.h"

#include <inttypes.h>
#include <stdio.h>

MatchResult report_result(const Mode *mode, const void *world, const char *first_name,
                          const char *second_name) {
    MatchResult result = {
        .mode = mode, .status = mode->status(world), .hash = fields_hash(mode->fields, world)};
    text_clean(result.names[0], NAME_SIZE, first_name, NAME_MAX_LETTERS);
    text_clean(result.names[1], NAME_SIZE, second_name, NAME_MAX_LETTERS);
    return result;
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
    json_t *winner = status->winner == NO_SEAT ? json_null() : json_integer(status->winner);
    json_t *object = json_pack("{ss so si ss so}", "mode", result->mode->name, "winner", winner,
                               "ticks", status->tick, "hash", hash, "players", players);
    if (result->mode->cooperative) {
        json_object_set_new(object, "won", json_boolean(status->won));
    }
    if (status->forfeit) {
        json_object_set_new(object, "forfeit", json_true());
    }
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

json_t *report_pixels(int32_t subpixels) {
    return subpixels % SUBPIXELS == 0 ? json_integer(subpixels / SUBPIXELS)
                                      : json_real((double)subpixels / SUBPIXELS);
}
