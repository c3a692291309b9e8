/* A bot for --exec, since wine has no Python. It always runs to the right. With the argument
 * "deaf" it never reads or ends, and with "quit" it exits with status 7 after one answer. */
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
