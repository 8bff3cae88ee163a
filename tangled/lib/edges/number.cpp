/* Tangled from chapters/A3-table.nw; edit that file. Checksum 1368757438. */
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

namespace {
#include <fast_float/fast_float.h>
}

bool lr_parse_number(const char *text, char decimal, double *value) {
    const char *first = text + (text[0] == '+' && text[1] != '-' ? 1 : 0);
    const char *last = first + std::strlen(first);
    const fast_float::parse_options how{fast_float::chars_format::general,
                                        decimal};
    auto result = fast_float::from_chars_advanced(first, last, *value, how);
    return result.ec == std::errc() && result.ptr == last;
}
