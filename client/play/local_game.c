#include "client/play/local_game.h"

#include "shared/base/numbers.h"
#include "shared/base/platform.h"

enum {
    LINK_DELAY_US = 100,
    LINK_CAPACITY = 2 * SEAT_COUNT,
};

bool local_game_open(LocalGame *game, const ServerConfig *config, Player *players, Error *error) {
    *game = (LocalGame){memory_net_new(LINK_CAPACITY, 0), NULL, players, US_PER_SECOND};
    memory_net_set_time(game->net, game->now);
    game->server = server_new(config, memory_net_listener(game->net), error);
    return game->server != NULL;
}

void local_game_close(LocalGame *game) {
    if (game->server) {
        server_free(game->server);
    }
    if (game->net) {
        memory_net_free(game->net);
    }
}

Link *local_game_add_link(LocalGame *game) {
    return memory_net_add_link(game->net, (LinkConditions){.delay_us = LINK_DELAY_US});
}

static int64_t next_moment(const LocalGame *game) {
    int64_t next = min_int64(server_next_due(game->server), memory_net_next_arrival(game->net));
    for (int i = 0; i < SEAT_COUNT; i++) {
        next = min_int64(next, player_next_due(&game->players[i]));
    }
    return next;
}

void local_game_run(LocalGame *game, int64_t duration_us) {
    for (int64_t end = game->now + duration_us; game->now < end;) {
        game->now = clamp_int64(next_moment(game), game->now + 1, end);
        memory_net_set_time(game->net, game->now);
        server_update(game->server, game->now);
        /* The first player's is the view that is drawn, and it uses the second's buttons. */
        for (int i = SEAT_COUNT - 1; i >= 0; i--) {
            player_update(&game->players[i], game->now);
        }
    }
}
