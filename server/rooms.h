/* All the rooms of a server, and which one a newcomer goes to. A room exists only while in use. */
#pragma once

#include "server/room.h"

typedef struct {
    RoomContext *context;
    Room **items; /* by number; NULL where none is open */
    int count;
    int limit; /* none from this number on is open */
} Rooms;

typedef struct {
    Room *room;
    Member *member; /* NULL for no place */
} Place;

Rooms rooms_make(RoomContext *context, int count);
void rooms_free(Rooms *rooms);

/* The room of that number, which is opened if it was not. */
Room *rooms_open(Rooms *rooms, int number);

/* Takes over a room whose number is not in use. */
void rooms_adopt(Rooms *rooms, Room *room);

/* Opens a room that is not in use. NULL if there is none. */
Room *rooms_open_another(Rooms *rooms);

/* The member after that one, or the first for a zeroed place. The last may have left meanwhile. */
Place rooms_next_member(const Rooms *rooms, Place after);

/* The number of the room that a hello asks for, which may be ANY_ROOM. False if there is no such
 * room, or it is private and its code was not given. */
bool rooms_find_asked(const Rooms *rooms, const Hello *hello, int *number);

Place rooms_find_ticket(Rooms *rooms, const Ticket *ticket);

/* A player goes to someone who is waiting, or else to a new room; a spectator goes to a match, if
 * there is one. `number` is a room that exists, or ANY_ROOM. */
Place rooms_find_vacancy(Rooms *rooms, int number, bool spectate);

/* Closes the room if everyone has left and its match has ended. */
void rooms_close_if_deserted(Rooms *rooms, int number);

/* Fills in the counts and the rooms. */
void rooms_describe(const Rooms *rooms, int first_room, ServerInfo *info);
