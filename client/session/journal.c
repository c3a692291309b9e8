#include "client/session/journal.h"

#include <stdlib.h>

void journal_free(Journal *journal) {
    recorder_stop(&journal->recorder);
    free(journal->record_folder);
}

void journal_begin_world(Journal *journal, const Timeline *timeline, bool was_there) {
    const RoomState *room = &timeline->room;
    const Mode *mode = timeline->history.mode;
    bool match = room->stage == STAGE_MATCH;
    journal->awaits_result = match || (room->stage == STAGE_RESULT && was_there);
    journal->finished.path[0] = '\0';
    journal->recorded_tick = mode->status(timeline_world(timeline)).tick;
    ReplaySubject subject = {.mode = mode,
                             .level = timeline->level,
                             .names = {room->seats[0].played_as, room->seats[1].played_as},
                             .rules_fingerprint = journal->rules_fingerprint};
    recorder_start(&journal->recorder, match ? journal->record_folder : NULL, &subject,
                   timeline_world(timeline));
}

void journal_add_tick(Journal *journal, const Timeline *timeline, const EventList *events) {
    if (!journal->recorder.writer) {
        return;
    }
    const History *history = &timeline->history;
    int32_t tick = history->mode->status(timeline_world(timeline)).tick;
    if (tick > journal->recorded_tick) {
        journal->recorded_tick = tick;
        RoomStep step = history_step(history, history->newest);
        recorder_add(&journal->recorder, timeline_world(timeline), step.inputs, events);
    }
}

void journal_add_snapshot(Journal *journal, const Timeline *timeline) {
    const RoomState *room = &timeline->room;
    if (room->stage == STAGE_RESULT && journal->awaits_result) {
        recorder_bookmark(&journal->recorder, &journal->finished);
        recorder_stop(&journal->recorder);
        journal->result =
            report_result(timeline->history.mode, timeline->level->name, timeline_world(timeline),
                          room->seats[0].played_as, room->seats[1].played_as);
        journal->awaits_result = false;
        journal->has_result = true;
    }
    for (int i = 0; i < timeline->header.chat_count; i++) {
        const ChatLine *line = &timeline->header.chat[i];
        if (line->id > journal->newest_chat_id) {
            journal->newest_chat_id = line->id;
            journal->chat[journal->chat_added++ % JOURNAL_CHAT_LINES] = *line;
        }
    }
    if (journal->chat_added - journal->chat_taken > JOURNAL_CHAT_LINES) {
        journal->chat_taken = journal->chat_added - JOURNAL_CHAT_LINES;
    }
}

bool journal_take_result(Journal *journal, MatchResult *result) {
    bool had_result = journal->has_result;
    if (had_result) {
        *result = journal->result;
        journal->has_result = false;
    }
    return had_result;
}

bool journal_take_chat(Journal *journal, ChatLine *line) {
    if (journal->chat_taken == journal->chat_added) {
        return false;
    }
    *line = journal->chat[journal->chat_taken++ % JOURNAL_CHAT_LINES];
    return true;
}
