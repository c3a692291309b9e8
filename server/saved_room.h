/* A match or a Cup as bytes, written with the same tables as a snapshot. Only a build with the same
 * fingerprint can read them. */
#pragma once

#include "server/cup.h"

/* Flushes the room's replay, to note where that ends. */
void saved_room_write(Stream *stream, Room *room);

/* Opens the room as it was, with its members missing. NULL if the stream has failed, or else with
 * `error` saying what this server lacks for it. */
Room *saved_room_read(Stream *stream, Rooms *rooms, Error *error);

/* Reads or writes, as the stream does. */
void saved_cup_stream(Stream *stream, Cup *cup);
