#include "client/tools/bot/pilot.h"

#include "client/tools/bot/options.h"
#include "shared/base/json.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/child.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"
#include "shared/rules/report.h"

enum {
    HINT_AFTER_US = 5 * US_PER_SECOND,
    GRACE_US =
        2 * US_PER_SECOND, /* beyond the limit, to start up, and to save its work at the end */
    LOOK_AGAIN_US = 20 * US_PER_MS,
};

static const char HINT[] = "does it end each answer with a newline and flush its stdout?";

struct Pilot {
    Child *child;
    PilotRules rules;
    Input buttons;
    int32_t sent_tick;
    json_t *events; /* that the program has yet to hear of */
    bool owed;      /* an answer */
    int64_t asked_at;
    bool has_answered;
    bool hinted;
    Error failure; /* empty for none */
    bool late;     /* is why it failed */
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

Pilot *pilot_start(const char *command, PilotRules rules, Error *error) {
    Child *child = child_start(command, rules.contest, error);
    if (!child) {
        return NULL;
    }
    Pilot *pilot = memory_alloc(1, sizeof *pilot);
    *pilot = (Pilot){.child = child, .rules = rules, .sent_tick = -1, .events = json_array()};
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
    bool asked = pilot->owed;
    pilot->owed = asked && news == CHILD_SILENT;
    pilot->has_answered |= news == CHILD_LINE;
    if (news == CHILD_ENDED) {
        char fate[64];
        child_describe_end(pilot->child, fate, sizeof fate);
        error_format(&pilot->failure,
                     "the program %s; it must answer every line until stdin closes", fate);
    } else if (news == CHILD_FLOODS) {
        error_format(&pilot->failure, "the program wrote more than %d MB to stderr",
                     CHILD_ERRORS_MAX_BYTES >> 20);
    } else if (news == CHILD_LINE && !asked) {
        error_format(&pilot->failure, "the program wrote '%.200s' when no answer was due", line);
    } else if (news == CHILD_LINE && !pilot_read_answer(line, size, &pilot->buttons, &error)) {
        error_format(&pilot->failure,
                     "the program answered '%.200s', not a line like {\"press\":[\"left\"]} (%s)",
                     line, error.text);
    } else if (!pilot->hinted && is_overdue(pilot)) {
        error_format(&error, "no answer from the program for 5 s; %s", HINT);
        program_warn(&bot_program, &error);
        pilot->hinted = true;
    }
}

static void send_world(Pilot *pilot, const View *view) {
    json_t *world = report_world_json(view->mode, view->level, view->current, view->paused);
    json_object_set_new(world, "you", report_seat_json(view->seat));
    json_object_set_new(world, "events", pilot->events);
    pilot->events = json_array();
    char *line = json_dumps(world, JSON_COMPACT);
    child_send(pilot->child, line);
    free(line);
    json_decref(world);
    pilot->owed = true;
    pilot->asked_at = platform_now_us();
}

static void wait_for_answer(Pilot *pilot, int64_t grace_us) {
    const PilotRules *rules = &pilot->rules;
    int64_t due = rules->move_ms ? pilot->asked_at + (int64_t)rules->move_ms * US_PER_MS + grace_us
                                 : INT64_MAX;
    while (pilot->owed && !platform_stop_requested() && platform_now_us() < rules->deadline) {
        child_wait(pilot->child, clamp_int64(due - platform_now_us(), 0, LOOK_AGAIN_US));
        /* The clock is read first, so that a delay of our own is never held against it. */
        bool time_is_up = platform_now_us() >= due;
        look_for_answer(pilot);
        if (pilot->owed && time_is_up) {
            error_format(&pilot->failure, "the program gave no answer within %d ms",
                         rules->move_ms);
            pilot->late = true;
            pilot->owed = false;
        }
    }
}

static void play_in_lockstep(Pilot *pilot, const View *view) {
    MatchStatus status = view->mode->status(view->current);
    bool last = status.phase == PHASE_MATCH_OVER;
    if (status.phase == PHASE_LOBBY || status.tick == pilot->sent_tick ||
        (status.tick % pilot->rules.every != 0 && !last)) {
        return;
    }
    pilot->sent_tick = status.tick;
    if (pilot->rules.contest) {
        look_for_answer(pilot); /* there must be none */
    }
    if (!pilot_failure(pilot)) {
        send_world(pilot, view);
        wait_for_answer(pilot, last || !pilot->has_answered ? GRACE_US : 0);
    }
}

Input pilot_control(Pilot *pilot, const View *view, const EventList *events) {
    json_t *news = report_events_json(view->mode, events);
    json_array_extend(pilot->events, news);
    json_decref(news);
    if (pilot->owed) {
        look_for_answer(pilot);
    }
    if (pilot_failure(pilot) || pilot->owed) {
        return pilot->buttons;
    }
    if (pilot->rules.lockstep) {
        play_in_lockstep(pilot, view);
    } else {
        send_world(pilot, view);
    }
    return pilot->buttons;
}

bool pilot_finish(Pilot *pilot) {
    if (pilot->owed && !pilot_failure(pilot)) {
        look_for_answer(pilot);
    }
    if (pilot->owed && (!pilot->has_answered || is_overdue(pilot))) {
        error_format(&pilot->failure, "the program %s; %s",
                     pilot->has_answered ? "stopped answering" : "never answered", HINT);
        return false;
    }
    return true;
}

const Error *pilot_failure(const Pilot *pilot) {
    return pilot->failure.text[0] ? &pilot->failure : NULL;
}

bool pilot_forfeits(const Pilot *pilot) {
    return pilot->late || (pilot_failure(pilot) && pilot->rules.contest);
}
