#include "suites.h"

Suite *(*const suites[])(void) = {arguments_suite, damage_suite, odds_suite, NULL};
