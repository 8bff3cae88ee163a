/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3657981955. */
#include "cells.h"

#include <algorithm>
#include <cassert>
#include <cctype>
#include <cfenv>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <limits>
#include <system_error>
#include <type_traits>
#include <version>
#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace {
#include <fast_float/fast_float.h>
}

const char *lr_parse_number(const char *text, const char *end, char decimal,
                            double *value) {
    const char *first = text + (text[0] == '+' && text[1] != '-' ? 1 : 0);
    const fast_float::parse_options how{fast_float::chars_format::general,
                                        decimal};
    auto result = fast_float::from_chars_advanced(first, end, *value, how);
    return result.ec != std::errc::invalid_argument ? result.ptr : nullptr;
}
