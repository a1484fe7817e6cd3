/* Runs a program's suites. CK_RUN_SUITE=name runs one; CK_FORK=no suits a debugger. */

#include "support.h"

#include <stdlib.h>

int main(void)
{
    SRunner *runner = srunner_create(NULL);
    for (size_t index = 0; suites[index]; index++)
        srunner_add_suite(runner, suites[index]());
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
