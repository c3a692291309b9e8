#include "client/screens/replays/replays.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "client/screens/replays/viewer.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "client/store/saved_replays.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"
#include "shared/replay/reader.h"

enum {
    ROW_REPLAY, /* its tag is the place in the list */
    ROW_PAGE,
    ROW_OPEN_FILE,
    PAGE_LENGTH = 100, /* there is no limit to how many may be kept */
};

typedef struct {
    char players[ROW_TEXT_SIZE];
    char verdict[32];
    char date[32];
    char details[2 * ROW_TEXT_SIZE];
    bool lacks_wave; /* which only the whole file tells */
} Caption;

typedef struct {
    SavedReplays saved;
    int page;
    Caption *captions; /* of this page */
} ReplaysScreen;
SCREEN_STATE(ReplaysScreen);

static void describe_outcome(const ReplaySummary *summary, char *text, size_t size) {
    const MatchStatus *status = &summary->result.status;
    int points = status->seats[0].score + status->seats[1].score;
    if (!summary->complete) {
        text_format(text, size, "%s", tr("Not played to its end"));
    } else if (summary->mode->cooperative) {
        text_format(text, size,
                    status->won ? trn("Won, with %d point", "Won, with %d points", points)
                                : trn("Lost, with %d point", "Lost, with %d points", points),
                    points);
    } else if (status->winner == NO_SEAT) {
        text_format(text, size, "%s", tr("A draw"));
    } else {
        text_format(text, size,
                    status->forfeit ? tr("%s won %d-%d by forfeit") : tr("%s won %d-%d"),
                    summary->names[status->winner], status->seats[status->winner].wins,
                    status->seats[1 - status->winner].wins);
    }
}

/* The time for one of today's, else the day. */
static void write_date(int64_t when, Caption *caption) {
    struct tm then = platform_date_here(when),
              today = platform_date_here(platform_calendar_seconds());
    if (then.tm_year == today.tm_year && then.tm_yday == today.tm_yday) {
        text_format(caption->date, sizeof caption->date, "%02d:%02d", then.tm_hour, then.tm_min);
    } else {
        text_format(caption->date, sizeof caption->date, "%s",
                    paint_day(then.tm_mon, then.tm_mday).text);
    }
}

static void write_verdict(const ReplaySummary *summary, Caption *caption) {
    const MatchStatus *status = &summary->result.status;
    if (summary->complete && summary->mode->cooperative) {
        text_format(caption->verdict, sizeof caption->verdict, "%s",
                    status->won ? tr("Won") : tr("Lost"));
    } else if (summary->complete) {
        text_format(caption->verdict, sizeof caption->verdict, "%d-%d", status->seats[0].wins,
                    status->seats[1].wins);
    }
}

static void add_wave(const SavedReplay *item, Caption *caption) {
    Error ignored; /* choosing it will tell */
    Replay *replay = replay_open(item->path, &ignored);
    if (replay) {
        replay_seek(replay, INT32_MAX);
        size_t used = strlen(caption->details);
        char wave[ROW_TEXT_SIZE];
        text_format(wave, sizeof wave, tr("Wave %d"),
                    mode_wave(replay_summary(replay)->mode, replay_world(replay)));
        text_format(caption->details + used, sizeof caption->details - used, " \u00b7 %s", wave);
    }
    replay_close(replay);
    caption->lacks_wave = false;
}

static void write_caption(const SavedReplay *item, Caption *caption) {
    *caption = (Caption){0};
    write_date(item->modified, caption);
    ReplaySummary summary;
    Error ignored;
    if (!replay_read_summary(item->path, &summary, &ignored)) {
        text_format(caption->players, sizeof caption->players, "%s", tr("Cannot be read"));
        text_format(caption->details, sizeof caption->details, "%s", tr("Choose it to see why."));
        return;
    }
    // Translators: two players, one against the other.
    const char *pair = summary.mode->cooperative ? "%s & %s" : tr("%s v %s");
    text_format(caption->players, sizeof caption->players,
                summary.names[0][0] && summary.names[1][0] ? pair : "%s%s", summary.names[0],
                summary.names[1]);
    write_verdict(&summary, caption);
    caption->lacks_wave = mode_view(summary.mode)->wave;
    char outcome[ROW_TEXT_SIZE];
    describe_outcome(&summary, outcome, sizeof outcome);
    text_format(caption->details, sizeof caption->details, "%s \u00b7 %s \u00b7 %s\n%s",
                tr(summary.mode->title), tr_level_text(summary.level_name),
                paint_clock(summary.last_tick - summary.first_tick).text, outcome);
}

static int page_size(const ReplaysScreen *replays) {
    return min_int(PAGE_LENGTH, replays->saved.count - replays->page * PAGE_LENGTH);
}

static int page_count(const ReplaysScreen *replays) {
    return (replays->saved.count + PAGE_LENGTH - 1) / PAGE_LENGTH;
}

static void turn_to(ReplaysScreen *replays, int page) {
    replays->page = page;
    for (int i = 0; i < page_size(replays); i++) {
        write_caption(&replays->saved.items[page * PAGE_LENGTH + i], &replays->captions[i]);
    }
}

/* The replay under the cursor, or NULL. */
static SavedReplay *chosen_item(const Stack *stack, const ReplaysScreen *replays) {
    int row = stack_top(stack)->cursor.row;
    return row < page_size(replays) ? &replays->saved.items[replays->page * PAGE_LENGTH + row]
                                    : NULL;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    const ReplaysScreen *replays = self;
    menu->shape = (MenuShape){
        .title = tr("Replays"), .width = 312, .value_width = 96, .lines = 10, .help_lines = 2};
    for (int i = 0; i < page_size(replays); i++) {
        Row *row = menu_button(menu, ROW_REPLAY, replays->captions[i].players);
        row_value(row, "%s %6s", replays->captions[i].verdict, replays->captions[i].date);
        row->tag = replays->page * PAGE_LENGTH + i;
        row->help = replays->captions[i].details;
        row->icon = replays->saved.items[row->tag].kept ? "star" : NULL;
    }
    if (page_count(replays) > 1) {
        row_value(menu_choice(menu, ROW_PAGE, tr("Page"), ""), tr("%d of %d"), replays->page + 1,
                  page_count(replays));
    }
    if (replays->saved.count == 0) {
        menu_note(menu, tr("Nothing yet. Go and play!"))->help =
            tr("Every match is recorded. The newest 50 stay, and any that you mark to keep.");
    }
    if (context->page.ask_for_file) {
        menu_button(menu, ROW_OPEN_FILE, tr("Open a file"))->help =
            tr("A replay, level or skin that you saved, or were sent.");
    }
    const SavedReplay *item = chosen_item(context->stack, replays);
    if (item) {
        Caption *caption = &replays->captions[stack_top(context->stack)->cursor.row];
        if (caption->lacks_wave) {
            add_wave(item, caption);
        }
        hints_add(hints, COMMAND_UP, tr("Move"));
        hints_add(hints, COMMAND_CONFIRM, tr("Watch"));
        hints_add(hints, COMMAND_OPTIONS,
                  item->kept ? trc("replay", "Let go") : trc("replay", "Keep"));
        if (context->page.save_file) {
            hints_add(hints, COMMAND_CHAT, tr("Save"));
        }
    }
    hints_add(hints, COMMAND_BACK, tr("Back"));
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    SavedReplay *item = chosen_item(context->stack, self);
    if (command->kind == COMMAND_CHAT && item && context->page.save_file) {
        page_hand_over(&context->page, item->path, context->notifier);
        return true;
    }
    /* A finger cannot point without pressing, so its first tap only moves the cursor. */
    if (command->kind == COMMAND_CLICK && command->device == DEVICE_TOUCH) {
        Command point = *command;
        point.kind = COMMAND_POINT;
        stack_command(context, &point);
        const SavedReplay *tapped = chosen_item(context->stack, self);
        return tapped && tapped != item;
    }
    if (command->kind != COMMAND_OPTIONS || !item) {
        return false;
    }
    Error problem;
    if (saved_replays_keep(item, !item->kept, &problem)) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
    } else {
        notify_warning(context->notifier, &problem);
    }
    return true;
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    ReplaysScreen *replays = self;
    if (pick.id == ROW_PAGE) {
        turn_to(replays, menu_cycle(replays->page, pick.step, page_count(replays)));
    } else if (pick.id == ROW_OPEN_FILE) {
        context->page.ask_for_file(context->page.context);
    } else {
        viewer_screen_open_or_tell(context, replays->saved.items[pick.tag].path);
    }
}

static void close_screen(ScreenContext *context, void *self) {
    (void)context;
    ReplaysScreen *replays = self;
    saved_replays_free(&replays->saved);
    free(replays->captions);
}

static const ScreenKind kind = {.name = "replays",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .close = close_screen};

void replays_screen_open(ScreenContext *context) {
    ReplaysScreen *replays = stack_push(context, &kind);
    replays->captions = memory_alloc(PAGE_LENGTH, sizeof(Caption));
    Error warning;
    if (!saved_replays_list(&replays->saved, &warning)) {
        notify_warning(context->notifier, &warning);
    }
    turn_to(replays, 0);
}
