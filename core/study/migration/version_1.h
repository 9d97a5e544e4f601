// Reads what format 1 kept elsewhere into a study's workload and procurement. docs/formats.md has the table.
#pragma once

#include "core/study/study.h"

namespace ridgepoint {

/// The keys stay readable in later formats, where they override `procurement` only if they are there.
/// All of these read inside `guarded`.
class Version1 {
public:
    /// `notices` is told of anything that cannot be carried over.
    Version1(const Reader& root, const Catalog& catalog, const ReferenceData& reference, Strings& notices)
        : root_(root), catalog_(catalog), reference_(reference), notices_(notices),
          is_version_1_(root["version"].number() == 1) {}

    /// `entry` is the study's file or one of its scenarios.
    void migrate(const Reader& entry, Scenario& scenario) const;
    /// Moves the budget and the site's limits out of `requirements`, for the study and for each scenario.
    void migrate(Study& study) const;

private:
    std::vector<Workload> workloads(const Reader& entry) const;
    void migrate_ways(const Reader& costs, Procurement& procurement) const;
    void migrate_providers(Procurement& procurement) const;
    bool names_a_home_cloud() const;

    const Reader& root_;
    const Catalog& catalog_;
    const ReferenceData& reference_;
    Strings& notices_;
    bool is_version_1_;
};

} // namespace ridgepoint
