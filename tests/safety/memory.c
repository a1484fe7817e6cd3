#include "suites.h"

Suite *(*const suites[])(void) = {allocation_suite, limits_suite, slow_limits_suite, NULL};
