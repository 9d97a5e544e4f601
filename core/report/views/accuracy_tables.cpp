#include "core/report/views/accuracy_tables.h"

#include "core/base/numbers.h"
#include "core/metrics/metric.h"

namespace ridgepoint {
namespace {

Cell percent_cell(double share) {
    return {.text = fmt::format("{:.1f}%", share * 100), .value = share * 100};
}

} // namespace

std::vector<AccuracyRow> further_accuracies(const std::vector<const Measurement*>& measurements,
                                            const HeldOutById& held_out) {
    const auto among = [&](const auto& test) {
        auto some = measurements;
        std::erase_if(some, [&](const Measurement* each) { return !each->run || !test(*each->run); });
        return accuracy_of(some, held_out);
    };
    std::vector<AccuracyRow> rows{
        {"rate_with_techniques", phrase("Rate with speculation or separate pools"), among([](const Case& run) {
             return run.traits.techniques.speculation || run.traits.techniques.separate_pools;
         })},
        {"finetuning", phrase("Rate in fine-tuning"), among([](const Case& run) { return run.fine_tune; })}};
    if (rows.back().accuracy.rows > 0) {
        rows.push_back(
            {"pretraining", phrase("Rate in pre-training"), among([](const Case& run) { return !run.fine_tune; })});
    }
    for (const auto& reading : names_of(Reading{})) {
        if (reading.value != Reading::rate) {
            rows.push_back(
                {id_of(reading.value), label_of(reading.value), accuracy_of(measurements, held_out, reading.value)});
        }
    }
    std::erase_if(rows, [](const AccuracyRow& row) { return row.accuracy.rows == 0; });
    return rows;
}

TableSpec accuracy_table(const std::string& corner, const std::vector<AccuracyRow>& rows) {
    TableSpec table{.corner = corner,
                    .columns = {{phrase("Runs")},
                                {phrase("Median error")},
                                {phrase("90th percentile")},
                                {phrase("Inside the 80% range")},
                                {phrase("Bias")}}};
    for (const auto& [id, label, accuracy] : rows) {
        const auto count = static_cast<double>(accuracy.rows);
        table.rows.push_back({.label = label,
                              .cells = {{.text = format_exact(count), .value = count},
                                        percent_cell(accuracy.median),
                                        percent_cell(accuracy.p90),
                                        accuracy.inside ? percent_cell(*accuracy.inside) : dash_cell(),
                                        {.text = signed_percent(accuracy.bias), .value = accuracy.bias * 100}}});
    }
    return table;
}

std::string ordering_sentence(const Ordering& ordering) {
    return ordering.pairs == 0
               ? ""
               : say("Where one publisher measured two chips alike and found them 15% or more apart, the estimates put "
                     "the faster first in {} of {}.",
                     format_percent(ordering.right), counted(static_cast<double>(ordering.pairs), "pair"));
}

} // namespace ridgepoint
