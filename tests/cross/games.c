/* Plays seeded games between bots and prints all that must be the same on every platform. */

#include <inttypes.h>
#include <pachisi_analysis.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 1 << 20, GAMES_OF_A_KIND = 3 };

static const char *const house_rules[] = {
    "players=2,mouth-up=40,triple=void,capture-bonus=adds,castle=share,pairs=safe",
    "players=3-solo,mouth-up=63,collect=yes,free-entry=empty,pairs=block,lap=no,pass=no",
    "must-capture=yes,finished=partner,last-square=barred,pass=no,throws=60ae/9s/2/3/4/5",
};

static void need(int status)
{
    if (status < 0) {
        fprintf(stderr, "a call failed: %s\n", pachisi_status_name(status));
        exit(EXIT_FAILURE);
    }
}

static void print_saved(const pachisi_game *game)
{
    static char record[ROOM];
    static unsigned char bytes[ROOM];
    need(pachisi_game_to_record(game, record, ROOM));
    int length = pachisi_game_to_bytes(game, bytes, ROOM);
    need(length);
    fputs(record, stdout);
    for (int at = 0; at < length; at++)
        printf("%02x%s", bytes[at], at % 32 == 31 || at + 1 == length ? "\n" : "");

    pachisi_game *read[] = {
        pachisi_game_read(record, strlen(record), NULL, PACHISI_READ_AUDIT, NULL),
        pachisi_game_read(bytes, (size_t)length, NULL, PACHISI_READ_AUDIT, NULL)};
    for (int form = 0; form < 2; form++) {
        need(pachisi_game_to_position(read[form], record, ROOM));
        puts(record);
        pachisi_game_free(read[form]);
    }
}

static void print_analysis(const pachisi_game *game)
{
    double chances[4];
    uint64_t count;
    need(pachisi_analysis_chances(game, chances, 4));
    need(pachisi_analysis_perft(game, 3, &count));
    printf("chances %a %a, perft %" PRIu64, chances[0], chances[1], count);
    need(pachisi_analysis_capture_chance(game, PACHISI_SEAT_SOUTH, 0, PACHISI_SEAT_EAST, chances));
    need(pachisi_analysis_interval(count, 3 * count + 1, &chances[1], &chances[2]));
    printf(", capture %a, interval %a %a\n", chances[0], chances[1], chances[2]);
}

static void play(const char *rules, const char *bot, uint64_t number)
{
    pachisi_game *game = pachisi_game_new(rules, NULL);
    need(pachisi_game_set_tag(game, "Event", "\xE0\xA4\xAA \"\t\"", NULL));
    need(pachisi_bot_play_out(game, bot, UINT64_C(0xFEDCBA9876543210), number));
    print_saved(game);
    need(pachisi_game_seek(game, pachisi_game_event_count(game) / 2));
    print_analysis(game);
    pachisi_game_free(game);
}

int main(void)
{
    int presets = pachisi_preset_count();
    int kinds = presets + (int)(sizeof house_rules / sizeof *house_rules);
    uint64_t number = UINT32_MAX - 10;
    for (int kind = 0; kind < kinds; kind++)
        for (int bot = 0; bot < pachisi_bot_count(); bot++)
            for (int game = 0; game < GAMES_OF_A_KIND; game++)
                play(kind < presets ? pachisi_preset_name(kind) : house_rules[kind - presets],
                     pachisi_bot_name(bot), number++);
    return EXIT_SUCCESS;
}
