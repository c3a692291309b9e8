#include "client/screens/room/current_game.h"

#include "client/modes/view.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/platform/system.h"
#include "shared/rules/look.h"

int current_game_person_in(const CurrentGame *current, int seat) {
    for (int player = 0; seat != NO_SEAT && player < current->people_count; player++) {
        if (session_seat(game_session(current->game, player)) == seat) {
            return player;
        }
    }
    return -1;
}

bool current_game_made_top_ten(const CurrentGame *current) {
    return mode_guide(current->view.mode)->plays_for_score && current->has_scores &&
           current->place != NO_PLACE;
}

void current_game_seat_party(const CurrentGame *current) {
    const LocalParty *party = &current->party;
    for (int seat = 0; seat < SEAT_COUNT && !local_party_is_over(party); seat++) {
        Session *session = game_session(current->game, seat);
        int person = local_party_seated(party, seat);
        session_rename(session, party->bracket.names[person]);
        session_set_option(session, &look_option, party->looks[person]);
    }
}

void current_game_request(const CurrentGame *current, RequestKind kind, int value) {
    for (int player = 0; player < current->people_count; player++) {
        session_request(game_session(current->game, player), kind, value);
    }
}

BotChoice bot_choice(const Settings *settings) {
    bool matches = settings->bot_step == BOT_MATCHES_ME;
    return (BotChoice){(Skill)(matches ? settings->matched_step : settings->bot_step), matches};
}

void bot_name(char name[NAME_SIZE], BotChoice bot) {
    // Translators: bots' names, of at most 16 letters.
    static const char *const names[SKILL_COUNT] = {[SKILL_IDLE] = TRANSLATABLE("Idle bot"),
                                                   [SKILL_EASY] = TRANSLATABLE("Easy bot"),
                                                   [SKILL_NORMAL] = TRANSLATABLE("Normal bot"),
                                                   [SKILL_HARD] = TRANSLATABLE("Hard bot")};
    if (bot.matches || names[bot.skill]) {
        text_format(name, NAME_SIZE, "%s", bot.matches ? tr("Bot") : tr(names[bot.skill]));
    } else {
        text_format(name, NAME_SIZE, tr("Step %d bot"), (int)bot.skill);
    }
}

uint32_t bot_random_seed(void) {
    uint32_t seed;
    platform_random(&seed, sizeof seed);
    return seed;
}

void current_game_add_bot(CurrentGame *current, BotChoice bot) {
    char name[NAME_SIZE];
    bot_name(name, bot);
    game_add_bot(current->game, name, bot.skill, bot_random_seed());
    current->has_bot = true;
    current->bot_skill = bot.skill;
    current->bot_matches = bot.matches;
}

void current_game_remove_bot(CurrentGame *current) {
    game_remove_bot(current->game);
    current->has_bot = current->bot_matches = false;
}
