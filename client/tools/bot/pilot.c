#include "client/tools/bot/pilot.h"

#include "client/tools/bot/options.h"
#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/platform/child.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"
#include "shared/rules/report.h"

enum {
    HINT_AFTER_US = 5 * US_PER_SECOND,
    LOOK_AGAIN_US = 20 * US_PER_MS,
};

static const char HINT[] = "does it end each answer with a newline and flush its stdout?";

struct Pilot {
    Child *child;
    bool lockstep;
    int64_t deadline;
    Input buttons;
    int32_t sent_tick;
    json_t *events; /* that the program has yet to hear of */
    bool owed;      /* an answer */
    int64_t asked_at;
    bool has_answered;
    bool hinted;
    bool failed;
    Error failure;
};

bool pilot_read_answer(const char *line, size_t size, Input *buttons, Error *error) {
    json_t *answer = json_read_bytes(line, size, "answer", error);
    JsonPlace press = json_key(json_top(answer, "answer"), "press");
    int count = 0;
    bool understood = answer && json_require(press, error) &&
                      json_get_count(press, 0, CHILD_LINE_MAX_BYTES, &count, error);
    Input held = 0;
    for (int i = 0; understood && i < count; i++) {
        int button = 0;
        JsonPlace item = json_item(press, i);
        understood = json_require(item, error) &&
                     json_get_choice(item, report_button_names, INPUT_BUTTON_COUNT, &button, error);
        held |= (Input)(1 << button);
    }
    json_decref(answer);
    *buttons = understood ? held : *buttons;
    return understood;
}

Pilot *pilot_start(const char *command, bool lockstep, int64_t deadline, Error *error) {
    Child *child = child_start(command, error);
    if (!child) {
        return NULL;
    }
    Pilot *pilot = memory_alloc(1, sizeof *pilot);
    *pilot = (Pilot){.child = child,
                     .lockstep = lockstep,
                     .deadline = deadline,
                     .sent_tick = -1,
                     .events = json_array()};
    return pilot;
}

void pilot_stop(Pilot *pilot) {
    if (pilot) {
        child_stop(pilot->child);
        json_decref(pilot->events);
        free(pilot);
    }
}

static bool is_overdue(const Pilot *pilot) {
    return pilot->owed && platform_now_us() - pilot->asked_at >= HINT_AFTER_US;
}

static void look_for_answer(Pilot *pilot) {
    const char *line = NULL;
    size_t size = 0;
    Error error;
    ChildNews news = child_receive(pilot->child, &line, &size);
    pilot->owed = news == CHILD_SILENT;
    pilot->has_answered |= news == CHILD_LINE;
    if (news == CHILD_ENDED) {
        char fate[64];
        child_describe_end(pilot->child, fate, sizeof fate);
        error_format(&pilot->failure,
                     "the program %s; it must answer every line until stdin closes", fate);
        pilot->failed = true;
    } else if (news == CHILD_LINE && !pilot_read_answer(line, size, &pilot->buttons, &error)) {
        error_format(&pilot->failure,
                     "the program answered '%.200s', not a line like {\"press\":[\"left\"]} (%s)",
                     line, error.text);
        pilot->failed = true;
    } else if (!pilot->hinted && is_overdue(pilot)) {
        error_format(&error, "no answer from the program for 5 s; %s", HINT);
        program_warn(&bot_program, &error);
        pilot->hinted = true;
    }
}

static void send_world(Pilot *pilot, const View *view) {
    json_t *world = report_world_json(view->mode, view->level, view->current, view->paused);
    json_object_set_new(world, "you",
                        view->seat == NO_SEAT ? json_null() : json_integer(view->seat));
    json_object_set_new(world, "events", pilot->events);
    pilot->events = json_array();
    char *line = json_dumps(world, JSON_COMPACT);
    child_send(pilot->child, line);
    free(line);
    json_decref(world);
    pilot->owed = true;
    pilot->asked_at = platform_now_us();
}

static void play_in_lockstep(Pilot *pilot, const View *view) {
    MatchStatus status = view->mode->status(view->current);
    if (status.phase == PHASE_LOBBY || status.tick == pilot->sent_tick) {
        return;
    }
    pilot->sent_tick = status.tick;
    send_world(pilot, view);
    look_for_answer(pilot);
    while (pilot->owed && !platform_stop_requested() && platform_now_us() < pilot->deadline) {
        child_wait(pilot->child, LOOK_AGAIN_US);
        look_for_answer(pilot);
    }
}

Input pilot_control(Pilot *pilot, const View *view, const EventList *events) {
    json_t *news = report_events_json(view->mode, events);
    json_array_extend(pilot->events, news);
    json_decref(news);
    if (pilot->owed) {
        look_for_answer(pilot);
    }
    if (pilot->failed || pilot->owed) {
        return pilot->buttons;
    }
    if (pilot->lockstep) {
        play_in_lockstep(pilot, view);
    } else {
        send_world(pilot, view);
    }
    return pilot->buttons;
}

bool pilot_finish(Pilot *pilot) {
    if (pilot->owed && !pilot->failed) {
        look_for_answer(pilot);
    }
    if (pilot->owed && (!pilot->has_answered || is_overdue(pilot))) {
        error_format(&pilot->failure, "the program %s; %s",
                     pilot->has_answered ? "stopped answering" : "never answered", HINT);
        pilot->failed = true;
        return false;
    }
    return true;
}

const Error *pilot_failure(const Pilot *pilot) {
    return pilot->failed ? &pilot->failure : NULL;
}
