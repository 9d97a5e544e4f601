#include "core/calibration/calibration.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/io/delimited.h"
#include "core/io/records.h"

namespace ridgepoint {

Strings Subject::groups() const {
    Strings names{"common", "class:" + class_id, "vendor:" + squashed(vendor)};
    if (!family.empty()) {
        names.push_back("family:" + family);
    }
    if (sram) {
        names.emplace_back("sram");
    }
    if (!software.empty()) {
        names.push_back("software:" + squashed(software));
        names.push_back(fmt::format("port:{}-{}", squashed(software), squashed(vendor)));
    }
    append(names, further);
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

std::string to_csv(const Calibration& calibration, std::span<const Parameter> parameters) {
    std::string text = delimited_line({"kind", "group", "name", "value"});
    for (const auto& [level, spread] : calibration.spread) {
        text += delimited_line({"spread", "", id_of(level), fmt::format("{:.3f}", spread)});
    }
    if (calibration.power_spread > 0) {
        text += delimited_line({"spread", "", "power", fmt::format("{:.3f}", calibration.power_spread)});
    }
    for (const auto& [group, offsets] : calibration.offsets) {
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            if (std::abs(offsets[index]) >= 0.0005) {
                text += delimited_line(
                    {"offset", group, std::string(parameters[index].id), fmt::format("{:.3f}", offsets[index])});
            }
        }
    }
    return text;
}

Calibration read_calibration(const DataFiles& files, std::string_view work, std::span<const Parameter> parameters) {
    Calibration calibration{.runs = read_runs_on_record(files.at(fmt::format("calibration/{}-runs.csv", work)))};
    for (const Record& row : read_records(files.at(fmt::format("calibration/{}.csv", work)), "kind")) {
        const std::string kind = row.text("kind");
        const std::string name = row.text("name");
        const double value = row.number("value", {-100, 1e9});
        if (const Parameter* parameter = with_id(parameters, name); kind == "offset" && parameter) {
            std::vector<double>& offsets = calibration.offsets[row.required_text("group")];
            offsets.resize(parameters.size());
            offsets[static_cast<std::size_t>(parameter - parameters.data())] = value;
        } else if (const auto level = from_id<EvidenceLevel>(name); kind == "spread" && level) {
            calibration.spread[*level] = value;
        } else if (kind == "spread" && name == "power") {
            calibration.power_spread = value;
        } else {
            row.refuse("name", phrase("is not known to this estimator"));
        }
    }
    return calibration;
}

} // namespace ridgepoint
