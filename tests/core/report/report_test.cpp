#include "core/base/lookup.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/catalog_listing.h"
#include "core/report/views/charts.h"
#include "core/report/views/figure_details.h"
#include "core/report/views/tables.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

const Row* row_of(const TableSpec& table, std::string_view label) {
    return first_where(table.rows, [label](const Row& row) { return row.label == label && !row.is_heading(); });
}

Strings texts(const Row* row) {
    return mapped(row->cells, &Cell::text);
}

Strings ids_listed(const CatalogQuery& query) {
    return mapped(list_catalog(evaluate(study_of({})), query).chips, &Chip::id);
}

} // namespace

TEST_CASE("The comparison marks the best, estimates, unknowns and ratios") {
    Study study = study_of({"nvidia-h100-sxm", "amd-mi300x", "google-tpu-v6e", "groq-lpu-v1", "cerebras-wse-3"});
    study.baseline = "nvidia-h100-sxm";
    const TableSpec table = comparison_table(evaluate(study));

    const Row* bandwidth = row_of(table, "Memory bandwidth");
    CHECK(texts(bandwidth) == Strings{"3,350", "5,300", "1,640", "80,000†", "21M†"});
    CHECK(mapped(bandwidth->cells, &Cell::best) == std::vector{false, true, false, false, false});
    CHECK(mapped(bandwidth->cells, &Cell::detail) == Strings{"", "1.6×", "0.49×", "", ""});
    CHECK_THAT(bandwidth->cells[0].bar->low, near(3350.0 / 5300));

    CHECK(texts(row_of(table, "FP64")) == Strings{"33.5", "81.7", "None", "None", "—"});
    CHECK(row_of(table, "16-bit compute")->cells[1].best);
    CHECK(row_of(table, "Rated power")->cells[2].text == "≈380");
    CHECK(row_of(table, "16-bit compute per watt")->cells[0].text == "1.41"); // 989.4 ÷ 700
    CHECK(row_of(table, "16-bit ridge point")->cells[0].text == "295");       // 989.4e12 ÷ 3.35e12

    const Row* price = row_of(table, "Hourly price");
    CHECK(price->cells[3].detail == "owned");
    CHECK(mapped(price->cells, &Cell::best) == std::vector{false, true, false, false, false});
}

TEST_CASE("Differences only drops the rows that are alike") {
    Study study = study_of({"nvidia-h100-sxm", "nvidia-h200-sxm"});
    CHECK(row_of(comparison_table(evaluate(study)), "Rated power"));
    study.differences_only = true;
    const TableSpec table = comparison_table(evaluate(study));
    CHECK_FALSE(row_of(table, "Rated power"));
    CHECK(texts(row_of(table, "Memory")) == Strings{"80", "141"});
}

TEST_CASE("A copied table holds bare numbers, with the marks in a last column") {
    const std::string text =
        to_delimited(comparison_table(evaluate(study_of({"nvidia-h100-sxm", "google-tpu-v6e"}))), '\t');
    CHECK_THAT(text, has_text("Metric\tH100 SXM\tTPU v6e\tNotes\n") &&
                         has_text("16-bit compute (TFLOPS)\t989.4\t918\t\n") &&
                         has_text("Rated power (W)\t700\t380\tTPU v6e: estimate\n"));
}

TEST_CASE("Every figure of every chip explains itself") {
    const StudyResults results = evaluate(study_of({}));
    for (const Chip& each : catalog().chips) {
        for (const Metric& metric : reference()->metrics) {
            const auto details = explain(results, {FigureRef::Kind::metric, each.id, metric.id});
            CAPTURE(each.id, metric.id);
            REQUIRE(details.value().sections.size() >= 2);
        }
    }
    const FigureDetails power = explain(results, {FigureRef::Kind::metric, "google-tpu-v4", "tdp_w"}).value();
    CHECK(power.sections.at(1).citations.at(0).source == "google-tpu-v4");
    CHECK(power.sections.at(2).citations.at(0).value == "340 W");
}

TEST_CASE("The catalog is searched, filtered and sorted") {
    CHECK(ids_listed({.text = "trill"}) == Strings{"google-tpu-v6e"});
    CHECK(
        ids_listed({.class_id = "tpu", .availability = Availability::rent, .from_year = 2023, .least_memory_gb = 32}) ==
        Strings{"google-tpu-v7", "google-tpu-v6e", "google-tpu-v5p"});
    CHECK(ids_listed({.vendor = "Hailo", .sort_by = "list_price_usd", .descending = false}) ==
          Strings{"hailo-8l", "hailo-8", "hailo-10h"});
    for (const bool descending : {true, false}) {
        CHECK_FALSE(chip(ids_listed({.sort_by = "tdp_w", .descending = descending}).back()).fact(Field::tdp_w));
    }
}

TEST_CASE("A filter names the chips that it could not check") {
    const CatalogListing listing = list_catalog(evaluate(study_of({})), {.vendor = "AWS", .most_power_w = 400});
    CHECK(short_names(listing.chips) == Strings{"Trainium"});
    CHECK_THAT(listing.table.note, has_text("Inferentia and Inferentia2"));
}

TEST_CASE("The Pareto frontier holds the points that nothing beats on both axes") {
    const std::vector<Point> points{{3, 5}, {1, 2}, {2, 1}, {3, 4}, {4, 5}, {5, 9}};
    CHECK(pareto_frontier(points, Better::lower, Better::higher) == std::vector<std::size_t>{1, 0, 5});
    CHECK(pareto_frontier(points, Better::lower, Better::lower) == std::vector<std::size_t>{1, 2});
}

TEST_CASE("A chart names the shortlisted chips that it leaves out, and why") {
    const StudyResults results = evaluate(study_of({"nvidia-b200", "cerebras-wse-3", "huawei-ascend-910b4"}));
    CHECK_THAT(scatter_chart(results, {}).note,
               has_text("Ascend 910B4") && has_text("no rated power figure") && has_text("not comparable per chip"));
    const BarChart bars = std::get<BarChart>(metric_bars(results, results.context().metric("tdp_w")).body);
    CHECK(mapped(bars.bars, &Bar::text) == Strings{"1,000", "27,000, not comparable per chip", "no data"});
}

TEST_CASE("The generations chart states the gain") {
    const StudyResults results = evaluate(example("tpu-generations"));
    // TPU v2, 46 TFLOPS, to TPU v7, 2,307.
    CHECK(chart_of(results, results.study.chart).title == "Google's best 16-bit compute rose 50× from 2017 to 2025");
}

} // namespace ridgepoint::test
