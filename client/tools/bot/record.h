/* What one bot has to tell when it leaves: the line that caveman-bot prints for it. */
#pragma once

#include "client/session/session.h"
#include "shared/base/options.h"

typedef struct {
    char name[NAME_SIZE];
    int seat;
    const char *error; /* NULL, or a word such as "unreachable" */
    ExitCode exit_code;
    int64_t finished_ticks; /* of the matches in `results` */
    int32_t current_ticks;  /* of the match under way */
    int rtt_ms;
    MatchResult *results;
    int result_count;
} BotRecord;

/* A `number` other than 0 is put after the name, to tell several bots apart. */
BotRecord record_new(const char *name, int number);
void record_free(BotRecord *record);

void record_add_result(BotRecord *record, const MatchResult *result);

/* Takes what is new from the session, and notes why it ended if it has. */
void record_follow(BotRecord *record, Session *session, int64_t now);

void record_print(const BotRecord *record);
