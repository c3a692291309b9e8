/* The answer to a hello: who is let in, and where. Times are in microseconds. */
#pragma once

#include "server/bans.h"
#include "server/guesses.h"
#include "server/peers.h"

typedef struct {
    bool locked;
    Password password;
    bool public;     /* its port is forwarded, so outsiders need the secret */
    Password secret; /* which also does for the password */
    int per_address; /* 0 for no limit */
    Bans bans;
    Guesses guesses;
    int64_t seat_expected_until; /* an idler has been sent away, and his match is ending */
} Admission;

Admission admission_make(const ServerOptions *options);

void admission_hear(Admission *admission, Peers *peers, int number, const Hello *hello,
                    int64_t now);

/* Whether that address may be told who is here. */
bool admission_may_list(const Admission *admission, Ip ip);

/* Bans the address, and removes all who came from it but the host. False if the list is full. */
bool admission_ban(Admission *admission, Peers *peers, Ip ip);

/* Carries out what a hosting player has asked for against the others in this room. */
void admission_obey_host(Admission *admission, Peers *peers, Room *room);
