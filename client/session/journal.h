/* What a client keeps from the confirmed ticks: replays, results and chat. */
#pragma once

#include "client/session/timeline.h"
#include "shared/replay/recorder.h"
#include "shared/rules/report.h"

enum {
    JOURNAL_CHAT_LINES = 16
};

/* Starts zeroed, but for the first two. */
typedef struct {
    char *record_folder; /* owned; NULL for no replays */
    uint64_t rules_fingerprint;
    Recorder recorder;
    int32_t recorded_tick;
    ReplayBookmark finished; /* the replay of the match that has just ended */

    bool awaits_result; /* this client was there during the match */
    bool has_result;
    MatchResult result;

    ChatLine chat[JOURNAL_CHAT_LINES];
    unsigned chat_added, chat_taken;
    int32_t newest_chat_id;
} Journal;

void journal_free(Journal *journal);

/* Call this when the first tick of a world is confirmed. `was_there` says that the client was in
 * the room before, though it has not seen this world. */
void journal_begin_world(Journal *journal, const Timeline *timeline, bool was_there);

/* Call this for each tick as it is confirmed, and the next for each snapshot after its ticks. */
void journal_add_tick(Journal *journal, const Timeline *timeline, const EventList *events);
void journal_add_snapshot(Journal *journal, const Timeline *timeline);

bool journal_take_result(Journal *journal, MatchResult *result);
bool journal_take_chat(Journal *journal, ChatLine *line);
