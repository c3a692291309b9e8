/* caveman-replay: prints what is in a replay file, or checks it against the rules. */
#include <stdio.h>
#include <string.h>

#include "shared/base/json.h"
#include "shared/base/numbers.h"
#include "shared/base/options.h"
#include "shared/base/version.h"
#include "shared/platform/command_line.h"
#include "shared/replay/format.h"
#include "shared/replay/verify.h"

typedef struct {
    const char *path;
    bool ticks, verify;
} ReplayArguments;

static bool take_option(void *context, const char *name, const char *value, Error *error) {
    ReplayArguments *arguments = context;
    if (!name[0]) {
        if (arguments->path) {
            return error_set(error, "expected one file, but '%s' is a second", value);
        }
        arguments->path = value;
    }
    arguments->ticks |= strcmp(name, "ticks") == 0;
    arguments->verify |= strcmp(name, "verify") == 0;
    return !(arguments->ticks && arguments->verify) ||
           error_set(error, "give either --ticks or --verify, not both");
}

static const Option options[] = {
    {"ticks", NULL, "print the world at every tick, one JSON line each"},
    {"verify", NULL, "check that the stored inputs give the stored worlds"},
};

static const Program program = {
    .name = "caveman-replay",
    .arguments = "FILE",
    .summary = "Print the result of a recorded Caveman match as JSON.",
    .options = options,
    .option_count = COUNT_OF(options),
    .handle = take_option,
};

static void print_summary(const ReplaySummary *summary) {
    json_t *result = summary->complete ? report_result_json(&summary->result) : json_null();
    json_print_line(json_pack("{si sb si so}", "format", REPLAY_FORMAT, "complete",
                              summary->complete, "ticks", summary->last_tick, "result", result));
}

static void print_ticks(Replay *replay) {
    const Mode *mode = replay_summary(replay)->mode;
    const Frame *frame = replay_frame(replay);
    do {
        json_t *world = report_world_json(mode, replay_level(replay), replay_world(replay), false);
        json_object_set_new(world, "events", report_events_json(mode, &frame->events));
        json_object_set_new(world, "buttons",
                            json_pack("[oo]", report_buttons_json(frame->inputs[0]),
                                      report_buttons_json(frame->inputs[1])));
        json_print_line(world);
    } while (!ferror(stdout) && replay_next(replay));
}

static ExitCode verify(Replay *replay, const char *path, Error *error) {
    LevelList built_in = {0};
    bool loaded = level_list_add_built_in(&built_in, error);
    uint64_t fingerprint = loaded ? mode_fingerprint(&built_in) : 0;
    level_list_free(&built_in);
    if (!loaded) {
        return EXIT_FAILED;
    }
    Verdict verdict = replay_verify(replay, fingerprint);
    int32_t tick = replay_frame(replay)->tick;
    if (verdict == VERIFY_OTHER_RULES) {
        error_format(error,
                     "%s was recorded under other rules, by Caveman %s; this is %s, which plays it "
                     "but cannot verify it",
                     path, replay_summary(replay)->version, build_version);
        return EXIT_OTHER_RULES;
    }
    if (verdict == VERIFY_DIFFERENT) {
        error_format(error, "%s: at tick %d the stored inputs do not give the stored world", path,
                     tick);
        return EXIT_FAILED;
    }
    if (!replay_is_damaged(replay)) {
        json_print_line(json_pack("{sb si}", "verified", true, "ticks", tick));
    }
    return EXIT_DONE;
}

static ExitCode answer(const ReplayArguments *arguments, Replay *replay, Error *error) {
    ExitCode code = EXIT_DONE;
    if (arguments->verify) {
        code = verify(replay, arguments->path, error);
    } else if (arguments->ticks) {
        print_ticks(replay);
    } else {
        print_summary(replay_summary(replay));
        replay_seek(replay, MATCH_MAX_TICKS);
    }
    if (code == EXIT_DONE && replay_is_damaged(replay)) {
        error_format(error, "%s is damaged after tick %d; what comes before still plays",
                     arguments->path, replay_frame(replay)->tick);
        code = EXIT_FAILED;
    } else if (code == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        error_format(error, "cannot write the output; is the disk full?");
        code = EXIT_FAILED;
    }
    return code;
}

int main(int argc, char **argv) {
    ReplayArguments arguments = {0};
    ExitCode code = EXIT_DONE;
    Error error;
    if (!options_parse(&program, argc, argv, &arguments, &code)) {
        return (int)code;
    }
    if (!arguments.path) {
        error_format(&error, "name a *" REPLAY_SUFFIX " file");
        return (int)program_fail(&program, EXIT_USAGE, &error);
    }
    Replay *replay = replay_open(arguments.path, &error);
    code = replay ? answer(&arguments, replay, &error) : EXIT_FAILED;
    replay_close(replay);
    return (int)(code == EXIT_DONE ? code : program_fail(&program, code, &error));
}
