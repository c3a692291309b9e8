#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

#include "client/audio/song.h"
#include "shared/base/numbers.h"
#include "tests/support/scratch.h"

static bool parse(const char *text, Song *song, Error *error) {
    return song_parse(text, strlen(text), "tune.txt", song, error);
}

static void assert_note(const Note *note, int start, int steps, int pitch) {
    assert_int_equal(note->start, start);
    assert_int_equal(note->steps, steps);
    assert_int_equal(note->pitch, pitch);
}

static void assert_refused(const char *text, const char *message) {
    Song song;
    Error error;
    assert_false(parse(text, &song, &error));
    assert_text_contains(error.text, message);
}

TEST(a_bar_is_shared_evenly_among_its_words) {
    Song song;
    Error error;
    assert_true(parse("# A comment\r\ntempo 90\r\n\r\npart a\r\n"
                      "lead | c4 - . f#4 | bb3+d4 - a4 |\r\n"
                      "lead | - . |\r\n"
                      "bass | - c2\r\n"
                      "play a\r\n",
                      &song, &error));
    assert_int_equal(song.tempo, 90);
    assert_int_equal(song.note_count, 6);
    assert_note(&song.notes[0], 0, 24, 60);
    assert_note(&song.notes[1], 36, 12, 66);
    assert_note(&song.notes[2], 48, 32, 58);
    assert_note(&song.notes[3], 48, 32, 62);
    assert_note(&song.notes[4], 80, 16 + 24, 69);
    assert_note(&song.notes[5], 24, 24, 36);
    assert_int_equal(song.parts[0].steps, 3 * BAR_STEPS);
    assert_int_equal(song.loop_start, song.order_count);
}

TEST(the_loop_follows_what_is_played_once) {
    Song song;
    Error error;
    assert_true(
        parse("tempo 90\npart a\ndrums k\npart b\ndrums s\nplay b\nloop a b a", &song, &error));
    assert_int_equal(song.order_count, 4);
    assert_memory_equal(song.order, ((uint8_t[]){1, 0, 1, 0}), 4);
    assert_int_equal(song.loop_start, 1);
}

TEST(a_mistake_names_the_line_and_what_was_expected) {
    static const char *const CASES[][2] = {
        {"", "tune.txt: a song needs a tempo"},
        {"tempo 90\npart a\nlead c4", "a part to play"},
        {"\ntempo 99999999999", "tune.txt, line 2: expected a tempo from 30 to 300"},
        {"tempo 90x", "a tempo"},
        {"lead c4", "a part before the first track"},
        {"part a\nbanjo c4", "line 2: expected tempo, part, play, loop or an instrument"},
        {"part a\nlead c4 h4", "expected a note, such as c4, f#3 or bb2, at \"h4\""},
        {"part a\nlead c9", "a note"},
        {"part a\nlead cx4", "a note"},
        {"part a\ndrums c4", "a drum"},
        {"part a\nlead c4 - - - -", "a bar of"},
        {"part a\npart a", "a new name"},
        {"part a\nplay a", "an earlier part that has bars"},
        {"part a\nlead c4\nloop a\nplay a", "nothing to play after a loop"},
        {"part a\nlead .|.|.\nbass .|.", "part a has 3 bars, which a track of 2 does not fill"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1]);
    }
}

static void assert_too_many(const char *first, const char *piece, int times, const char *message) {
    char text[16384];
    size_t size = (size_t)snprintf(text, sizeof text, "%s", first);
    for (int i = 0; i < times; i++) {
        size += (size_t)snprintf(text + size, sizeof text - size, piece, i);
    }
    assert_refused(text, message);
}

TEST(a_song_that_does_not_fit_is_refused) {
    assert_too_many("part a\ndrums k", "+k", SONG_MAX_NOTES, "fewer notes");
    assert_too_many("part a\ndrums k", "|k", 64, "fewer bars");
    assert_too_many("part a\n", "part p%d\n", SONG_MAX_PARTS, "fewer parts");
    assert_too_many("part a\ndrums k\nplay a", " a", SONG_MAX_ORDER, "fewer parts to play");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bar_is_shared_evenly_among_its_words),
        cmocka_unit_test(the_loop_follows_what_is_played_once),
        cmocka_unit_test(a_mistake_names_the_line_and_what_was_expected),
        cmocka_unit_test(a_song_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
