/* The line protocol of `run`, over this library: a model for another implementation's adapter. */

#include "answer.h"

#include <stdio.h>

int main(void)
{
    char line[LINE_ROOM];
    while (fgets(line, sizeof line, stdin)) {
        char *columns[3];
        if (split_columns(line, columns, 3))
            puts(answer_case(columns[0], columns[1], columns[2]).chars);
        else
            puts("error: a line has a start, events and a question, with tabs between");
    }
    return 0;
}
