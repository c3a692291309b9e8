/* A bot for --exec, since wine has no Python. It always runs to the right. With the argument
 * "deaf" it never reads or ends, with "quit" it exits with status 7 after one answer, with "babble"
 * it answers without reading, and with "shout" it floods stderr. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    const char *manner = argc > 1 ? argv[1] : "";
    fprintf(stderr, "the bot is here: %s\n", manner);
    fflush(stderr);
    while (strcmp(manner, "deaf") == 0) {
        sleep(1);
    }
    while (strcmp(manner, "babble") == 0) {
        puts("{\"press\":[]}");
    }
    char noise[4096];
    memset(noise, '!', sizeof noise);
    while (strcmp(manner, "shout") == 0) {
        fwrite(noise, 1, sizeof noise, stderr);
    }
    for (int letter = 0; (letter = getchar()) != EOF;) {
        if (letter == '\n') {
            puts("{\"press\":[\"right\"]}"); /* which Windows ends with \r\n */
            fflush(stdout);
            if (strcmp(manner, "quit") == 0) {
                return 7;
            }
        }
    }
    return 0;
}
