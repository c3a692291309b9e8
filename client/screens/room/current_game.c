#include "client/screens/room/current_game.h"

#include <stdio.h>

#include "client/modes/view.h"
#include "client/screens/widgets/rows.h"
#include "shared/platform/system.h"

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

void current_game_request(const CurrentGame *current, RequestKind kind, int value) {
    for (int player = 0; player < current->people_count; player++) {
        session_request(game_session(current->game, player), kind, value);
    }
}

void bot_name(char name[NAME_SIZE], Skill skill) {
    snprintf(name, NAME_SIZE, "%s bot", skill_title(skill));
}

uint32_t bot_random_seed(void) {
    uint32_t seed;
    platform_random(&seed, sizeof seed);
    return seed;
}

void current_game_add_bot(CurrentGame *current, Skill skill) {
    char name[NAME_SIZE];
    bot_name(name, skill);
    game_add_bot(current->game, name, skill, bot_random_seed());
    current->has_bot = true;
}

void current_game_remove_bot(CurrentGame *current) {
    game_remove_bot(current->game);
    current->has_bot = false;
}
