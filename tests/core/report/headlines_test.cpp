// Every figure in a title is in its chart, table or key figures.
#include "core/base/numbers.h"
#include "core/report/document/document.h"
#include "core/report/spec/chart_table.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/key_figures.h"
#include "core/report/wording/recommendation.h"
#include "core/study/study_file.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_study.h"

#include <regex>

namespace ridgepoint::test {
namespace {

/// Of the words that are numbers, with or without a sign or a unit of one character.
std::vector<double> numbers_in(const std::string& text) {
    std::vector<double> numbers;
    for (std::string word : split(replaced(replaced(replaced(text, "\n", " "), "–", " "), "×", " "), ' ')) {
        for (const char* mark : {"$", "≈", "★", "%", "(", ")", ":", ";", "+", "−", "†"}) {
            word = replaced(word, mark, "");
        }
        while (word.ends_with(',') || word.ends_with('.')) {
            word.pop_back();
        }
        if (const Result<double> number = parse_number(word)) {
            numbers.push_back(*number);
        }
    }
    return numbers;
}

std::vector<double> shown_in(const ChartSpec& chart) {
    TableSpec table = table_of(chart);
    table.title = table.note = "";
    std::vector<double> numbers = numbers_in(to_plain_text(table));
    if (const auto* plot = std::get_if<PlotChart>(&chart.body)) {
        for (const PlotLine& line : plot->lines) {
            append(numbers, mapped(line.points, &Point::x));
            append(numbers, mapped(line.points, &Point::y));
        }
    }
    return numbers;
}

/// Names hold numbers too, as "16 × Gaudi 3" does.
std::string without_names(std::string title, const StudyResults& results) {
    Strings names = mapped(results.catalog().chips, &Chip::short_name);
    append(names, workload_names(results.study.workloads));
    names.push_back(results.study.costs.currency);
    append(names, mapped(results.study.workloads, &Workload::model_name));
    std::erase_if(names, [](const std::string& name) { return trimmed(name).empty(); });
    std::ranges::sort(names, std::greater(), &std::string::size);
    for (const std::string& name : names) {
        title = replaced(title, name, "");
    }
    // A fleet's size names it, as a year's number or a term's length does.
    return std::regex_replace(title, std::regex(R"([\d,]+ ×|year \d|(for|over) [\d.]+ years?|\d+ workloads?)"), "");
}

/// Returns how many figures it checked.
int check_title(const std::string& title, const std::vector<double>& shown, const StudyResults& results) {
    const std::vector<double> stated = numbers_in(without_names(title, results));
    for (const double number : stated) {
        CAPTURE(title, number);
        CHECK(std::ranges::any_of(shown, [&](double each) {
            return std::abs(each - number) <= 0.006 * number + (number == std::round(number) ? 0.5 : 0.005);
        }));
    }
    return static_cast<int>(stated.size());
}

/// What a reader can count or divide, for the titles that do.
std::vector<double> derived_from(const ChartSpec& chart) {
    std::vector<double> numbers;
    if (const auto* map = std::get_if<HeatMap>(&chart.body)) {
        numbers.push_back(static_cast<double>(map->cells.size()));
        for (const HeatMap::Cell& cell : map->cells) {
            numbers.push_back(static_cast<double>(std::ranges::count(map->cells, cell.title, &HeatMap::Cell::title)));
        }
    } else if (const auto* plot = std::get_if<PlotChart>(&chart.body)) {
        for (const PlotLine& line : plot->lines) {
            if (chart.request->kind == ChartKind::generations) {
                const double rise = line.points.back().y / line.points.front().y;
                append(numbers, numbers_in(format_ratio(std::max(rise, 1 / rise))));
            } else if (chart.request->kind == ChartKind::cumulative) {
                numbers.push_back(line.points.back().x / 12);
            } else if (line.dashed) {
                numbers.push_back(static_cast<double>(line.points.size()));
            }
        }
    }
    return numbers;
}

int check_titles(const Study& study) {
    const StudyResults results = evaluate(study);
    int checked = 0;
    for (const auto& kind : names_of(ChartKind{})) {
        // The accuracy charts state statistics of their points, which the calibration's tests check.
        const ChartSpec chart = chart_of(results, {kind.value});
        if (!kind.id.ends_with("accuracy") && kind.value != ChartKind::radar && chart.body.index() != 0) {
            std::vector<double> shown = shown_in(chart);
            append(shown, derived_from(chart));
            checked += check_title(chart.title, shown, results);
        }
    }
    for (const Slide& slide : report_of(results).slides) {
        if (const auto* table = std::get_if<TableSpec>(&slide.exhibit)) {
            checked += check_title(slide.headline, numbers_in(to_plain_text(*table)), results);
        } else if (const auto* chart = std::get_if<ChartSpec>(&slide.exhibit)) {
            std::vector<double> shown = shown_in(*chart);
            append(shown, chart->request ? derived_from(*chart) : std::vector<double>());
            checked += check_title(slide.headline, shown, results);
        } else if (const auto* figures = std::get_if<KeyFigures>(&slide.exhibit)) {
            checked +=
                check_title(slide.headline, numbers_in(joined(mapped(*figures, &KeyFigure::value), " ")), results);
        }
    }
    return checked;
}

} // namespace

TEST_CASE("Every figure in an example's titles is in what stands beneath") {
    int checked = 0;
    for (const Example& each : list_examples()) {
        CAPTURE(each.id);
        checked += check_titles(example(each.id));
    }
    CHECK(checked > 80);
}

TEST_CASE("Every figure in a random study's titles is in what stands beneath") {
    int checked = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        Study study = random_study(seed);
        study.report = {};
        checked += check_titles(study);
    }
    CHECK(checked > 60);
}

TEST_CASE("A board's deck has at most ten slides, each with something to look at, and ends on the next steps") {
    for (const Example& each : list_examples()) {
        CAPTURE(each.id);
        const Document document = report_of(evaluate(example(each.id)));
        CHECK(Range{7, 10}.contains(static_cast<double>(document.slides.size())));
        CHECK(document.slides.at(1).kicker == "The decision");
        CHECK(document.slides.back().kicker == "Next steps");
        CHECK(std::ranges::count_if(document.slides, [](const Slide& slide) { return slide.exhibit.index() == 0; }) ==
              1);
    }
}

TEST_CASE("Payback is against the best that could be done without buying, and only a small gap is a near tie") {
    Study study = example("serve-llama-70b");
    const KeyFigure payback = decision_figures(evaluate(study)).at(2);
    CHECK(payback.value == "28 months");
    CHECK_THAT(payback.detail, has_text("DeepInfra"));
    const auto headline_at = [&](double purchase) {
        study.procurement.quotes["nvidia-b200"].purchase_usd = purchase;
        return recommendation_of(evaluate(study)).headline;
    };
    CHECK_THAT(headline_at(1.15e6), has_text("B200") && has_text("near tie with DeepInfra's API"));
    CHECK_THAT(headline_at(0.9e6), !has_text("near tie"));
}

TEST_CASE("A cost's range reaches what the top of its fleet's range costs") {
    const Option leader = *evaluate(example("serve-llama-70b")).ranking->leader;
    CHECK_THAT(leader.odds.total.high, near(dollars(leader.total()) * leader.count_range.high / leader.count, 0.05));
}

TEST_CASE("Estimates far apart are not called too close, and a roof is not named for another precision") {
    const StudyResults results = evaluate(example("serve-llama-70b"));
    CHECK_THAT(chart_of(results, {ChartKind::bars, "serving_rate"}).title,
               has_text("B200 leads") && has_text("overlaps"));
    CHECK_THAT(chart_of(results, {ChartKind::roofline}).title, !has_text("16-bit"));
}

} // namespace ridgepoint::test
