/* Games as the programs open them: local ones in invented time, and hosted ones on loopback. */

#include <string.h>

#include "client/connect/game.h"
#include "client/connect/native/network.h"
#include "client/connect/ticket_file.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/modes/arena/world.h"
#include "shared/net/enet/link.h"
#include "shared/platform/socket.h"
#include "shared/platform/time.h"
#include "tests/support/allocations.h"
#include "tests/support/check.h"
#include "tests/support/home.h"
#include "tests/support/memory_network.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

static Input hold(void *buttons, const View *view) {
    (void)view;
    return *(Input *)buttons;
}

static NativeNetwork host_network, friend_network;

static Game *open_game(GameConfig *config, int64_t now) {
    if (config->kind != GAME_LOCAL) {
        NativeNetwork *own = config->kind == GAME_HOST ? &host_network : &friend_network;
        *own = native_network_make();
        config->network = &own->network;
    }
    Error error;
    Game *game = game_open(config, now, &error);
    if (!game) {
        fail_msg("%s", error.text);
    }
    return game;
}

static const RoomState *room_of(const Game *game) {
    return session_room(game_session(game, 0));
}

static const ArenaWorld *seen(const Game *game) {
    View view;
    assert_true(game_view(game, &view));
    return view.current;
}

/* The fingerprint is made up, so a game that worked out its own would not be let in. */
TEST(a_game_that_is_lent_levels_reads_none_and_plays_none) {
    Error error;
    LevelList levels = {0};
    long before = allocations_so_far();
    assert_true(level_list_add_built_in(&levels, &error));
    long reading = allocations_so_far() - before;

    MemoryNetwork *memory = memory_network_new();
    ServerConfig server = {
        .options = server_options_default(), .built_in = &levels, .rules_fingerprint = 42};
    HostedServer *host = memory->network.host(&memory->network, &server, &error);
    GameConfig config = game_config_default(GAME_JOIN);
    config.network = &memory->network;
    config.address = host->address;
    config.clients[0].name = "Ugg";
    Game *games[2];
    long spent[2];
    for (int i = 0; i < 2; i++) {
        before = allocations_so_far();
        games[i] = game_open(&config, 0, &error);
        spent[i] = allocations_so_far() - before;
        config.built_in = &levels;
        config.rules_fingerprint = 42;
    }
    assert_true(spent[1] <= spent[0] - reading);
    for (int64_t now = 0; now < US_PER_SECOND; now += TICK_US) {
        memory_network_run(memory, now);
        game_update(games[0], now);
        game_update(games[1], now);
    }
    assert_int_equal(session_state(game_session(games[0], 0)), SESSION_WRONG_VERSION);
    assert_non_null(room_of(games[1]));
    game_close(games[0]);
    game_close(games[1]);
    host->close(host);
    memory_network_free(memory);
    level_list_free(&levels);
}

TEST(at_one_screen_both_players_are_exact_however_the_frames_come) {
    Input buttons[SEAT_COUNT] = {0};
    GameConfig config = game_config_default(GAME_LOCAL);
    config.client_count = SEAT_COUNT;
    config.skip_lobby = true;
    config.clients[0] = (ClientConfig){.name = "Ugg", .controller = hold, .context = &buttons[0]};
    config.clients[1] = (ClientConfig){.name = "Oona", .controller = hold, .context = &buttons[1]};
    int64_t now = 1;
    Game *game = open_game(&config, now);
    assert_int_equal(seen(game)->phase, PHASE_COUNTDOWN);

    uint32_t random = 1;
    while (seen(game)->phase <= PHASE_PLAYING) {
        buttons[0] = (Input)rig_random(&random, INPUT_UP * 2);
        buttons[1] = (Input)rig_random(&random, INPUT_UP * 2);
        now += 2 * TICK_US + rig_random(&random, 100000);
        game_update(game, now);
        View view;
        game_view(game, &view);
        for (int seat = 0; seen(game)->phase == PHASE_PLAYING && seat < SEAT_COUNT; seat++) {
            assert_int_equal(seen(game)->cavemen[seat].buttons, buttons[seat]);
            assert_true(view.nudge_x[seat] == 0 && view.nudge_y[seat] == 0);
        }
    }
    game_close(game);
}

TEST(a_local_game_loses_at_most_a_quarter_second_to_a_stall_and_pauses_freely) {
    GameConfig config = game_config_default(GAME_LOCAL);
    config.server.mode = &survival_mode;
    config.skip_lobby = true;
    int64_t now = 1;
    Game *game = open_game(&config, now);
    game_update(game, now += 100 * US_PER_SECOND);
    assert_in_range(seen(game)->tick, 1, TICKS_PER_SECOND / 4 + 1);
    for (int i = 0; i < 2 * PAUSES_PER_MATCH; i++) {
        session_request(game_session(game, 0), i % 2 ? REQUEST_RESUME : REQUEST_PAUSE, 0);
        game_update(game, now += US_PER_SECOND);
        assert_int_equal(room_of(game)->paused_by, i % 2 ? NO_SEAT : 0);
    }
    assert_int_equal(room_of(game)->seats[0].pauses_left, PAUSES_PER_MATCH);
    game_close(game);
}

TEST(a_level_that_cannot_be_read_is_an_error) {
    GameConfig config = game_config_default(GAME_LOCAL);
    config.server.level = "no-such-level";
    Error error;
    assert_null(game_open(&config, 1, &error));
    assert_text_contains(error.text, "no-such-level");
}

TEST(a_game_begins_on_a_level_that_is_only_in_memory) {
    static const char text[] = "{\"name\": \"Draft\", \"rain\": 50}";
    Error error;
    Level *draft = level_parse(text, sizeof text - 1, "draft", &error);
    uint64_t hash = draft->hash;
    GameConfig config = game_config_default(GAME_LOCAL);
    config.server.first_level = draft;
    config.server.first_level_name = "Ice";
    Game *game = open_game(&config, 1);
    level_free(draft);
    game_update(game, US_PER_SECOND);
    assert_string_equal(room_of(game)->next.level, "Draft");
    assert_true(room_of(game)->level_hash == hash);
    game_close(game);
}

static void pump(Game *first, Game *second, int64_t deadline) {
    assert_true(platform_now_us() < deadline);
    Socket sockets[] = {native_network_socket(&host_network, 0),
                        native_network_socket(&friend_network, 0)};
    platform_wait(sockets, 2, TICK_US / 4);
    game_update(first, platform_now_us());
    if (second) {
        game_update(second, platform_now_us());
    }
}

#define AWAIT(first, second, condition)                                                            \
    for (int64_t deadline = platform_now_us() + 60 * US_PER_SECOND; !(condition);)                 \
    pump(first, second, deadline)

static Game *open_host(GameConfig config) {
    config.server.bind_ip = IP_LOOPBACK;
    config.server.port = 0;
    config.server.password = "mammoth";
    Game *host = open_game(&config, platform_now_us());
    AWAIT(host, NULL, room_of(host));
    return host;
}

static Game *host_on_loopback(const char *record_folder) {
    GameConfig config = game_config_default(GAME_HOST);
    config.server.record_folder = record_folder;
    return open_host(config);
}

static Address address_of(const Game *host) {
    int count = 0;
    const Address *addresses = game_addresses(host, &count);
    assert_int_equal(count, 1);
    return addresses[0];
}

TEST(a_friend_joins_a_host_and_is_told_when_it_closes) {
    Scratch scratch = scratch_make();
    Game *host = host_on_loopback(scratch_write(&scratch, "not a folder", "", 0));
    GameConfig config = game_config_default(GAME_JOIN);
    config.address = address_of(host);
    config.server.password = "mammoth";
    Game *friend = open_game(&config, platform_now_us());
    AWAIT(host, friend, room_of(friend) && seen(friend)->phase == PHASE_COUNTDOWN);

    Error warning;
    AWAIT(host, friend, game_take_warning(host, &warning));
    assert_text_contains(warning.text, "not a folder");
    game_close(host);
    AWAIT(friend, NULL, session_has_ended(game_session(friend, 0)));
    assert_int_equal(session_state(game_session(friend, 0)), SESSION_CLOSED);
    game_close(friend);
    scratch_remove(&scratch);
}

static const char *find_in_german(const Catalogue *catalogue, const char *context,
                                  const char *english, int count) {
    (void)catalogue, (void)context, (void)count;
    return strstr(english, "cannot") ? "geht nicht" : "Grund";
}

/* The folder is spoilt only once the game is open, so that the server's own threads find it out. */
static Error warning_of_spoilt(Scratch *scratch, GameConfig config) {
    static const Catalogue german = {find_in_german};
    language_use(&german);
    Game *host = open_host(config);
    language_use(NULL);
    char moved[PATH_SIZE];
    text_format(moved, sizeof moved, "%s/moved", scratch->folder);
    assert_true(files_rename(scratch_path(scratch, "spoilt"), moved));
    scratch_write(scratch, "spoilt", "", 0);
    game_add_bot(host, "Bot", SKILL_EASY, 1);
    Error warning;
    AWAIT(host, NULL, game_take_warning(host, &warning));
    game_close(host);
    return warning;
}

TEST(a_host_reads_the_servers_warnings_in_their_language) {
    for (int replays = 0; replays < 2; replays++) {
        Scratch scratch = scratch_make();
        GameConfig config = game_config_default(GAME_HOST);
        *(replays ? &config.server.record_folder : &config.hosted_folder) =
            scratch_path(&scratch, "spoilt");
        Error warning = warning_of_spoilt(&scratch, config);
        assert_text_contains(warning.text, "spoilt");
        assert_text_contains(warning.shown, "geht nicht: Grund");
        scratch_remove(&scratch);
    }
}

TEST(someone_waiting_alone_adds_a_bot_and_sends_it_away) {
    Game *host = host_on_loopback(NULL);
    game_add_bot(host, "Bot", SKILL_EASY, 1);
    AWAIT(host, NULL, room_of(host)->stage == STAGE_MATCH);
    assert_string_equal(room_of(host)->seats[1].name, "Bot");
    game_remove_bot(host);
    MatchResult result;
    AWAIT(host, NULL, session_take_result(game_session(host, 0), &result));
    assert_true(result.status.forfeit);
    game_close(host);
}

TEST(real_connects_that_are_never_finished_do_not_lock_a_player_out) {
    Game *host = host_on_loopback(NULL);
    Address address = address_of(host);
    Link *flood = udp_link_new((Endpoint){IP_LOOPBACK, address.port});
    for (int i = 0; i < 3 * server_peers_needed(1); i++) {
        flood->connect(flood);
        pump(host, NULL, INT64_MAX);
    }
    udp_link_free(flood);
    game_add_bot(host, "Bot", SKILL_EASY, 1);
    AWAIT(host, NULL, session_state(game_session(host, 1)) != SESSION_JOINING);
    assert_int_equal(session_state(game_session(host, 1)), SESSION_JOINED);
    game_close(host);
}

static TicketFile claim(const char *folder, const char *name) {
    TicketFile file = {0};
    Error warning;
    Error error;
    assert_true(
        ticket_file_claim_in(&file, folder, &(Address){"cave", .port = 1}, name, &warning, &error));
    return file;
}

TEST(a_ticket_goes_only_to_the_game_that_was_killed) {
    Scratch scratch = scratch_make();
    TicketFile first = claim(scratch.folder, "Ugg");
    TicketFile twin = claim(scratch.folder, "Ugg");
    assert_false(ticket_equal(&first.ticket, &twin.ticket));

    ticket_file_release(&first, true);
    ticket_file_release(&twin, false);
    TicketFile other = claim(scratch.folder, "../Oona");
    TicketFile again = claim(scratch.folder, "Ugg");
    assert_false(ticket_equal(&other.ticket, &twin.ticket));
    assert_true(ticket_equal(&again.ticket, &twin.ticket));
    ticket_file_release(&other, true);
    ticket_file_release(&again, true);
    assert_false(files_exists(again.path));
    scratch_remove(&scratch);
}

TEST(a_file_that_is_no_ticket_is_never_lost) {
    home_write("notes", "my notes");
    home_write("newer", "{\"format\":2}");
    char path[PATH_SIZE];
    TicketFile file = {0};
    Error warning;
    Error error;
    assert_true(files_join(path, getenv("HOME"), "notes", &error));
    assert_true(ticket_file_claim(&file, path, &warning, &error));
    assert_text_contains(warning.text, "notes.bad");
    home_expect("notes.bad", "my notes");
    ticket_file_release(&file, true);

    assert_true(files_join(path, getenv("HOME"), "newer", &error));
    assert_false(ticket_file_claim(&file, path, &warning, &error));
    assert_text_contains(error.text, "newer Caveman");
    home_expect("newer", "\"format\":2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_game_that_is_lent_levels_reads_none_and_plays_none),
        HOME_TEST(at_one_screen_both_players_are_exact_however_the_frames_come),
        HOME_TEST(a_local_game_loses_at_most_a_quarter_second_to_a_stall_and_pauses_freely),
        HOME_TEST(a_level_that_cannot_be_read_is_an_error),
        HOME_TEST(a_game_begins_on_a_level_that_is_only_in_memory),
        HOME_TEST(a_friend_joins_a_host_and_is_told_when_it_closes),
        HOME_TEST(a_host_reads_the_servers_warnings_in_their_language),
        HOME_TEST(someone_waiting_alone_adds_a_bot_and_sends_it_away),
        HOME_TEST(real_connects_that_are_never_finished_do_not_lock_a_player_out),
        HOME_TEST(a_ticket_goes_only_to_the_game_that_was_killed),
        HOME_TEST(a_file_that_is_no_ticket_is_never_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
