#include "abi.h"

Suite *(*const suites[])(void) = {constants_suite, version_1_suite, NULL};
