#include "core/report/views/imports/import_views.h"

#include "core/base/numbers.h"
#include "core/report/views/imports/preview_cells.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

Cell price(Usd amount) {
    return amount > Usd{} ? Cell{.text = format_usd(amount / unit::usd), .value = amount / unit::usd}
                          : figure_or_dash({});
}

/// The most used first.
Strings shares_by_model(const RequestLog& log) {
    std::multimap<std::size_t, std::string, std::greater<>> by_requests;
    for (const auto& [model, requests] : log.requests_by_model) {
        by_requests.emplace(requests, model);
    }
    return mapped(by_requests, [&](const auto& entry) {
        return fmt::format("{} ({})", in_quotes(entry.second),
                           format_percent(static_cast<double>(entry.first) / static_cast<double>(log.times.size())));
    });
}

std::string shape_of(const LoggedTraffic& traffic) {
    return traffic.hours.empty() ? phrase("Not shown by the log") : say("{} hourly values", traffic.hours.size());
}

} // namespace

std::string revision_headline(const PriceRevision& revision) {
    if (revision.updates.empty()) {
        return phrase("There is no newer price to apply");
    }
    const auto added = std::ranges::count(revision.changes, Usd{}, &PriceChange::before);
    return say("Prices: {} changed, {} new and {} confirmed", std::ssize(revision.changes) - added, added,
               revision.confirmed);
}

TableSpec changes_table(const Catalog& catalog, const PriceRevision& revision) {
    TableSpec table{
        .corner = phrase("Chip or model"),
        .columns = {word_column(phrase("Provider"), 2.6), {phrase("Before")}, {phrase("After")}, {phrase("Change")}},
        .note = phrase(
            "Rents are for one chip and one hour. An API's is the sum for a million tokens in and a million out.")};
    for (const PriceChange& change : first_of(revision.changes, most_preview_rows)) {
        const std::string moved = change.withdrawn ? phrase("Withdrawn") : signed_percent(change.factor() - 1);
        table.rows.push_back({.label = change.kind ? catalog.chip(change.chip)->short_name : change.what,
                              .unit = change.kind ? label_of(*change.kind) : phrase("Hosted API"),
                              .cells = {{change.provider, change.kind ? change.what : ""},
                                        price(change.before),
                                        price(change.withdrawn ? Usd{} : change.after),
                                        {change.before > Usd{} ? moved : phrase("New")}}});
    }
    if (revision.changes.size() > most_preview_rows) {
        table.note += " " + say("The first {} of {} are shown.", most_preview_rows,
                                format_exact(static_cast<double>(revision.changes.size())));
    }
    return table;
}

std::string prices_sentence(const Catalog& shipped, const PriceUpdates& updates) {
    Strings providers;
    std::ranges::for_each(updates.rentals, [&](const Offer& each) { add_once(providers, each.provider); });
    std::ranges::for_each(updates.apis, [&](const Offer& api) { add_once(providers, api.provider); });
    return updates.empty()
               ? say("This study uses the prices that came with the program, of {} or earlier.", shipped.as_of)
               : say("This study carries {} from {}, the newest of {}. The Catalog lists them with its other prices.",
                     counted(static_cast<double>(updates.size()), "updated price"), listed(providers, "and", 4),
                     updates.newest_date());
}

TableSpec traffic_table(const LoggedTraffic& traffic, const Workload* now) {
    const RequestLog& log = *traffic.log;
    const Workload at_peak = now ? now->at_peak() : Workload{};
    const Serving* work = now ? at_peak.as<Serving>() : nullptr;
    TableSpec table{.corner = phrase("Figure"), .columns = {{phrase("In the log")}}};
    if (work) {
        table.columns.push_back({phrase("The workload now")});
    }
    const auto add = [&](const char* label, Cell found, const std::function<Cell()>& present = {}) {
        Row& row = table.rows.emplace_back(
            Row{.label = label, .strong = work != nullptr && present != nullptr, .cells = {std::move(found)}});
        if (work) {
            row.cells.push_back(present ? present() : Cell{});
        }
    };
    add(phrase("Requests"), {format_exact(static_cast<double>(log.times.size()))});
    add(phrase("Time covered"), {duration_of(traffic.duration)});
    add(phrase("Mean requests/s"), figure_or_dash(traffic.mean / unit::per_second),
        [&] { return figure_or_dash(work->request_rate() / unit::per_second * now->load.mean_share()); });
    add(phrase("Peak requests/s, in the fullest minute"), figure_or_dash(traffic.peak / unit::per_second),
        [&] { return figure_or_dash(work->request_rate() / unit::per_second); });
    add(phrase("Mean tokens in"), figure_or_dash(log.input_tokens), [&] { return figure_or_dash(work->input_tokens); });
    add(phrase("P95 tokens in"), figure_or_dash(log.p95_input_tokens));
    add(phrase("Mean tokens out"), figure_or_dash(log.output_tokens),
        [&] { return figure_or_dash(work->output_tokens); });
    add(phrase("P95 tokens out"), figure_or_dash(log.p95_output_tokens));
    add(phrase("Cached share"), {log.cached_share ? format_percent(*log.cached_share) : phrase("Not shown by the log")},
        [&] { return Cell{format_percent(work->cached_prefix_share)}; });
    add(phrase("Traffic shape"), {shape_of(traffic)}, [&] { return Cell{label_of(now->load.shape)}; });
    table.note =
        work ? phrase("The figures in bold fill in the workload. It keeps those that the log does not show.") : "";
    return table;
}

Strings traffic_notes(const LoggedTraffic& traffic) {
    const RequestLog& log = *traffic.log;
    Strings notes;
    if (log.unit_assumed) {
        notes.push_back(
            say("The log does not give the unit of its times. They are read as {}", lower(label_of(traffic.unit))));
    }
    if (log.uncounted > 0) {
        notes.push_back(
            say("Left out, with no count of tokens: {}", counted(static_cast<double>(log.uncounted), "row")));
    }
    if (log.other_calls > 0) {
        notes.push_back(say("Left out, as embedding, reranking or other calls that generated no text: {}",
                            counted(static_cast<double>(log.other_calls), "request")));
    }
    if (log.repeated > 0) {
        notes.push_back(say("Counted with the row before, whose request id they repeat: {}",
                            counted(static_cast<double>(log.repeated), "row")));
    }
    if (log.requests_by_model.size() > 1) {
        notes.push_back(
            say("It mixes models, which are read as one workload: {}. To size one of them, import only its rows",
                listed(shares_by_model(log), "and", 4)));
    }
    if (traffic.hours.empty()) {
        notes.emplace_back(phrase("It covers less than a day, so it gives no daily shape and may miss the real peak. "
                                  "Its mean rate is taken as the whole day's"));
    } else if (!log.zone) {
        notes.emplace_back(phrase("Its times give no clock, so its hours count from the first request"));
    }
    if (log.cache_from_blocks) {
        notes.emplace_back(phrase("The cached share is that of prompt tokens which repeat an earlier prefix, so it is "
                                  "the most that a cache could give"));
    }
    if (log.p95_input_tokens > 2 * log.input_tokens) {
        notes.emplace_back(
            phrase("Prompts vary widely. The fleet is sized for their mean, and the longest will wait longer"));
    }
    return notes;
}

} // namespace ridgepoint
