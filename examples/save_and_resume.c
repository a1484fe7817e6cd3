/* Saves a game in the middle as bytes, resumes it, and shows that damage is noticed. */

#include <pachisi.h>

#include <stdio.h>
#include <stdlib.h>

static void play_events(pachisi_game *game, int count)
{
    pachisi_move move;
    while (count-- > 0)
        if (pachisi_game_moves(game, &move, 1) > 0)
            pachisi_game_play(game, move);
        else
            pachisi_game_roll(game);
}

static void print_position(const char *label, const pachisi_game *game)
{
    char position[256] = "";
    pachisi_game_to_position(game, position, sizeof position);
    printf("%-9s %s\n", label, position);
}

int main(void)
{
    pachisi_game *game = pachisi_game_new("players=2", NULL);
    pachisi_game_set_seed(game, 7);
    play_events(game, 40);

    int length = pachisi_game_to_bytes(game, NULL, 0);
    unsigned char *bytes = length > 0 ? malloc(length) : NULL;
    if (!bytes) {
        pachisi_game_free(game);
        return EXIT_FAILURE;
    }
    pachisi_game_to_bytes(game, bytes, length);
    print_position("saved", game);

    pachisi_error *error = pachisi_error_new();
    pachisi_game *resumed = pachisi_game_read(bytes, length, NULL, 0, error);
    print_position("resumed", resumed);

    /* The seed was saved too, so both games go on with the same throws. */
    play_events(game, 40);
    play_events(resumed, 40);
    print_position("original", game);
    print_position("copy", resumed);

    bytes[length / 2] ^= 1;
    pachisi_game *damaged = pachisi_game_read(bytes, length, NULL, 0, error);
    if (!damaged)
        printf("refused   %s\n", pachisi_error_message(error));

    free(bytes);
    pachisi_game_free(damaged);
    pachisi_game_free(resumed);
    pachisi_game_free(game);
    pachisi_error_free(error);
    return EXIT_SUCCESS;
}
