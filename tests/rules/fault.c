#include "fault.h"

#include "turning.h"

#include <stdio.h>

struct text fault_of(const pachisi_error *error, int quarters)
{
    struct text text = {""};
    char *end = text.chars;
    if (pachisi_error_seat(error) != PACHISI_SEAT_NONE)
        end += sprintf(end, "seat=%c ", pachisi_seat_name(pachisi_error_seat(error))[0]);
    if (pachisi_error_step(error) != PACHISI_STEP_NONE)
        end += sprintf(end, "step=%d ", pachisi_error_step(error));
    if (pachisi_error_value(error) != 0)
        end += sprintf(end, "value=%d ", pachisi_error_value(error));
    if (pachisi_error_pieces(error) != 0)
        end +=
            sprintf(end, "pieces=%#x ", turned_pieces(pachisi_error_pieces(error), 4 - quarters));
    if (pachisi_error_option(error)[0] != '\0')
        end += sprintf(end, "option=%s ", pachisi_error_option(error));
    if (end > text.chars)
        end[-1] = '\0';
    return text;
}
