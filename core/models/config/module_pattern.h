// Matches a name, wildcard or regular expression of a quantisation config against the paths of a model's matrices.
#pragma once

#include "core/io/pattern.h"
#include "core/models/config/matrices.h"

namespace ridgepoint {

/// What a pattern without a wildcard or the mark `re:` means to the tool that wrote it.
enum class PlainName { whole_path, part_of_path };

class ModulePattern {
public:
    /// `place` is refused if the pattern is not valid.
    ModulePattern(std::string text, PlainName plain, const ConfigFamily& family, const Reader& place);

    bool matches(const Matrix& matrix, Count layer, Count expert) const;

    /// The one layer, and the one expert, that it can match, where it gives their numbers.
    std::optional<Count> layer() const { return number_after("layers"); }
    std::optional<Count> expert() const { return number_after("experts"); }
    /// Otherwise it matches all the experts of a layer or none.
    bool tells_experts_apart() const;
    /// Whether it speaks of the layers, but of nothing there that is too small to count or outside the text model.
    bool aims_at_layers(Count layers) const;

private:
    enum class Syntax { whole_path, part_of_path, wildcard, regular };

    bool spells(std::string_view name) const { return unescaped_.find(name) != std::string::npos; }
    std::optional<Count> number_after(std::string_view word) const;
    std::string root() const;
    Strings spellings(Module module) const;
    Strings paths_of(const Matrix& matrix, Count layer, Count expert) const;
    bool matches(const std::string& path) const;

    const ConfigFamily* family_;
    Syntax syntax_;
    std::string text_;
    std::string unescaped_;
    std::optional<Pattern> pattern_;
};

} // namespace ridgepoint
