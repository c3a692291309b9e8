#include "server/notice.h"

const char *link_kind_name(LinkKind link) {
    static const char *const names[] = {
        [LINK_ENET] = "enet", [LINK_WEBSOCKET] = "websocket", [LINK_WEBRTC] = "webrtc"};
    return names[link];
}

static json_t *standings_json(const Notice *notice) {
    json_t *names = json_array();
    for (int i = 0; i < notice->standing_count; i++) {
        json_array_append_new(names, json_string(notice->standings[i]));
    }
    return names;
}

json_t *notice_json(const Notice *notice) {
    switch (notice->kind) {
    case NOTICE_JOIN:
        return json_pack("{ss si so ss sb ss ss}", "event", "join", "room", notice->room, "seat",
                         report_seat_json(notice->seat), "name", notice->name, "rejoined",
                         notice->rejoined, "address", ip_text(notice->ip).text, "link",
                         link_kind_name(notice->link));
    case NOTICE_LINK:
        return json_pack("{ss si so ss}", "event", "link", "room", notice->room, "seat",
                         report_seat_json(notice->seat), "link", link_kind_name(notice->link));
    case NOTICE_LEAVE:
        return json_pack("{ss si so ss ss}", "event", "leave", "room", notice->room, "seat",
                         report_seat_json(notice->seat), "name", notice->name, "reason",
                         notice->reason);
    case NOTICE_REFUSED:
        return json_pack("{ss ss ss}", "event", "refused", "address", ip_text(notice->ip).text,
                         "reason", notice->reason);
    case NOTICE_RESUME:
        return json_pack("{ss si si}", "event", "resume", "room", notice->room, "tick",
                         notice->tick);
    case NOTICE_CUP_END:
        return json_pack("{ss so}", "event", "cup_end", "standings", standings_json(notice));
    case NOTICE_MATCH_START:
        return json_pack("{ss si ss sI}", "event", "match_start", "room", notice->room, "mode",
                         notice->mode->name, "seed", (json_int_t)notice->seed);
    case NOTICE_MATCH_END:
        return json_pack("{ss si so}", "event", "match_end", "room", notice->room, "result",
                         report_result_json(notice->result));
    case NOTICE_WARNING:
        break;
    }
    return json_pack("{ss ss}", "event", "warning", "message", notice->warning->text);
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
        snprintf(text, size, "room %d: %s %s%s, from %s", notice->room, notice->name,
                 notice->rejoined ? "is back" : "joined",
                 notice->seat == NO_SEAT ? " to watch" : "", ip_text(notice->ip).text);
        break;
    case NOTICE_LINK:
        snprintf(text, size, "room %d: %s is now on %s", notice->room, notice->name,
                 link_kind_name(notice->link));
        break;
    case NOTICE_REFUSED:
        snprintf(text, size, "refused %s (%s)", ip_text(notice->ip).text, notice->reason);
        break;
    case NOTICE_RESUME:
        snprintf(text, size, "room %d: the match resumes at tick %d", notice->room, notice->tick);
        break;
    case NOTICE_CUP_END:
        snprintf(text, size, "%s wins the cup",
                 notice->standing_count > 0 ? notice->standings[0] : "nobody");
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
        snprintf(text, size, "%s", notice->warning->text);
        break;
    }
}
