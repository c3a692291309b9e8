#include "client/tools/bot/record.h"

#include "shared/base/json.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/name.h"
#include "shared/base/numbers.h"

static const struct {
    const char *word;
    SessionState state;
    ExitCode exit_code;
} failures[] = {
    {"lost", SESSION_LOST, EXIT_FAILED},
    {"lost", SESSION_SEAT_GONE, EXIT_FAILED},
    {"kicked", SESSION_KICKED, EXIT_FAILED},
    {"banned", SESSION_BANNED, EXIT_NOT_JOINED},
    {"key", SESSION_WRONG_KEY, EXIT_NOT_JOINED},
    {"unreachable", SESSION_UNREACHABLE, EXIT_NOT_JOINED},
    {"full", SESSION_FULL, EXIT_NOT_JOINED},
    {"full", SESSION_TURNED_AWAY, EXIT_NOT_JOINED},
    {"password", SESSION_WRONG_PASSWORD, EXIT_NOT_JOINED},
    {"version", SESSION_WRONG_VERSION, EXIT_NOT_JOINED},
};

BotRecord record_new(const char *name, int number) {
    BotRecord record = {.seat = NO_SEAT};
    char clean[NAME_SIZE];
    text_clean(clean, sizeof clean, name, NAME_MAX_LETTERS);
    name_with_number(record.name, clean[0] ? clean : "Bot", number);
    return record;
}

void record_free(BotRecord *record) {
    free(record->results);
}

void record_add_result(BotRecord *record, const MatchResult *result) {
    record->results =
        memory_resize(record->results, (size_t)record->result_count + 1, sizeof *result);
    record->results[record->result_count++] = *result;
    record->finished_ticks += result->status.tick;
    record->current_ticks = 0;
    log_info("%s finished a match of %d ticks", record->name, result->status.tick);
}

void record_follow(BotRecord *record, Session *session, int64_t now) {
    MatchResult result;
    while (session_take_result(session, &result)) {
        record_add_result(record, &result);
    }
    View view;
    if (session_view(session, now, &view)) {
        MatchStatus status = view.mode->status(view.confirmed);
        record->current_ticks = status.phase == PHASE_MATCH_OVER ? 0 : status.tick;
        record->seat = session_seat(session);
        record->rtt_ms = (int)(session_stats(session).rtt_ms + 0.5F);
    }
    for (int i = 0; i < COUNT_OF(failures); i++) {
        if (session_state(session) == failures[i].state) {
            record->error = failures[i].word;
            record->exit_code = failures[i].exit_code;
        }
    }
}

void record_print(const BotRecord *record) {
    json_t *results = json_array();
    for (int i = 0; i < record->result_count; i++) {
        json_array_append_new(results, report_result_json(&record->results[i]));
    }
    json_t *seat = report_seat_json(record->seat);
    json_int_t ticks = record->finished_ticks + record->current_ticks;
    json_print_line(json_pack("{ss so ss? sI si so}", "name", record->name, "seat", seat, "error",
                              record->error, "ticks", ticks, "rtt_ms", record->rtt_ms, "results",
                              results));
}
