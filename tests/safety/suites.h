#ifndef PACHISI_TESTS_SAFETY_SUITES_H
#define PACHISI_TESTS_SAFETY_SUITES_H

#include "support.h"

/* On the library as it is built. */
Suite *arguments_suite(void);
Suite *damage_suite(void);
Suite *odds_suite(void);

/* On the library with the allocator of allocator.h. */
Suite *allocation_suite(void);
Suite *limits_suite(void);
Suite *slow_limits_suite(void);

#endif
