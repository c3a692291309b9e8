#include "server/notice.h"

json_t *notice_json(const Notice *notice) {
    switch (notice->kind) {
    case NOTICE_JOIN:
    case NOTICE_LEAVE: {
        bool joined = notice->kind == NOTICE_JOIN;
        return json_pack("{ss si so ss so}", "event", joined ? "join" : "leave", "room",
                         notice->room, "seat",
                         notice->seat == NO_SEAT ? json_null() : json_integer(notice->seat), "name",
                         notice->name, joined ? "rejoined" : "reason",
                         joined ? json_boolean(notice->rejoined) : json_string(notice->reason));
    }
    case NOTICE_MATCH_START:
        return json_pack("{ss si ss sI}", "event", "match_start", "room", notice->room, "mode",
                         notice->mode->name, "seed", (json_int_t)notice->seed);
    case NOTICE_MATCH_END:
        return json_pack("{ss si so}", "event", "match_end", "room", notice->room, "result",
                         report_result_json(notice->result));
    case NOTICE_WARNING:
        break;
    }
    return json_pack("{ss ss}", "event", "warning", "message", notice->reason);
}

static void describe_result(const Notice *notice, char *text, size_t size) {
    const MatchResult *result = notice->result;
    const MatchStatus *status = &result->status;
    const SeatStatus *seats = status->seats;
    const char *manner = status->forfeit ? " by forfeit" : "";
    if (result->mode->cooperative) {
        snprintf(text, size, "room %d: %s %s%s, with %d points", notice->room, result->mode->title,
                 status->won ? "won" : "over", manner, seats[0].score + seats[1].score);
    } else if (status->winner == NO_SEAT) {
        snprintf(text, size, "room %d: a draw%s", notice->room, manner);
    } else {
        snprintf(text, size, "room %d: %s wins%s, %d to %d", notice->room,
                 result->names[status->winner], manner, seats[status->winner].wins,
                 seats[1 - status->winner].wins);
    }
}

void notice_text(const Notice *notice, char *text, size_t size) {
    switch (notice->kind) {
    case NOTICE_JOIN:
        snprintf(text, size, "room %d: %s %s%s", notice->room, notice->name,
                 notice->rejoined ? "is back" : "joined",
                 notice->seat == NO_SEAT ? " to watch" : "");
        break;
    case NOTICE_LEAVE:
        snprintf(text, size, "room %d: %s left (%s)", notice->room, notice->name, notice->reason);
        break;
    case NOTICE_MATCH_START:
        snprintf(text, size, "room %d: %s begins, with seed %u", notice->room, notice->mode->title,
                 notice->seed);
        break;
    case NOTICE_MATCH_END:
        describe_result(notice, text, size);
        break;
    case NOTICE_WARNING:
        snprintf(text, size, "%s", notice->reason);
        break;
    }
}
