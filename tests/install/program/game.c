/* A user's program, which is both C99 and C++. It plays a game and prints who won. */

#include <pachisi.h>
#include <pachisi_analysis.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    pachisi_game *game = pachisi_game_new("mitra", NULL);
    char result[8] = "";
    if (pachisi_bot_play_out(game, "greedy", 42, 0) == PACHISI_OK)
        pachisi_game_to_result(game, result, sizeof result);
    pachisi_game_free(game);
    printf("%s won\n", result);
    return strcmp(pachisi_version(), PACHISI_VERSION) != 0;
}
