/* What `pachisi simulate` must report of one game, worked out the slow way from its history.
 * Usage: play_out RULES BOTS SEED NUMBER. Prints the winners, the events, and each seat's captures.
 */

#include <pachisi_analysis.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 5)
        return EXIT_FAILURE;
    pachisi_game *game = pachisi_game_new(argv[1], NULL);
    int status = pachisi_bot_play_out(game, argv[2], strtoull(argv[3], NULL, 10),
                                      strtoull(argv[4], NULL, 10));

    int captures[4] = {0};
    for (int index = 0; index < pachisi_game_event_count(game); index++)
        for (int pieces = pachisi_game_event_captures(game, index); pieces > 0;
             pieces &= pieces - 1)
            captures[pachisi_game_event_seat(game, index)]++;
    char result[8] = "";
    pachisi_game_to_result(game, result, sizeof result);
    printf("%s %d %d %d %d %d\n", result, pachisi_game_event_count(game), captures[0], captures[1],
           captures[2], captures[3]);
    pachisi_game_free(game);
    return status < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
