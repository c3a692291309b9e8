#include "client/session/connection.h"

#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"
#include "shared/wire/fingerprint.h"

enum {
    HELLO_REPEAT_US = 100 * US_PER_MS,
    LINK_POLL_US = 5 * US_PER_MS,
    GOODBYE_COPIES = 4,
    LONGEST_GUESSED_ROUND_TRIP_US = 500 * US_PER_MS,
};

static void dial(Connection *connection, int64_t now) {
    connection->welcomed = false;
    connection->progress_at = connection->next_hello_at = now;
    connection->first_hello_at = 0;
    connection->heard_since_dial = false;
    connection->link->connect(connection->link);
}

Connection connection_open(const SessionConfig *config, Link *link, int64_t now) {
    Connection connection = {
        .link = link,
        .hello = {.build = build_of(protocol_fingerprint(config->rules_fingerprint)),
                  .ticket = config->ticket,
                  .password = password_of(config->password),
                  .room = config->room,
                  .spectate = config->spectate},
        .join_us = config->join_us,
        .reconnect_us = config->reconnect_us,
        .state = SESSION_JOINING,
        .welcome = {.room = config->room, .seat = NO_SEAT},
        .heard_at = now,
        .updated_at = now};
    text_clean(connection.hello.name, NAME_SIZE, config->name ? config->name : "",
               NAME_MAX_LETTERS);
    text_clean(connection.hello.code, ROOM_CODE_SIZE, config->code ? config->code : "",
               ROOM_CODE_LETTERS);
    if (ticket_equal(&config->ticket, &(Ticket){0})) {
        platform_random(&connection.hello.ticket, sizeof(Ticket));
    }
    dial(&connection, now);
    return connection;
}

bool connection_send(Connection *connection, Stream *packet) {
    size_t size = stream_finish(packet);
    return size > 0 && connection->link->send(connection->link, (Packet){packet->target, size});
}

void connection_end(Connection *connection, SessionState state, Error why) {
    if (connection_has_ended(connection)) {
        return;
    }
    for (int i = 0; i < GOODBYE_COPIES; i++) {
        uint8_t bytes[CLIENT_PACKET_MAX_BYTES];
        Stream packet = message_begin(MESSAGE_GOODBYE, bytes, sizeof bytes);
        connection_send(connection, &packet);
    }
    connection->state = state;
    connection->message = why;
}

static void say_hello(Connection *connection, int64_t now) {
    uint8_t bytes[CLIENT_PACKET_MAX_BYTES];
    Stream packet = message_begin(MESSAGE_HELLO, bytes, sizeof bytes);
    stream_build(&packet, &connection->hello.build);
    stream_hello_body(&packet, &connection->hello);
    bool sent = connection_send(connection, &packet);
    connection->next_hello_at = now + (sent ? HELLO_REPEAT_US : LINK_POLL_US);
    connection->link_was_up |= sent;
    if (sent && connection->first_hello_at == 0) {
        connection->first_hello_at = connection->progress_at = now;
    }
}

static void give_up_if_hopeless(Connection *connection, int64_t now) {
    int64_t silence = now - connection->heard_at;
    if (connection->state == SESSION_RECONNECTING && silence > connection->reconnect_us) {
        connection_end(
            connection, SESSION_LOST,
            error_of("The connection to the server was lost. Check the network and join again."));
    } else if (connection->state != SESSION_JOINING || silence <= connection->join_us ||
               silence <= (connection->link_was_up ? ANSWER_PATIENCE_US : JOIN_PATIENCE_US)) {
        return;
    } else if (connection->told_to_wait) {
        connection_end(
            connection, SESSION_WRONG_PASSWORD,
            error_of("Too many wrong passwords came from here. Wait a moment and try again."));
    } else if (connection->link_was_up || connection->link->answered) {
        connection_end(
            connection, SESSION_UNREACHABLE,
            error_of("The server is there, but the link to it is too slow or loses too much. Try "
                     "another network."));
    } else {
        connection_end(
            connection, SESSION_UNREACHABLE,
            error_of("No server answered. Check the address, the port and the host's firewall."));
    }
}

/* A phone that was locked has not been trying, so that time is not held against the server. */
static void forgive_sleep(Connection *connection, int64_t now) {
    int64_t slept = now - connection->updated_at - 2 * REDIAL_US;
    if (slept > 0) {
        connection->heard_at = min_int64(connection->heard_at + slept, now);
    }
    connection->updated_at = now;
}

void connection_update(Connection *connection, int64_t now) {
    forgive_sleep(connection, now);
    if (connection->state == SESSION_JOINED && now - connection->heard_at > REDIAL_US) {
        connection->state = SESSION_RECONNECTING;
    }
    give_up_if_hopeless(connection, now);
    if (connection_has_ended(connection)) {
        return;
    }
    /* A slow link that is up must be given its round trip, or each dial would undo the last. */
    bool handshaking = connection->first_hello_at != 0 && !connection->heard_since_dial;
    if (now - connection->progress_at > (handshaking ? 2 : 1) * REDIAL_US) {
        dial(connection, now);
    }
    if (!connection->welcomed && now >= connection->next_hello_at) {
        say_hello(connection, now);
    }
}

void connection_note_progress(Connection *connection, int64_t now) {
    connection->heard_at = connection->progress_at = now;
    connection->heard_since_dial = true;
}

bool connection_hear_welcome(Connection *connection, Stream *packet, int64_t now) {
    Welcome welcome = {0};
    stream_welcome(packet, &welcome);
    if (!stream_finish(packet) || connection->welcomed) {
        return false;
    }
    connection->welcomed = true;
    connection->welcome = welcome;
    connection->progress_at = now;
    connection->round_trip =
        clamp_int64(now - connection->first_hello_at, 0, LONGEST_GUESSED_ROUND_TRIP_US);
    if (connection->hello.spectate) {
        connection->hello.room = welcome.room; /* to come back to the same match */
    }
    return true;
}

static void end_for_version(Connection *connection, const Build *server) {
    const Build *own = &connection->hello.build;
    Error message;
    error_format(&message,
                 "The server runs version %s (build %08x) and this is %s (build %08x)"
                 ". Use the same version on both.",
                 server->version, (unsigned)server->fingerprint, own->version,
                 (unsigned)own->fingerprint);
    connection_end(connection, SESSION_WRONG_VERSION, message);
}

static void end_for_refusal(Connection *connection, const RefusalMessage *refusal) {
    if (refusal->reason == REFUSAL_VERSION) {
        end_for_version(connection, &refusal->build);
    } else if (refusal->reason == REFUSAL_PASSWORD) {
        connection_end(connection, SESSION_WRONG_PASSWORD,
                       error_of("The password is missing or wrong. Ask the host for it."));
    } else if (refusal->reason == REFUSAL_NO_SUCH_ROOM) {
        connection_end(connection, SESSION_TURNED_AWAY,
                       error_of("The server has no such room. Check the link or the code."));
    } else if (refusal->reason == REFUSAL_CROWDED) {
        connection_end(connection, SESSION_TURNED_AWAY,
                       error_of("The server takes no more players from this address."));
    } else if (connection->hello.room != ANY_ROOM || connection->hello.code[0]) {
        connection_end(connection, SESSION_FULL,
                       error_of("That room is full. Choose another, or try later."));
    } else {
        connection_end(connection, SESSION_FULL, error_of("The server is full. Try again later."));
    }
}

/* Those that end a stay at any time. False for any other. */
static bool end_for_dismissal(Connection *connection, const RefusalMessage *refusal) {
    static const struct {
        SessionState state;
        const char *message;
    } endings[REFUSAL_REASON_COUNT] = {
        [REFUSAL_REPLACED] = {SESSION_LOST,
                              TRANSLATABLE("Another game took this seat with its ticket.")},
        [REFUSAL_SEAT_GONE] =
            {SESSION_SEAT_GONE,
             TRANSLATABLE("You were away for too long, so your seat in the match was given up.")},
        [REFUSAL_NO_MATCH] = {SESSION_SEAT_GONE,
                              TRANSLATABLE(
                                  "The server has been restarted, and the match is gone.")},
        [REFUSAL_IDLE] = {SESSION_KICKED,
                          TRANSLATABLE("The server was full and you had been idle for minutes, "
                                       "so someone else has your seat.")},
        [REFUSAL_KICKED] = {SESSION_KICKED,
                            TRANSLATABLE("The host has removed you from the game.")},
        [REFUSAL_BANNED] = {SESSION_BANNED,
                            TRANSLATABLE("The host has banned this address from the game.")},
    };
    if (endings[refusal->reason].message) {
        connection->missed = refusal->result;
        connection_end(connection, endings[refusal->reason].state,
                       error_of(endings[refusal->reason].message));
    }
    return connection_has_ended(connection);
}

void connection_hear_refusal(Connection *connection, Stream *packet, int64_t now) {
    RefusalMessage refusal = {0};
    stream_refusal(packet, &refusal);
    /* A later version may have more to say, so what follows is not held against it. */
    if (packet->failed || end_for_dismissal(connection, &refusal)) {
        return;
    }
    bool joining = connection->state == SESSION_JOINING;
    if (refusal.reason == REFUSAL_CLOSING) {
        connection_end(connection, joining ? SESSION_UNREACHABLE : SESSION_CLOSED,
                       error_of("The server has closed."));
    } else if (refusal.reason == REFUSAL_MOVED && connection->welcomed) {
        dial(connection, now);
    } else if (connection->welcomed || refusal.reason == REFUSAL_MOVED) {
        return;
    } else if (refusal.reason == REFUSAL_TOO_MANY_GUESSES) {
        connection->told_to_wait = true;
        connection->progress_at = now;
    } else if (joining) {
        end_for_refusal(connection, &refusal);
    } else {
        connection_end(
            connection, SESSION_LOST,
            error_of("The connection was lost for too long, and the seat is gone. Join again."));
    }
}
