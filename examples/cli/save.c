#include "save.h"

#include "input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool file_holds(const char *path, const char *record)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || (size_t)file.st_size != strlen(record))
        return false;
    size_t length;
    char *held = read_file(path, &length);
    bool same = held && strcmp(held, record) == 0;
    free(held);
    return same;
}

bool save_is_harmless(const struct save *save, const char *path)
{
    struct stat file;
    return lstat(path, &file) != 0 || file_holds(path, "") ||
           (save->record && file_holds(path, save->record));
}

static void remember(struct save *save, const char *path, const char *record)
{
    struct save next = {need(strdup(path)), need(strdup(record))};
    save_free(save);
    *save = next;
}

void save_adopt(struct save *save, const char *path, const char *record)
{
    if (file_holds(path, record))
        remember(save, path, record);
}

static bool write_all(int descriptor, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(descriptor, text, left);
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return fsync(descriptor) == 0;
}

/* Unlike rename(), link() will not replace a file that has just appeared. Not every file system has
 * it. */
static bool move_file(const char *from, const char *to, bool may_replace)
{
    if (!may_replace && link(from, to) == 0)
        return unlink(from) == 0;
    return (may_replace || errno != EEXIST) && rename(from, to) == 0;
}

/* The record gets its name only once it is whole and on the disk. */
static bool write_atomically(const char *path, const char *record, mode_t mode, bool may_replace)
{
    struct buffer buffer;
    fprintf(buffer_open(&buffer), "%s.XXXXXX", path);
    char *draft = buffer_close(&buffer);
    int descriptor = mkstemp(draft);
    bool saved = false;
    if (descriptor >= 0) {
        (void)fchmod(descriptor, mode);
        bool written = write_all(descriptor, record);
        saved = close(descriptor) == 0 && written && move_file(draft, path, may_replace);
    }
    int cause = errno;
    if (descriptor >= 0 && !saved)
        unlink(draft);
    free(draft);
    errno = cause;
    return saved;
}

static bool create_file(const char *path, const char *record)
{
    mode_t mask = umask(0);
    umask(mask);
    return write_atomically(path, record, 0666 & ~mask, false);
}

/* Follows a symbolic link, keeps the permissions, and leaves alone what is not a writable file. */
static bool replace_file(const char *path, const struct stat *file, const char *record)
{
    if (!S_ISREG(file->st_mode)) {
        errno = S_ISDIR(file->st_mode) ? EISDIR : ENOTSUP;
        return false;
    }
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    bool saved = target && write_atomically(target, record, file->st_mode & 0777, true);
    int cause = errno;
    free(target);
    errno = cause;
    return saved;
}

bool save_as(struct save *save, const char *path, const char *record)
{
    struct stat file;
    bool saved =
        stat(path, &file) == 0 ? replace_file(path, &file, record) : create_file(path, record);
    if (saved)
        remember(save, path, record);
    return saved;
}

bool save_again(struct save *save, const char *record)
{
    if (save->path && save_is_harmless(save, save->path) && save_as(save, save->path, record))
        return true;
    for (unsigned number = 1;; number++) {
        struct phrase path = phrase("game-%u.pachisi", number);
        struct stat file;
        if (lstat(path.text, &file) == 0)
            continue;
        if (create_file(path.text, record)) {
            remember(save, path.text, record);
            return true;
        }
        if (errno != EEXIST)
            return false;
    }
}

void save_free(struct save *save)
{
    free(save->path);
    free(save->record);
}
