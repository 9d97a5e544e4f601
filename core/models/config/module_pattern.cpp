#include "core/models/config/module_pattern.h"

#include "core/base/numbers.h"

#include <charconv>

namespace ridgepoint {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// Transformers takes every name as a regular expression, so some are written without the mark.
bool looks_regular(std::string_view text) {
    return text.starts_with(".*") || text.find_first_of("\\^$(|+") != std::string_view::npos;
}

} // namespace

ModulePattern::ModulePattern(std::string text, PlainName plain, const ConfigFamily& family, const Reader& place)
    : family_(&family), syntax_(plain == PlainName::whole_path ? Syntax::whole_path : Syntax::part_of_path),
      text_(std::move(text)) {
    const auto compile = [&](Syntax syntax, const Result<Pattern>& pattern) {
        if (!pattern) {
            place.refuse(say("has the pattern {}, which is not valid: {}", in_quotes(text_), pattern.error().message));
        }
        syntax_ = syntax;
        pattern_ = *pattern;
    };
    if (text_.starts_with("re:") || looks_regular(text_)) {
        text_.erase(0, text_.starts_with("re:") ? 3 : 0);
        compile(Syntax::regular, Pattern::regular(text_));
    } else {
        if (constexpr std::string_view tensor = ".weight"; text_.ends_with(tensor)) {
            text_.resize(text_.size() - tensor.size());
        }
        const std::string last = text_.substr(text_.rfind('.') + 1);
        if (text_.find_first_of("*?[") != std::string::npos) {
            compile(Syntax::wildcard, Pattern::wildcard(text_ + ".*"));
        } else if (syntax_ == Syntax::part_of_path && !text_.ends_with('.') &&
                   (last.find_first_not_of(decimal_digits) == std::string::npos ||
                    contains(family.modules.at(Module::router), last))) {
            // "layers.1" is no part of layers.10, nor "mlp.gate" of mlp.gate_proj.
            text_ += '.';
        }
    }
    unescaped_ = replaced(replaced(text_, "\\", ""), "[.]", ".");
}

std::optional<Count> ModulePattern::number_after(std::string_view word) const {
    const bool regular = syntax_ == Syntax::regular;
    const std::string dot = regular ? "\\." : ".";
    const std::size_t at = text_.find(std::string(word) + dot);
    if (at == std::string::npos || (regular && text_.find_first_of("|?{") != std::string::npos)) {
        return std::nullopt;
    }
    const std::string_view rest = std::string_view(text_).substr(at + word.size() + dot.size());
    Count number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    const std::string_view after(end, rest.data() + rest.size());
    const bool whole = after.starts_with(dot) || (after.empty() && !regular);
    return error == std::errc() && whole && number >= 0 ? std::optional(number) : std::nullopt;
}

bool ModulePattern::tells_experts_apart() const {
    const std::size_t at = text_.find("experts");
    return at != std::string::npos &&
           replaced(text_.substr(at), "[0-9]+", "").find_first_of("0123456789?") != std::string::npos;
}

bool ModulePattern::aims_at_layers(Count layers) const {
    const Strings words = words_of(unescaped_);
    const auto word = std::ranges::find(words, "layers");
    if (word == words.end() || contains(family_->modules.at(Module::router), words.back())) {
        return false;
    }
    // The layers that draft further tokens are numbered on from the last.
    const bool drafts = word + 1 != words.end() && parse_number(word[1]).value_or(0) >= real(layers);
    return !drafts && std::ranges::none_of(family_->modules.at(Module::other),
                                           [this](const std::string& name) { return spells(name); });
}

/// One model has several roots, by what wraps it and what loads it. The pattern shows which its author saw.
std::string ModulePattern::root() const {
    const Strings& usual = family_->modules.at(Module::root);
    for (const Strings* roots : {&family_->other_spellings.at(Module::root), &usual}) {
        if (const auto* root = first_where(*roots, [this](const std::string& name) { return spells(name); })) {
            return *root + ".";
        }
    }
    const std::string& layers = family_->modules.at(Module::layers).front();
    return unescaped_.starts_with(layers + ".") || unescaped_.starts_with("^" + layers) ? "" : usual.front() + ".";
}

Strings ModulePattern::spellings(Module module) const {
    Strings names = family_->modules.at(module);
    std::ranges::copy_if(family_->other_spellings.at(module), std::back_inserter(names),
                         [this](const std::string& name) { return spells(name); });
    return names;
}

Strings ModulePattern::paths_of(const Matrix& matrix, Count layer, Count expert) const {
    const Strings names = spellings(matrix.name);
    const std::string start = root();
    Strings paths;
    if (matrix.block == Module::root) {
        for (const std::string& name : names) {
            append(paths, {start + name, start.substr(0, start.find('.') + 1) + name, name});
        }
        return paths;
    }
    for (const std::string& block : spellings(matrix.block)) {
        const std::string parent =
            fmt::format("{}{}.{}.{}", start, family_->modules.at(Module::layers).front(), layer, block);
        for (const std::string& name : names) {
            // A layer's experts are modules of their own, or one module that stacks them.
            if (matrix.block == Module::experts) {
                append(paths, {fmt::format("{}.{}.{}", parent, expert, name), parent});
            }
            paths.push_back(fmt::format("{}.{}", parent, name));
        }
    }
    return paths;
}

bool ModulePattern::matches(const std::string& path) const {
    switch (syntax_) {
    case Syntax::whole_path:
        return path == text_;
    case Syntax::part_of_path:
        return (path + ".").find(text_) != std::string::npos;
    case Syntax::wildcard:
        // It ends in ".*", so that it also matches all that is inside a module.
        return pattern_->matches(path + ".");
    case Syntax::regular:
        break;
    }
    return pattern_->matches(path);
}

bool ModulePattern::matches(const Matrix& matrix, Count layer, Count expert) const {
    // One that says what a path is not would match some other spelling of any path.
    const bool negative = spells("(?!") || spells("(?<!");
    return unescaped_ != "." &&
           std::ranges::any_of(first_of(paths_of(matrix, layer, expert), negative ? 1 : std::string::npos),
                               [this](const std::string& path) { return matches(path); });
}

} // namespace ridgepoint
