#include "client/screens/editor/workbench.h"

#include "client/draw/png_pixels.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "shared/base/memory.h"
#include "shared/platform/time.h"

enum {
    KEEP_EVERY_US = US_PER_SECOND / 2
};

static bool edits(const Mode *mode, const LevelKind *kind) {
    return mode->level_kind == kind && mode_view(mode)->editing;
}

const Mode *workbench_mode(const LevelKind *kind, const Mode *preferred) {
    for (int i = 0; i < mode_count() && !edits(preferred, kind); i++) {
        preferred = mode_at(i);
    }
    return edits(preferred, kind) ? preferred : NULL;
}

void workbench_open(Workbench *bench, const Draft *draft, const Mode *mode) {
    *bench = (Workbench){.draft = *draft, .kept_revision = draft->revision};
    workbench_use_mode(bench, mode);
}

void workbench_use_mode(Workbench *bench, const Mode *mode) {
    bench->mode = mode;
    bench->editing = mode_view(mode)->editing;
    bench->world = memory_resize(bench->world, 1, fields_size(mode->fields));
    bench->drawn_revision = 0;
}

void workbench_close(Workbench *bench, ScreenContext *context) {
    workbench_keep(bench, context, false);
    draft_close(&bench->draft);
    level_art_free(&bench->art);
    free(bench->world);
}

void workbench_keep(Workbench *bench, ScreenContext *context, bool hurried) {
    if (bench->kept_revision == bench->draft.revision ||
        (hurried && context->now < bench->kept_at + KEEP_EVERY_US)) {
        return;
    }
    bench->kept_revision = bench->draft.revision;
    bench->kept_at = context->now;
    Error warning;
    bool kept = draft_keep_spare(&bench->draft, &warning);
    if (!kept && !bench->warned) {
        notify_warning(context->notifier, &warning);
    }
    bench->warned = !kept;
}

void workbench_refuse(ScreenContext *context, const char *refusal) {
    audio_play_menu(context->audio, MENU_SOUND_REFUSE);
    notify(context->notifier, "%s", tr(refusal));
}

bool workbench_commit(Workbench *bench, ScreenContext *context, json_t *edited,
                      const char *refusal) {
    Error error;
    bool taken = draft_commit(&bench->draft, bench->draft.at, edited, &error);
    if (!taken) {
        workbench_refuse(context, refusal ? refusal : TRANSLATABLE("That does not fit."));
    }
    workbench_keep(bench, context, true);
    return taken;
}

bool workbench_put_picture(Workbench *bench, ScreenContext *context, PictureSlot slot,
                           const char *name, const void *png, size_t size) {
    Draft *draft = &bench->draft;
    json_t *edited = draft_copy(draft, draft->at);
    Error error;
    bool good = !png || (png_check_pixels(png, size, name, &error) &&
                         level_picture_put(edited, slot, png, size, name, &error));
    if (!png) {
        level_picture_remove(edited, slot);
    }
    good = good && draft_commit(draft, draft->at, json_incref(edited), &error);
    json_decref(edited);
    if (!good) {
        dialog_tell(context, tr("Cannot use that picture"), error.shown);
    }
    return good;
}

bool workbench_save(Workbench *bench, ScreenContext *context) {
    Error error;
    SaveOutcome outcome = draft_save(&bench->draft, &error);
    const char *path = bench->draft.path;
    if (outcome == SAVE_FAILED) {
        dialog_tell(context, tr("Could not save"), error.shown);
    } else if (outcome == SAVE_COPIED) {
        notify(context->notifier, tr("Saved as %s, so that nothing in the old file is lost."),
               path);
    } else if (context->page.is_page) {
        notify(context->notifier, "%s", tr("Saved in this browser."));
    } else {
        notify(context->notifier, tr("Saved %s"), path);
    }
    return outcome != SAVE_FAILED;
}

void workbench_step(Workbench *bench, ScreenContext *context, int step) {
    audio_play_menu(context->audio,
                    draft_step(&bench->draft, step) ? MENU_SOUND_BACK : MENU_SOUND_REFUSE);
}

/* What the command line says of other levels does not hold for this one. */
static ServerOptions options_for(Workbench *bench, ScreenContext *context) {
    workbench_keep(bench, context, false);
    ServerOptions options = context->preferences->server;
    options.mode = bench->mode;
    options.first_level = bench->draft.level;
    options.level = NULL;
    options.part = NULL;
    return options;
}

void workbench_play(Workbench *bench, ScreenContext *context) {
    ServerOptions options = options_for(bench, context);
    options.mode_fixed = true;
    LocalSetup setup = {.partner = bench->mode->cooperative ? PARTNER_NONE : PARTNER_BOT,
                        .mode = bench->mode,
                        .server = &options,
                        .bot.skill = bot_choice(&context->preferences->settings).skill,
                        .skip_lobby = true};
    Error error;
    if (enter_local_game(context, &setup, &error)) {
        context->current->is_trial = true;
    } else {
        dialog_tell(context, tr("Cannot open it"), error.shown);
    }
}

void workbench_host(Workbench *bench, ScreenContext *context) {
    ServerOptions options = options_for(bench, context);
    options.discovery &= !context->preferences->settings.last.unlisted;
    Error error;
    if (!enter_hosted_game(context, &options, false, &error)) {
        dialog_tell(context, tr("Could not host"), error.shown);
    }
}

void workbench_draw(Workbench *bench, Display *display) {
    const Level *level = bench->draft.level;
    if (bench->drawn_revision != bench->draft.revision) {
        bench->drawn_revision = bench->draft.revision;
        bench->mode->start(bench->world, level, &(MatchSetup){.present = {true, true}});
    }
    View view = {.mode = bench->mode,
                 .level = level,
                 .previous = bench->world,
                 .current = bench->world,
                 .confirmed = bench->world,
                 .names = {"", ""},
                 .seat = NO_SEAT};
    display_draw_world(display, &view, 1);
}
