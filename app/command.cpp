#include "app/command.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/drift_views.h"
#include "core/report/views/own_views.h"
#include "core/study/study_file.h"

#include <iostream>

namespace ridgepoint::app {

std::string Invocation::text(const std::string& name, const std::string& fallback) const {
    return has(name) ? values.at(name).back() : fallback;
}

std::string Invocation::one_of(const std::string& name, const Strings& allowed) const {
    std::string value = lower(text(name));
    if (!contains(allowed, value)) {
        reject("{} must be {}, not {}", name, listed(allowed, "or"), in_quotes(text(name)));
    }
    return value;
}

double Invocation::number(const std::string& name, Range valid, bool whole) const {
    const Result<double> value = parse_number_in(text(name), valid, whole);
    if (!value) {
        reject("{}: {}", name, value.error().message);
    }
    return *value;
}

StudyResults Invocation::open() const {
    const SavedStudy saved = required(open_saved(*reference, text("STUDY")));
    print_notices(saved.notices);
    print_notices(saved.study.costs.in_dollars() ? Strings() : Strings{saved.study.costs.rate_sentence()});
    StudyResults results = evaluate(saved.study);
    if (const Drift drift = drift_between(saved.snapshot, snapshot_of(results)); drift.any()) {
        std::cerr << fmt::format("ridgepoint: {}.\n{}\n", drift_sentence(drift), to_plain_text(drift_table(drift)));
    }
    return results;
}

std::string Invocation::wrote(const std::string& path) const {
    return format == Format::text ? path + "\n" : one_record(Node::object({{"output", path}}), format);
}

Model Invocation::model(const std::string& name) const {
    Strings notices;
    Model opened = required(reference->estimator.models.open(text(name), notices));
    print_notices(notices);
    return opened;
}

Encoding Invocation::encoding() const {
    Encoding named{.advice = "Or name its encoding with --encoding, such as windows-1252 or utf-16le"};
    named.name = text("--encoding", named.name);
    if (!is_known_encoding(named.name)) {
        reject("--encoding: {} is not the name of an encoding. Examples are windows-1252, shift_jis and utf-16le",
               in_quotes(named.name));
    }
    return named;
}

Parameter encoding_parameter() {
    return {"--encoding", "Of text that is not UTF-8 and has no byte-order mark, such as windows-1252"};
}

void print_notices(const Strings& notices) {
    for (const std::string& notice : notices) {
        std::cerr << "ridgepoint: " << notice << '\n';
    }
}

} // namespace ridgepoint::app
