#include "client/audio/song.h"

#include <ctype.h>
#include <string.h>

#include "shared/base/numbers.h"

enum {
    TEMPO_MIN = 30,
    TEMPO_MAX = 300,
    PART_MAX_BARS = 64,
};

/* A stretch of the text, which has no terminator. */
typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    Song *song;
    Span culprit;   /* the word that the error is about */
    int held_from;  /* the notes from this one on are lengthened by a dash */
    int last_track; /* a dash carries over from one line to the next of the same track */
} SongParser;

/* The functions below return what was expected of parser->culprit, or NULL if all is well. */
typedef const char *Expected;

static size_t span_size(Span span) {
    return (size_t)(span.end - span.start);
}

static bool span_is(Span span, const char *text) {
    return span_size(span) == strlen(text) && memcmp(span.start, text, span_size(span)) == 0;
}

/* Takes what comes before the next `separator`, or all that is left. */
static Span take_until(Span *rest, char separator) {
    const char *found = memchr(rest->start, separator, span_size(*rest));
    Span taken = {rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : rest->end;
    return taken;
}

static bool take_word(Span *rest, Span *word) {
    while (rest->start < rest->end && isspace((unsigned char)*rest->start)) {
        rest->start++;
    }
    word->start = rest->start;
    while (rest->start < rest->end && !isspace((unsigned char)*rest->start)) {
        rest->start++;
    }
    word->end = rest->start;
    return word->start < word->end;
}

static int count_words(Span span) {
    int count = 0;
    for (Span word; take_word(&span, &word);) {
        count++;
    }
    return count;
}

static int find_instrument(Span name, const Instrument *list, int count) {
    for (int i = 0; i < count; i++) {
        if (span_is(name, list[i].name)) {
            return i;
        }
    }
    return -1;
}

static int find_part(const Song *song, Span name) {
    for (int i = 0; i < song->part_count; i++) {
        if (span_is(name, song->parts[i].name)) {
            return i;
        }
    }
    return -1;
}

/* Reads c4, f#3 or bb2. Returns -1 for anything else. */
static int read_pitch(Span name) {
    static const int ABOVE_C[] = {9, 11, 0, 2, 4, 5, 7};
    size_t size = span_size(name);
    if (size < 2 || size > 3) {
        return -1;
    }
    int letter = name.start[0] - 'a';
    int octave = name.end[-1] - '0';
    int shift = (name.start[1] == '#') - (name.start[1] == 'b');
    if (letter < 0 || letter >= COUNT_OF(ABOVE_C) || octave < 1 || octave > 7 ||
        (size == 3 && shift == 0)) {
        return -1;
    }
    return 12 * (octave + 1) + ABOVE_C[letter] + shift;
}

/* One word of a bar: a dash, a dot, or notes joined by plus signs. `note` has all but the pitch. */
static Expected read_slot(SongParser *parser, Span slot, Note note) {
    Song *song = parser->song;
    if (span_is(slot, "-")) {
        for (int i = parser->held_from; i < song->note_count; i++) {
            song->notes[i].steps = (uint16_t)(song->notes[i].steps + note.steps);
        }
        return NULL;
    }
    parser->held_from = song->note_count;
    if (span_is(slot, ".")) {
        return NULL;
    }
    while (span_size(slot) > 0) {
        Span name = take_until(&slot, '+');
        bool drum = note.track == DRUM_TRACK;
        int pitch = drum ? find_instrument(name, DRUMS, DRUM_COUNT) : read_pitch(name);
        if (pitch < 0) {
            return drum ? "a drum, such as k, s or h" : "a note, such as c4, f#3 or bb2";
        }
        if (song->note_count == SONG_MAX_NOTES) {
            return "fewer notes in the song";
        }
        note.pitch = (uint8_t)pitch;
        song->notes[song->note_count++] = note;
        song->parts[song->part_count - 1].note_count++;
    }
    return NULL;
}

static Expected read_bar(SongParser *parser, int track, Span bar) {
    Part *part = &parser->song->parts[parser->song->part_count - 1];
    int slots = count_words(bar);
    parser->culprit = bar;
    if (slots == 0) {
        return NULL;
    }
    if (BAR_STEPS % slots != 0) {
        return "a bar of 1, 2, 3, 4, 6, 8, 12, 16, 24 or 48 words";
    }
    if (part->track_steps[track] == PART_MAX_BARS * BAR_STEPS) {
        return "fewer bars in the part";
    }
    Expected expected = NULL;
    while (!expected && take_word(&bar, &parser->culprit)) {
        Note note = {.start = (uint16_t)part->track_steps[track],
                     .steps = (uint16_t)(BAR_STEPS / slots),
                     .track = (uint8_t)track};
        expected = read_slot(parser, parser->culprit, note);
        part->track_steps[track] += note.steps;
    }
    part->steps = max_int(part->steps, part->track_steps[track]);
    return expected;
}

static Expected read_track(SongParser *parser, int track, Span rest) {
    if (parser->song->part_count == 0) {
        return "a part before the first track";
    }
    if (track != parser->last_track) {
        parser->held_from = parser->song->note_count;
        parser->last_track = track;
    }
    Expected expected = NULL;
    while (!expected && span_size(rest) > 0) {
        expected = read_bar(parser, track, take_until(&rest, '|'));
    }
    return expected;
}

static Expected read_tempo(SongParser *parser, Span rest) {
    int tempo = 0;
    take_word(&rest, &parser->culprit);
    const char *digit = parser->culprit.start;
    for (; digit < rest.start && isdigit((unsigned char)*digit) && tempo <= TEMPO_MAX; digit++) {
        tempo = tempo * 10 + (*digit - '0');
    }
    if (digit < rest.start || tempo < TEMPO_MIN || tempo > TEMPO_MAX || count_words(rest) > 0) {
        return "a tempo from 30 to 300";
    }
    parser->song->tempo = tempo;
    return NULL;
}

static Expected read_part(SongParser *parser, Span rest) {
    Song *song = parser->song;
    Span *name = &parser->culprit;
    if (!take_word(&rest, name) || span_size(*name) >= PART_NAME_SIZE || count_words(rest) > 0 ||
        find_part(song, *name) >= 0) {
        return "a new name, of one short word";
    }
    if (song->part_count == SONG_MAX_PARTS) {
        return "fewer parts";
    }
    Part *part = &song->parts[song->part_count++];
    memcpy(part->name, name->start, span_size(*name));
    part->first_note = parser->held_from = song->note_count;
    return NULL;
}

static Expected read_order(SongParser *parser, Span rest, bool looped) {
    Song *song = parser->song;
    if (!looped && song->loop_start < song->order_count) {
        return "nothing to play after a loop";
    }
    while (take_word(&rest, &parser->culprit)) {
        int part = find_part(song, parser->culprit);
        if (part < 0 || song->parts[part].steps == 0) {
            return "the name of an earlier part that has bars";
        }
        if (song->order_count == SONG_MAX_ORDER) {
            return "fewer parts to play";
        }
        song->order[song->order_count++] = (uint8_t)part;
        song->loop_start += !looped;
    }
    return NULL;
}

static Expected read_line(SongParser *parser, Span rest) {
    if (!take_word(&rest, &parser->culprit) || *parser->culprit.start == '#') {
        return NULL;
    }
    Span word = parser->culprit;
    if (span_is(word, "tempo")) {
        return read_tempo(parser, rest);
    }
    if (span_is(word, "part")) {
        return read_part(parser, rest);
    }
    if (span_is(word, "play") || span_is(word, "loop")) {
        return read_order(parser, rest, span_is(word, "loop"));
    }
    int track =
        span_is(word, "drums") ? DRUM_TRACK : find_instrument(word, INSTRUMENTS, INSTRUMENT_COUNT);
    return track < 0 ? "tempo, part, play, loop or an instrument" : read_track(parser, track, rest);
}

/* A track that does not go evenly into its part has almost surely lost a bar. */
static bool check_tracks(const Part *part, const char *origin, Error *error) {
    for (int track = 0; track < TRACK_COUNT; track++) {
        int steps = part->track_steps[track];
        if (steps > 0 && part->steps % steps != 0) {
            return error_set(error, "%s: part %s has %d bars, which a track of %d does not fill",
                             origin, part->name, part->steps / BAR_STEPS, steps / BAR_STEPS);
        }
    }
    return true;
}

bool song_parse(const char *text, size_t size, const char *origin, Song *song, Error *error) {
    memset(song, 0, sizeof *song);
    SongParser parser = {.song = song};
    Span rest = {text, text + size};
    for (int line = 1; span_size(rest) > 0; line++) {
        Expected expected = read_line(&parser, take_until(&rest, '\n'));
        if (expected) {
            return error_set(error, "%s, line %d: expected %s, at \"%.*s\"", origin, line, expected,
                             (int)span_size(parser.culprit), parser.culprit.start);
        }
    }
    for (int i = 0; i < song->part_count; i++) {
        if (!check_tracks(&song->parts[i], origin, error)) {
            return false;
        }
    }
    if (song->tempo == 0 || song->order_count == 0) {
        return error_set(error, "%s: a song needs a tempo, and a part to play or loop", origin);
    }
    return true;
}
