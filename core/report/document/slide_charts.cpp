#include "core/report/document/slide_charts.h"

#include "core/report/views/chart_notes.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

using Dot = DotChart::Dot;

/// A slide's note says only what its own chart needs, and whether the user's figures are in it.
void rewrite_note(ChartSpec& chart, Strings sentences) {
    if (chart.rests_on_own) {
        sentences.push_back(fmt::format("{}.", own_legend));
    }
    std::erase(sentences, "");
    chart.note = joined(sentences, " ");
}

/// Null if none passes the test.
template <class Test>
const Dot* cheapest_dot(const DotChart& chart, const Test& test) {
    const Dot* cheapest = nullptr;
    for (const DotChart::Row& row : chart.rows) {
        for (const Dot& dot : row.dots) {
            cheapest = test(dot) && (cheapest == nullptr || dot.value < cheapest->value) ? &dot : cheapest;
        }
    }
    return cheapest;
}

/// Drops the ways that the study rules out, and what is off the scale, unless it is an API or the next way.
bool thin_out(const StudyResults& results, DotChart& chart) {
    const Dot* leader = cheapest_dot(chart, std::mem_fn(&Dot::strong));
    const Dot* next = cheapest_dot(
        chart, [&](const Dot& dot) { return leader != nullptr && !dot.hollow && dot.kind != leader->kind; });
    const double kept_value = next ? next->value : 0;
    // Those two are drawn to scale, unless that would flatten the rest.
    const Dot* api = cheapest_dot(chart, [](const Dot& dot) { return dot.ref.chip.empty() && !dot.hollow; });
    for (const Dot* kept : {next, api}) {
        if (leader != nullptr && kept != nullptr && kept->value < 10 * leader->value) {
            chart.cap = std::max(chart.cap, kept->value);
        }
    }
    bool any_too_costly = false;
    for (DotChart::Row& row : chart.rows) {
        std::erase_if(row.dots, [&](const Dot& dot) {
            const Option* option = dot.hollow ? option_for(results, dot.ref) : nullptr;
            const bool barred = option != nullptr && option->has(Objection::Kind::way);
            const bool too_costly =
                !barred && dot.value > chart.cap && dot.value != kept_value && !dot.ref.chip.empty();
            any_too_costly = any_too_costly || too_costly;
            return barred || too_costly;
        });
    }
    std::erase_if(chart.rows, [](const DotChart::Row& row) { return row.dots.empty(); });
    return any_too_costly;
}

/// An API keeps its row, since it is one of the ways that the slide is about.
void keep_first_rows(DotChart& chart, std::size_t most) {
    const auto is_api = [](const DotChart::Row& row) { return row.dots.front().ref.chip.empty(); };
    if (const auto api = std::ranges::find_if(chart.rows, is_api);
        api != chart.rows.end() && static_cast<std::size_t>(api - chart.rows.begin()) >= most) {
        chart.rows[most - 1] = *api;
    }
    chart.rows = first_of(chart.rows, most);
}

/// Why the cheapest of them is not eligible. Empty if there is none.
std::string on_hollow_dots(const StudyResults& results, const DotChart& chart) {
    const Dot* cheapest = cheapest_dot(chart, std::mem_fn(&Dot::hollow));
    const Option* option = cheapest ? option_for(results, cheapest->ref) : nullptr;
    if (!option) {
        return cheapest ? phrase("Hollow: not eligible.") : "";
    }
    return say("Hollow: not eligible. {} at {} {}.", contender_name(*option), cheapest->text,
               reason_against(results, *option));
}

} // namespace

ChartSpec with_eligible_bars(ChartSpec chart, std::size_t most) {
    constexpr double reach = 4;
    auto* body = std::get_if<BarChart>(&chart.body);
    if (body == nullptr || body->bars.front().muted) {
        return chart;
    }
    std::vector<Bar>& bars = body->bars;
    std::erase_if(bars, std::mem_fn(&Bar::muted));
    bars = first_of(bars, most);
    while (bars.size() > 3 && bars.back().total() > reach * bars.front().total()) {
        bars.pop_back();
    }
    std::erase_if(chart.legend, [&](const LegendEntry& entry) {
        return std::ranges::none_of(
            bars, [&](const Bar& bar) { return contains(mapped(bar.parts, &BarPart::ink), entry.ink); });
    });
    const bool marked = std::ranges::any_of(bars, &Bar::unmeasured);
    rewrite_note(chart, {phrase("The cheapest eligible options."), marked ? std::string(unmeasured_note) : ""});
    return chart;
}

ChartSpec ways_for_slide(const StudyResults& results, std::size_t most_rows) {
    ChartSpec chart = chart_of(results, {ChartKind::ways});
    auto* dots = std::get_if<DotChart>(&chart.body);
    if (!dots) {
        return chart;
    }
    const bool any_too_costly = thin_out(results, *dots);
    keep_first_rows(*dots, most_rows);
    std::erase_if(chart.legend, [&](const LegendEntry& entry) {
        return cheapest_dot(*dots, [&](const Dot& dot) { return dot.kind == entry; }) == nullptr;
    });
    if (chart.legend.size() < 2) {
        return empty_chart({}, {});
    }
    const auto is_base = [&](const Dot& dot) {
        const Option* option = option_for(results, dot.ref);
        return option != nullptr && has_burst(*option);
    };
    const auto is_beyond = [&](const Dot& dot) { return dot.value > dots->cap; };
    rewrite_note(chart, {cheapest_dot(*dots, is_base) ? phrase("A base includes the rentals above it.") : "",
                         on_hollow_dots(results, *dots),
                         cheapest_dot(*dots, is_beyond) ? phrase("An arrow marks a cost that is off the scale.") : "",
                         any_too_costly ? phrase("Far more expensive fleets are left out.") : ""});
    chart.subtitle.clear();
    return chart;
}

} // namespace ridgepoint
