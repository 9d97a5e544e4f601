// The explanations of data/architectures.toml and data/glossary.toml.
#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/precision.h"

namespace ridgepoint {

/// How data moves through a chip, on a grid 100 wide and 50 high.
struct Diagram {
    struct Box {
        enum class Kind { other, memory, compute };
        std::array<double, 4> at{}; ///< Left, top, width and height.
        std::string label;
        std::string detail;
        Kind kind = Kind::other;
        int columns = 0; ///< Of the units inside it.
        int rows = 0;
        bool flows = false; ///< Each unit hands on to the next.
        bool operator==(const Box&) const = default;
    };
    struct Arrow {
        std::array<double, 4> at{}; ///< From and to.
        bool both = false;
        bool operator==(const Arrow&) const = default;
    };

    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    bool operator==(const Diagram&) const = default;
};

struct ClassProfile {
    std::string id;   ///< Of the class.
    std::string name; ///< What its letters stand for.
    std::string headline;
    std::string idea;
    std::string analogy;
    std::string strengths;
    std::string weaknesses;
    std::string uses;
    Strings in_brief; ///< Compute, memory, best use and catch. Only the four main classes have it.
    Strings chips;
    std::string flow;
    Diagram diagram;
};

struct FormatNote {
    std::string label;
    Field field = Field::peak_bf16;
    int range_bits = 0;
    int detail_bits = 0;
    std::string use;
};

/// Either a ratio between pairs of chips, or that one chip cannot run some frameworks.
struct Belief {
    struct Pair {
        std::string chip;
        std::string other;
        RateBasis precision = RateBasis::bits16;
    };

    std::string claim;
    std::string metric;
    Range claimed;
    std::vector<Pair> pairs;
    std::string chip;
    Strings frameworks;
};

/// A title over pairs of a short name and its text.
struct Essay {
    std::string id;
    std::string label;
    std::string headline;
    std::vector<std::pair<std::string, std::string>> items;
};

struct Term {
    std::string term;
    std::string text;
    Strings metrics;

    bool explains(std::string_view metric) const;
};

struct Primer {
    std::vector<ClassProfile> profiles;
    std::vector<FormatNote> formats;
    std::string tradeoff_workload;
    Strings tradeoff_chips;
    std::vector<Essay> pipelines;
    std::vector<Belief> beliefs;
    std::vector<Essay> essays;
    std::vector<Term> glossary;
};

/// Inside `guarded`.
Primer read_primer(const DataFiles& files, const Catalog& catalog);

} // namespace ridgepoint
