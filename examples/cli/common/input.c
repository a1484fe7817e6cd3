#include "input.h"

#include "system/files.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A pipe or a device in which no game starts for so long is taken to have no end. */
enum { PART_SIZE = 1 << 16, ENDLESS_MIB = 64, ECHO_MAX = 200 };

int exit_status(int status)
{
    return status >= 0                       ? STATUS_FINE
           : status == PACHISI_ERROR_ILLEGAL ? STATUS_ILLEGAL
                                             : STATUS_TROUBLE;
}

static int report(const char *name, const char *kind, const pachisi_error *error, uint64_t number)
{
    struct phrase place = {""};
    if (pachisi_error_line(error) > 0)
        place = phrase("%d:%d:", pachisi_error_line(error), pachisi_error_column(error));
    print_diagnostic("%s:%s %s%s%s", name, place.text, kind, pachisi_error_message(error),
                     number > 1 ? phrase(" (--game %" PRIu64 ")", number).text : "");
    return exit_status(pachisi_error_status(error));
}

static void report_notes(const char *name, const pachisi_error *error, uint64_t number)
{
    for (int at = 0; pachisi_error_note(error, at); at++)
        report(name, "warning: ", pachisi_error_note(error, at), number);
}

void report_warnings(const char *name, const pachisi_error *error)
{
    report_notes(name, error, 0);
}

int report_in_argument(const char *name, const char *text, const pachisi_error *error)
{
    int status = report(name, "", error, 0);
    int column = pachisi_error_column(error);
    if (column > 0 && strlen(text) <= ECHO_MAX && is_printable(text))
        fprintf(stderr, "  %s\n  %*s\n", text, column, "^");
    return status;
}

int games_report_fault(const struct games *games, const pachisi_error *error)
{
    return games->position ? report_in_argument(games->name, games->position, error)
                           : report(games->name, "", error, games->number);
}

int games_report(const struct games *games, const pachisi_error *error)
{
    report_notes(games->name, error, games->number);
    return pachisi_error_status(error) < 0 ? games_report_fault(games, error) : STATUS_FINE;
}

/* Tells a mistyped position from a mistyped file name, so that each gets its own complaint. */
static bool is_position(const char *argument)
{
    if (file_kind(argument) != FILE_NONE || strstr(argument, ".pachisi"))
        return false;
    for (const char *comma = argument; (comma = strchr(comma, ',')); comma++)
        if (isdigit((unsigned char)comma[1 + strspn(comma + 1, " \t")]))
            return true;
    /* Spaces for commas, or the digits of another script. */
    const char *second_seat = strchr(argument, '/');
    int slashes = 0;
    for (const char *at = argument; *at; at++)
        slashes += *at == '/';
    bool is_four_lists = slashes >= SEATS - 1 && !strchr(argument, '.') &&
                         !isalpha((unsigned char)*argument) &&
                         argument + strcspn(argument, " ,") < second_seat;
    return is_four_lists || strncmp(argument, "-/", 2) == 0;
}

int games_open(struct games *games, const struct call *call, const char *argument)
{
    bool is_stdin = strcmp(argument, "-") == 0;
    *games = (struct games){.name = is_stdin ? "<stdin>" : argument};
    if (is_position(argument)) {
        *games = (struct games){.name = "position", .position = argument};
        return STATUS_FINE;
    }
    games->stream = is_stdin ? stdin : open_file(argument, "rb");
    if (!games->stream)
        return complain("%s: %s", argument,
                        errno == ENOENT ? "no such file, and it is not a position"
                                        : strerror(errno));
    games->may_be_endless = is_stdin || file_kind(argument) == FILE_OTHER;
    int flags = call->flags[FLAG_AUDIT] ? PACHISI_READ_AUDIT : 0;
    flags |= takes_flag(call->command, FLAG_AT) ? PACHISI_READ_PARTIAL : 0;
    games->reader = need(pachisi_reader_new(call->flags[FLAG_RULES], flags, NULL));
    return STATUS_FINE;
}

static void feed(struct games *games)
{
    char part[PART_SIZE];
    size_t length = fread(part, 1, sizeof part, games->stream);
    games->ended = length == 0;
    games->broken = ferror(games->stream);
    if (games->broken)
        complain("%s: %s", games->name, strerror(errno));
    if (games->copy)
        buffer_add(games->copy, part, length);
    need_memory(pachisi_reader_feed(games->reader, part, length));
}

/* Ends the file here, which makes the reader refuse the game that it is in. */
static bool give_up(struct games *games, struct call *call)
{
    complain("%s: no game starts within %d MiB, so the rest is not read", games->name, ENDLESS_MIB);
    games->broken = true;
    games->number++;
    pachisi_reader_feed(games->reader, "", 0);
    return pachisi_reader_next(games->reader, &call->game, call->error) != 0;
}

bool games_next(struct games *games, struct call *call)
{
    pachisi_game_free(call->game);
    call->game = NULL;
    if (games->position && games->number == 0) {
        call->game =
            pachisi_game_read(games->position, strlen(games->position), call->flags[FLAG_RULES],
                              call->flags[FLAG_AUDIT] ? PACHISI_READ_AUDIT : 0, call->error);
        if (games->copy)
            buffer_print(games->copy, "%s", games->position);
        games->number++;
        return true;
    }
    for (int parts = 0; games->reader && !games->broken; parts++) {
        int found = pachisi_reader_next(games->reader, &call->game, call->error);
        if (found == PACHISI_ERROR_MEMORY)
            need(NULL);
        /* A blank file is a fault, which the library puts into words. */
        if (found == 0 && games->ended && games->number == 0) {
            games->is_blank = true;
            found = !pachisi_game_read("", 0, NULL, 0, call->error);
        }
        games->number += found != 0;
        if (found != 0 || games->ended)
            return found != 0;
        if (games->may_be_endless && parts == (ENDLESS_MIB << 20) / PART_SIZE)
            return give_up(games, call);
        feed(games);
    }
    return false;
}

bool games_skip_to(struct games *games, struct call *call, uint64_t number)
{
    while (games->number < number && !games->is_blank)
        if (!games_next(games, call)) {
            if (!games->broken)
                complain("%s holds %" PRIu64 " game%s, so there is no game %" PRIu64, games->name,
                         games->number, games->number == 1 ? "" : "s", number);
            return false;
        }
    return true;
}

void games_close(struct games *games)
{
    if (games->stream && games->stream != stdin)
        fclose(games->stream);
    pachisi_reader_free(games->reader);
}

/* Reads one more game, without disturbing a call's. */
static bool has_another(struct games *games)
{
    struct call scratch = {0};
    uint64_t number = games->number;
    bool found = games_next(games, &scratch);
    games->number = number;
    pachisi_game_free(scratch.game);
    return found;
}

int games_choose(struct games *games, struct call *call, bool *is_alone)
{
    uint64_t number = number_or(call, FLAG_GAME, 1);
    *is_alone = false;
    if (!games_skip_to(games, call, number))
        return STATUS_TROUBLE;
    if (number > 1 || pachisi_error_status(call->error) == PACHISI_ERROR_LIMIT)
        return STATUS_FINE;
    *is_alone = !has_another(games);
    if (!*is_alone && !call->flags[FLAG_GAME])
        return complain("%s holds more than one game; choose one with --game N", games->name);
    return games->broken ? STATUS_TROUBLE : STATUS_FINE;
}

/* A dispute is about a slip, so --at may take a record as far as its fault. */
static int report_as_far_as_wanted(const struct games *games, const struct call *call)
{
    if (!call->game || pachisi_error_status(call->error) == PACHISI_OK)
        return games_report(games, call->error);
    int sound = pachisi_game_event_count(call->game);
    if (call->flags[FLAG_AT] && call->numbers[FLAG_AT] <= (uint64_t)sound) {
        report_notes(games->name, call->error, games->number);
        report(games->name, "warning: ", call->error, games->number);
        return STATUS_FINE;
    }
    int status = games_report(games, call->error);
    complain("--at %d takes the game as it stood before that", sound);
    return status;
}

int open_game(struct call *call, const char *argument)
{
    struct games games;
    if (games_open(&games, call, argument) != STATUS_FINE)
        return STATUS_TROUBLE;
    bool is_alone;
    games.copy = number_or(call, FLAG_GAME, 1) == 1 ? &call->source : NULL;
    int status = games_choose(&games, call, &is_alone);
    if (status == STATUS_FINE)
        status = report_as_far_as_wanted(&games, call);
    call->was_warned = pachisi_error_note(call->error, 0) != NULL;
    if (!is_alone || games.position || games.may_be_endless ||
        pachisi_error_status(call->error) < 0)
        free(buffer_take(&call->source));
    games_close(&games);
    return status;
}

bool is_canonical(const struct call *call)
{
    char *record = game_text(call->game, pachisi_game_to_record);
    bool same = call->source.length == strlen(record) && strcmp(call->source.text, record) == 0;
    free(record);
    return same;
}

bool may_rewrite(const struct call *call, const char *path)
{
    return call->source.text && is_same_file(path, call->arguments[0]) &&
           pachisi_game_undone_count(call->game) == 0 && (!call->was_warned || is_canonical(call));
}

bool is_collection(const char *path)
{
    struct games games = {.name = path};
    if (file_kind(path) != FILE_PLAIN || !(games.stream = open_file(path, "rb")))
        return false;
    games.reader = need(pachisi_reader_new(NULL, 0, NULL));
    bool many = has_another(&games);
    games.number = 1;
    many = many && has_another(&games);
    games_close(&games);
    return many;
}

int require_move_due(const struct call *call)
{
    if (pachisi_game_phase(call->game) == PACHISI_PHASE_MOVE)
        return STATUS_FINE;
    pachisi_game_judge_pass(call->game, PACHISI_SEAT_NONE, call->error);
    return report("pachisi", "", call->error, 0);
}
