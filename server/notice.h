/* What a server tells the program that runs it. */
#pragma once

#include "shared/rules/report.h"

typedef enum {
    NOTICE_JOIN,
    NOTICE_LEAVE,
    NOTICE_MATCH_START,
    NOTICE_MATCH_END,
    NOTICE_WARNING, /* something failed, and play goes on */
} NoticeKind;

/* The pointers hold only during the call. */
typedef struct {
    NoticeKind kind;
    int room;
    int seat;           /* join and leave; NO_SEAT for a spectator */
    const char *name;   /* join and leave */
    bool rejoined;      /* join */
    const char *reason; /* leave: "quit", "timeout" or "shutdown"; warning: what went wrong */
    const Mode *mode;   /* match start */
    uint32_t seed;      /* match start */
    const MatchResult *result; /* match end */
} Notice;

typedef void NoticeHandler(void *context, const Notice *notice);

/* As a line of `caveman-server --json`, for the caller to release. */
json_t *notice_json(const Notice *notice);

/* As a line for people. */
void notice_text(const Notice *notice, char *text, size_t size);
