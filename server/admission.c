#include "server/admission.h"

#include "server/matchmaking.h"
#include "shared/base/ip_scope.h"
#include "shared/platform/time.h"

enum {
    STILL_ASKING_US = 600 * US_PER_MS, /* a client repeats its hello far more often */
    SEAT_EXPECTED_US = 2 * US_PER_SECOND,
};

Admission admission_make(const ServerOptions *options) {
    return (Admission){.locked = options->password && options->password[0],
                       .password = password_of(options->password),
                       .per_address = options->per_address};
}

static bool is_outsider(const Admission *admission, Ip ip) {
    return admission->public && ip_is_public(ip);
}

bool admission_may_list(const Admission *admission, Ip ip) {
    return !is_outsider(admission, ip) && !bans_hold(&admission->bans, ip);
}

static bool knows_password(const Admission *admission, Ip ip, const Password *given) {
    if (admission->public && given->bytes[0] && password_equal(given, &admission->secret)) {
        return true;
    }
    return !is_outsider(admission, ip) &&
           (!admission->locked || password_equal(given, &admission->password));
}

/* Of those who share a wait, the one who has waited longest goes next. So a neighbour who keeps
 * guessing delays the right password, but cannot keep it out. */
static bool must_wait(const Admission *admission, Peers *peers, Peer *peer, int64_t now) {
    peer->asked_at = now;
    if (guesses_must_wait(&admission->guesses, peer->ip, now)) {
        return true;
    }
    for (const Peer *other = peers->items; other < peers->items + peers->limit; other++) {
        if (peer_is_stranger(other) && other->since < peer->since &&
            now - other->asked_at < STILL_ASKING_US &&
            guesses_wait_of(other->ip) == guesses_wait_of(peer->ip)) {
            return true;
        }
    }
    return false;
}

static int count_members_from(const Peers *peers, Ip ip) {
    int count = 0;
    for (Place at = rooms_next_member(peers->rooms, (Place){0}); at.member;
         at = rooms_next_member(peers->rooms, at)) {
        count += !at.member->brain && ip_equal(at.member->ip, ip);
    }
    return count;
}

/* Gives the number of the room that is asked for. False if the peer has been answered. */
static bool check_secrets(Admission *admission, Peers *peers, int number, const Hello *hello,
                          int *room, int64_t now) {
    Peer *peer = &peers->items[number];
    bool guesses = admission->locked || is_outsider(admission, peer->ip) || hello->code[0];
    if (guesses && must_wait(admission, peers, peer, now)) {
        peers_refuse(peers, number, &(RefusalMessage){.reason = REFUSAL_TOO_MANY_GUESSES});
        return false;
    }
    bool known = knows_password(admission, peer->ip, &hello->password);
    if (known && rooms_find_asked(peers->rooms, hello, room)) {
        return true;
    }
    if (guesses) {
        guesses_note_wrong(&admission->guesses, peer->ip, now);
    }
    peers_turn_away(peers, number, known ? REFUSAL_NO_SUCH_ROOM : REFUSAL_PASSWORD);
    return false;
}

/* Finds a newcomer's place. If there is none he is told why, or is left to ask again. */
static Place find_new_place(Admission *admission, Peers *peers, int number, const Hello *hello,
                            int64_t now) {
    RoomContext *context = peers->rooms->context;
    Departure departure = {.reason = REFUSAL_NO_MATCH};
    int room = ANY_ROOM;
    if (departures_take(&context->departures, &hello->ticket, &departure) ||
        (hello->in_match && !context->cup)) {
        peers_refuse(peers, number,
                     &(RefusalMessage){.reason = departure.reason, .result = departure.result});
    } else if (context->draining) {
        peers_turn_away(peers, number, REFUSAL_CLOSING);
    } else if (admission->per_address &&
               count_members_from(peers, peers->items[number].ip) >= admission->per_address) {
        peers_turn_away(peers, number, REFUSAL_CROWDED);
    } else if (check_secrets(admission, peers, number, hello, &room, now)) {
        Place place = matchmaking_find_place(peers, room, hello->spectate);
        if (place.member || (!hello->spectate && now < admission->seat_expected_until)) {
            return place;
        }
        if (hello->spectate || !matchmaking_remove_idler(peers, room)) {
            peers_turn_away(peers, number, REFUSAL_FULL);
            return place;
        }
        place = matchmaking_find_place(peers, room, false);
        admission->seat_expected_until = place.member ? 0 : now + SEAT_EXPECTED_US;
        return place;
    }
    return (Place){0};
}

void admission_hear(Admission *admission, Peers *peers, int number, const Hello *hello,
                    int64_t now) {
    const RoomContext *context = peers->rooms->context;
    bool is_host = ticket_equal(&hello->ticket, &context->host_ticket);
    Place place = rooms_find_ticket(peers->rooms, &hello->ticket);
    if ((bans_hold(&admission->bans, peers->items[number].ip) && !is_host) ||
        (place.member && place.member->brain)) {
        peers_turn_away(peers, number, REFUSAL_BANNED);
        return;
    }
    if (!place.member) {
        place = find_new_place(admission, peers, number, hello, now);
    } else if (place.member->peer != NO_PEER) {
        peers_turn_away(peers, place.member->peer, REFUSAL_REPLACED);
    }
    if (place.member) {
        peers_admit(peers, number, place, hello);
    }
}

bool admission_ban(Admission *admission, Peers *peers, Ip ip) {
    if (!bans_add(&admission->bans, ip)) {
        return false;
    }
    for (Place at = rooms_next_member(peers->rooms, (Place){0}); at.member;
         at = rooms_next_member(peers->rooms, at)) {
        if (ip_equal(at.member->ip, ip) && !at.member->brain && !room_is_host(at.room, at.member)) {
            peers_expel(peers, at, REFUSAL_BANNED);
        }
    }
    return true;
}

void admission_obey_host(Admission *admission, Peers *peers, Room *room) {
    for (Member *member = room->members; member < room->members + room->member_limit; member++) {
        if (member->in_use && member->pending == PENDING_BAN && !member->brain) {
            admission_ban(admission, peers, member->ip);
        }
        if (member->in_use && (member->pending == PENDING_BAN || member->pending == PENDING_KICK)) {
            peers_expel(peers, (Place){room, member}, REFUSAL_KICKED);
        }
    }
}
