#include "core/performance/calibration.h"

#include "core/base/delimited.h"
#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

Strings Subject::groups() const {
    Strings names{"common", "class:" + class_id, "vendor:" + squashed(vendor)};
    if (!family.empty()) {
        names.push_back("family:" + family);
    }
    if (!software.empty()) {
        names.push_back("software:" + squashed(software));
    }
    return names;
}

std::vector<double> Calibration::values_for(std::span<const Parameter> parameters, const Strings& groups) const {
    std::vector<double> values(parameters.size());
    for (const std::string& group : groups) {
        if (const auto found = offsets.find(group); found != offsets.end()) {
            std::ranges::transform(values, found->second, values.begin(), std::plus{});
        }
    }
    std::ranges::transform(parameters, values, values.begin(), value_at);
    return values;
}

Backing Calibration::backing_for(const Subject& subject, double batch) const {
    const auto reaches = [&](const std::string& key) {
        const auto found = largest_batch.find(key);
        return found != largest_batch.end() && found->second >= batch;
    };
    if (reaches(subject.pair())) {
        return Backing::validated;
    }
    return reaches(subject.family) ? Backing::related : Backing::unrelated;
}

std::string to_csv(const Calibration& calibration, std::span<const Parameter> parameters) {
    std::string text = delimited_line({"kind", "group", "name", "value"});
    for (const auto& [backing, spread] : calibration.spread) {
        text += delimited_line({"spread", "", id_of(backing), fmt::format("{:.3f}", spread)});
    }
    for (const auto& [group, offsets] : calibration.offsets) {
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            if (std::abs(offsets[index]) >= 0.0005) {
                text += delimited_line(
                    {"offset", group, std::string(parameters[index].id), fmt::format("{:.3f}", offsets[index])});
            }
        }
    }
    for (const auto& [key, batch] : calibration.largest_batch) {
        text += delimited_line({"largest_batch", key, "", fmt::format("{:.0f}", batch)});
    }
    return text;
}

Calibration read_calibration(const DataFile& file, std::span<const Parameter> parameters) {
    Calibration calibration;
    for (const Record& row : read_records(file, "kind")) {
        const std::string kind = row.text("kind");
        const std::string name = row.text("name");
        const double value = row.number("value", {-100, 1e9});
        if (const Parameter* parameter = with_id(parameters, name); kind == "offset" && parameter) {
            std::vector<double>& offsets = calibration.offsets[row.required_text("group")];
            offsets.resize(parameters.size());
            offsets[static_cast<std::size_t>(parameter - parameters.data())] = value;
        } else if (const auto backing = from_id<Backing>(name); kind == "spread" && backing) {
            calibration.spread[*backing] = value;
        } else if (kind == "largest_batch") {
            calibration.largest_batch[row.required_text("group")] = value;
        } else {
            row.refuse("name", phrase("is not known to this estimator"));
        }
    }
    return calibration;
}

} // namespace ridgepoint
