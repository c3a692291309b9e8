/* What a server tells the program that runs it. */
#pragma once

#include "shared/net/link.h"
#include "shared/rules/report.h"

typedef enum {
    NOTICE_JOIN,
    NOTICE_LINK, /* a member has moved to another link */
    NOTICE_LEAVE,
    NOTICE_REFUSED,
    NOTICE_RESUME, /* a saved match goes on */
    NOTICE_MATCH_START,
    NOTICE_MATCH_END,
    NOTICE_CUP_END,
    NOTICE_WARNING, /* something failed, and play goes on */
} NoticeKind;

/* The pointers hold only during the call. */
typedef struct {
    NoticeKind kind;
    int room;
    int seat;           /* join, link and leave; NO_SEAT for a spectator */
    const char *name;   /* join, link and leave */
    bool rejoined;      /* join */
    Ip ip;              /* join and refused */
    LinkKind link;      /* join and link */
    const char *reason; /* leave and refused: one word */
    const Error *warning;
    int32_t tick;                 /* resume */
    const Mode *mode;             /* match start */
    uint32_t seed;                /* match start */
    const MatchResult *result;    /* match end */
    const char *const *standings; /* cup end: names, the winner first */
    int standing_count;
} Notice;

typedef void NoticeHandler(void *context, const Notice *notice);

/* As a line of `caveman-server --json`, for the caller to release. */
json_t *notice_json(const Notice *notice);

/* As a line for people. */
void notice_text(const Notice *notice, char *text, size_t size);

/* As JSON and the log call it. */
const char *link_kind_name(LinkKind link);
