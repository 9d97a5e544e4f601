// Opens what earlier formats stored. Nothing outside this folder knows their keys. docs/formats.md has the tables.
#pragma once

#include "core/study/study.h"

namespace ridgepoint {

/// A study's or a library's file as today's readers take it: old keys dropped, old ids and defaults spelt out.
Reader without_old_keys(const Reader& file);

/// Adds what the dropped keys held to what was read from the rest. Both read inside `guarded`.
void carry_over(const Reader& file, const Catalog& catalog, const ReferenceData& reference, Study& study,
                Strings& notices);
void carry_over_prices(const Reader& own, UserData& data);

} // namespace ridgepoint
