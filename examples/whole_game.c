/* Plays a game to its end, always with the first legal move, and prints its record. */

#include <pachisi.h>

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    /* Under the standard rules, the first move would go round again at every chance. */
    pachisi_game *game = pachisi_game_new("lap=no", NULL);
    int status = pachisi_game_set_seed(game, 42);
    while (status >= 0 && pachisi_game_phase(game) != PACHISI_PHASE_OVER) {
        pachisi_move move;
        if (pachisi_game_moves(game, &move, 1) > 0)
            status = pachisi_game_play(game, move);
        else
            status = pachisi_game_roll(game);
    }

    /* NULL, 0 asks for the length. */
    size_t size = status < 0 ? 0 : (size_t)pachisi_game_to_record(game, NULL, 0) + 1;
    char *record = size ? malloc(size) : NULL;
    if (record) {
        pachisi_game_to_record(game, record, size);
        status = fputs(record, stdout);
    }
    int code = record && status >= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    free(record);
    pachisi_game_free(game);
    return code;
}
