// Random legal studies, over every key of the file format and with its empty and extreme values.
#pragma once

#include "core/study/study.h"

namespace ridgepoint::test {

Study random_study(unsigned seed);
/// Whether a printed number is not one.
bool has_nan(std::string_view text);

} // namespace ridgepoint::test
