#include "client/screens/journey/journey.h"

#include <string.h>

#include "client/screens/journey/todays_rain.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "shared/base/language.h"
#include "shared/platform/time.h"

static void turn_to_today(Progress *progress) {
    TodaysRain rain = todays_rain(platform_calendar_seconds());
    if (strcmp(progress->day, rain.day) != 0) {
        memcpy(progress->day, rain.day, sizeof progress->day);
        progress->rain_best = 0;
    }
}

void journey_load(JourneyState *journey, Notifier *notifier) {
    turn_to_today(&journey->progress);
    Error warning;
    if (!progress_load(&journey->progress, &warning)) {
        notify_warning(notifier, &warning);
    }
}

void journey_save(JourneyState *journey, Notifier *notifier) {
    Error warning;
    if (!progress_save(&journey->progress, &warning)) {
        notify_warning(notifier, &warning);
    }
}

/* Of the command line, only what is not about the match itself still holds. */
static ServerOptions options_for_stages(const Preferences *preferences) {
    ServerOptions options = preferences->server;
    options.mode = stages_mode();
    options.mode_fixed = true;
    options.level = NULL;
    options.part = NULL;
    return options;
}

void journey_play(ScreenContext *context) {
    static const Partner partners[COMPANY_COUNT] = {[COMPANY_ALONE] = PARTNER_NONE,
                                                    [COMPANY_FRIEND] = PARTNER_FRIEND,
                                                    [COMPANY_BOT] = PARTNER_BOT};
    JourneyState *journey = context->journey;
    ServerOptions options = options_for_stages(context->preferences);
    LocalSetup setup = {.partner = partners[journey->company],
                        .bot.skill = bot_choice(&context->preferences->settings).skill,
                        .server = &options,
                        .skip_lobby = true};
    if (journey->stage == 0) {
        turn_to_today(&journey->progress);
        options = todays_rain_options(todays_rain(platform_calendar_seconds()));
        setup.partner = PARTNER_NONE;
    } else {
        options.level = stages_level_name(journey->stage);
    }
    setup.mode = options.mode;
    journey->losses = 0;
    Error error;
    if (enter_local_game(context, &setup, &error)) {
        context->current->from_map = true;
    } else {
        dialog_tell(context, tr("Could not start"), error.shown);
    }
}

void journey_host(ScreenContext *context) {
    ServerOptions options = options_for_stages(context->preferences);
    LevelList stages = {0};
    Error error;
    bool loaded = stages_load(&stages, &error);
    options.first_level_name =
        loaded ? stages.items[max_int(context->journey->stage - 1, 0)]->name : NULL;
    if (!loaded || !enter_hosted_game(context, &options, false, &error)) {
        dialog_tell(context, tr("Could not host"), error.shown);
    }
    level_list_free(&stages);
}

/* A match that began before midnight counts for the day on which it began. */
static void keep_rain_score(JourneyState *journey, Notifier *notifier, int32_t score) {
    if (score > journey->progress.rain_best) {
        journey->progress.rain_best = score;
        journey_save(journey, notifier);
        notify(notifier, tr("That is your best in today's rain!"));
    } else {
        notify(notifier, tr("Your best in today's rain is %d."), journey->progress.rain_best);
    }
}

static void keep_goals(JourneyState *journey, Notifier *notifier, int stage, unsigned goals) {
    Progress *progress = &journey->progress;
    int hats = progress_hats(progress);
    journey->new_goals = goals & ~progress->goals[stage - 1];
    progress->goals[stage - 1] |= goals;
    if (progress_hats(progress) > hats) {
        journey->new_hat = progress->hats[0] = progress->hats[1] = progress_hats(progress);
    }
    if (journey->new_goals) {
        journey_save(journey, notifier);
    }
}

void journey_take_result(ScreenContext *context, const MatchResult *result) {
    JourneyState *journey = context->journey;
    if (result->mode->has_stars) {
        journey->losses = result->status.won ? 0 : journey->losses + 1;
        journey->new_goals = 0;
        journey->new_hat = NO_HAT;
        int stage = result->status.won ? stages_number_of(context->current->view.level) : 0;
        if (stage) {
            keep_goals(journey, context->notifier, stage, result->status.goals);
        }
    } else if (context->current->from_map && !result->status.seats[1].played) {
        keep_rain_score(journey, context->notifier, result->status.seats[0].score);
    }
}

void journey_dress(const JourneyState *journey, const CurrentGame *current, Art *art) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int player = current->has_view ? current_game_person_in(current, seat) : -1;
        art->hats[seat] = player >= 0 ? journey->progress.hats[player] : NO_HAT;
    }
}
