/* libFuzzer's way in. FUZZ_TARGET in the environment names the target. */

#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct fuzz_target *named_target(void)
{
    const char *name = getenv("FUZZ_TARGET");
    for (int at = 0; name && at < fuzz_target_count; at++)
        if (strcmp(name, fuzz_targets[at].name) == 0)
            return &fuzz_targets[at];
    broken_promise(__FILE__, __LINE__, "the name of a target in FUZZ_TARGET");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct fuzz_target *target;
    if (!target)
        target = named_target();
    target->run(data, size);
    return 0;
}
