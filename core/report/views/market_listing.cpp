#include "core/report/views/market_listing.h"

#include "core/base/numbers.h"
#include "core/catalog/chip_search.h"
#include "core/market/price_citations.h"

namespace ridgepoint {
namespace {

Cell text_cell(std::string text, std::string detail = {}) {
    return text.empty() ? dash_cell() : Cell{std::move(text), std::move(detail)};
}

Cell number_cell(std::optional<double> value, std::string (*format)(double), bool estimate = false) {
    return value ? Cell{.text = std::string(estimate ? estimate_mark : "") + format(*value),
                        .value = value,
                        .estimate = estimate}
                 : text_cell("");
}

template <class Amount>
std::optional<double> in_units(const std::optional<Amount>& amount, Amount unit) {
    return amount ? std::optional(*amount / unit) : std::nullopt;
}

std::string standing_of(Standing standing) {
    return standing == Standing::listed ? "" : lower(label_of(standing));
}

FigureRef ref_to(Shelf shelf, const std::string& chip, std::size_t place) {
    return {FigureRef::Kind::listing, chip, fmt::format("{}/{}", id_of(shelf), place)};
}

Row row_of(const Chip& chip, const System& system) {
    return {.label = system.name,
            .unit = standing_of(system.standing),
            .cells = {text_cell(chip.short_name), number_cell(system.chips, format_exact),
                      number_cell(in_units(system.power, unit::kilowatt), format_figure, system.power_estimated),
                      text_cell(system.cooling ? label_of(*system.cooling) : ""),
                      number_cell(in_units(system.price, unit::usd), format_usd, system.basis == PriceBasis::estimated),
                      text_cell(system.as_of)}};
}

Row row_of(const Chip& chip, const Offer& offer) {
    return {.label = offer.provider,
            .unit = offer.name,
            .cells = {text_cell(chip.short_name), number_cell(offer.chips, format_exact),
                      text_cell(label_of(offer.kind), standing_of(offer.standing)), text_cell(offer.area, offer.region),
                      number_cell(offer.per_chip / unit::usd_per_hour, format_usd), text_cell(offer.as_of)}};
}

Row row_of(const HostedApi& api) {
    const auto price = [](const std::optional<Usd>& amount) {
        return number_cell(in_units(amount, unit::usd), format_usd);
    };
    return {.label = api.model,
            .unit = api.provider,
            .cells = {text_cell(capitalised(replaced(api.unit, "_", " ")), standing_of(api.standing)), price(api.input),
                      price(api.output),
                      number_cell(api.speed ? std::optional(api.speed->tokens / unit::per_second) : std::nullopt,
                                  format_figure),
                      text_cell(api.as_of)}};
}

TableSpec empty_table(Shelf shelf) {
    const Column date{phrase("Priced on")};
    if (shelf == Shelf::systems) {
        return {.corner = phrase("System"),
                .columns = {word_column(phrase("Chip"), 1.2),
                            {.title = phrase("Chips"), .width = 0.6},
                            {phrase("Power"), "kW"},
                            word_column(phrase("Cooling"), 0.8),
                            {phrase("Price"), "$"},
                            date}};
    }
    if (shelf == Shelf::offers) {
        return {.corner = phrase("Provider"),
                .columns = {word_column(phrase("Chip"), 1.2),
                            {.title = phrase("Chips"), .width = 0.6},
                            word_column(phrase("Term"), 1.3),
                            word_column(phrase("Area"), 1.2),
                            {phrase("Rent"), phrase("$ a chip-hour")},
                            date}};
    }
    return {.corner = phrase("Model"),
            .columns = {word_column(phrase("Priced by"), 1.3),
                        {phrase("Input"), "$"},
                        {phrase("Output"), "$"},
                        {phrase("Speed"), "tokens/s"},
                        date}};
}

class Matcher {
public:
    explicit Matcher(const CatalogQuery& query) : query_(query), words_(words_of(query.text)) {}

    bool operator()(const Chip& chip, const System& system) const {
        return admits(&chip) && (!query_.cooling || system.cooling == query_.cooling) &&
               has_words({system.name, system.id, chip.name()});
    }
    bool operator()(const Chip& chip, const Offer& offer) const {
        return admits(&chip) && is(query_.provider, offer.provider) && is(query_.area, offer.area) &&
               (!query_.term || offer.kind == query_.term) &&
               has_words({offer.provider, offer.name, offer.region, chip.name()});
    }
    bool operator()(const Market& market, const Chip* chip, const HostedApi& api) const {
        return admits(chip) && is(query_.provider, market.seller_of(api)) &&
               has_words({api.provider, api.model, api.task});
    }

private:
    static bool is(const std::string& wanted, const std::string& actual) { return wanted.empty() || wanted == actual; }

    bool admits(const Chip* chip) const {
        if (!chip) {
            return query_.class_id.empty() && query_.vendor.empty();
        }
        return is(query_.class_id, chip->class_id()) && is(query_.vendor, chip->vendor());
    }

    bool has_words(const Strings& names) const {
        const std::string text = words_.empty() ? "" : lower(joined(names, " "));
        return std::ranges::all_of(words_,
                                   [&](const std::string& word) { return text.find(word) != std::string::npos; });
    }

    const CatalogQuery& query_;
    Strings words_;
};

std::vector<Row> rows_on(const StudyResults& results, const CatalogQuery& query, Shelf shelf) {
    const Market& market = results.reference->market;
    const Matcher matches(query);
    std::vector<Row> rows;
    const auto add = [&](Row row, const std::string& chip, std::size_t place) {
        row.ref = ref_to(shelf, chip, place);
        for (Cell& cell : row.cells) {
            cell.ref = row.ref;
        }
        rows.push_back(std::move(row));
    };
    const auto add_all = [&](const Chip& chip, const auto& listings) {
        for (std::size_t place = 0; place < listings.size(); ++place) {
            if (matches(chip, *listings[place])) {
                add(row_of(chip, *listings[place]), chip.id, place);
            }
        }
    };
    for (const auto& [id, listings] : market.listings) {
        if (shelf == Shelf::systems) {
            add_all(*results.catalog().chip(id), listings.systems);
        } else if (shelf == Shelf::offers) {
            add_all(*results.catalog().chip(id), listings.offers);
        }
    }
    for (std::size_t place = 0; shelf == Shelf::apis && place < market.apis.size(); ++place) {
        const HostedApi& api = *market.apis[place];
        if (matches(market, results.catalog().chip(api.chip), api)) {
            add(row_of(api), api.chip, place);
        }
    }
    return rows;
}

/// Unknown figures sort last in both directions.
void sort_rows(std::vector<Row>& rows, std::size_t column, bool descending) {
    const auto key = [column](const Row& row) {
        const bool by_label = column >= row.cells.size();
        return std::tuple(!by_label && row.cells[column].muted, by_label ? 0 : row.cells[column].value.value_or(0),
                          std::string_view(by_label ? row.label : row.cells[column].text));
    };
    std::ranges::stable_sort(rows, [&](const Row& a, const Row& b) {
        if (std::get<bool>(key(a)) != std::get<bool>(key(b))) {
            return std::get<bool>(key(b));
        }
        return descending ? key(b) < key(a) : key(a) < key(b);
    });
}

template <class Listing>
FigureDetails details_of(const std::string& subject, const Listing& listing) {
    const Citation price = citation_of(listing);
    return {.subject = subject,
            .value = price.value,
            .badge = listing.as_of,
            .sections = {{phrase("Source"), {}, {price}}, {phrase("Particulars"), {}, particulars_of(listing)}}};
}

std::vector<Citation> known(std::vector<Citation> citations) {
    for (Citation& citation : citations) {
        citation.value = citation.value.empty() ? phrase("Not stated") : citation.value;
    }
    return citations;
}

} // namespace

Shelf shelf_for(const StudyResults& results, const CatalogQuery& query) {
    const auto has_matches = [&](Shelf shelf) {
        return shelf == Shelf::chips ? !search_chips(results.catalog(), query.text).empty()
                                     : !rows_on(results, {.text = query.text}, shelf).empty();
    };
    if (query.text.empty() || has_matches(query.shelf)) {
        return query.shelf;
    }
    const auto shelves = names_of(Shelf{});
    const auto* other = first_where(shelves, [&](const auto& shelf) { return has_matches(shelf.value); });
    return other ? other->value : query.shelf;
}

MarketListing list_market(const StudyResults& results, const CatalogQuery& query, Shelf shelf) {
    TableSpec table = empty_table(shelf);
    table.rows = rows_on(results, query, shelf);
    const std::size_t matches = table.rows.size();
    sort_rows(table.rows, query.listing_column.value_or(table.columns.size()), query.listing_descending);
    table.rows.resize(std::min(matches, query.most_rows));
    table.note =
        say("Double-click to shortlist its chip  ·  {} estimate  ·  {} not stated  ·  availability is not checked",
            estimate_mark, unknown_mark);
    return {matches, std::move(table)};
}

std::optional<FigureDetails> explain_listing(const StudyResults& results, const FigureRef& ref) {
    const Market& market = results.reference->market;
    const Chip* chip = results.catalog().chip(ref.chip);
    const auto find = [&](Shelf shelf, const auto& listings) {
        std::size_t place = 0;
        while (place < listings.size() && ref_to(shelf, ref.chip, place) != ref) {
            ++place;
        }
        return place < listings.size() ? listings[place] : nullptr;
    };
    if (const auto api = find(Shelf::apis, market.apis)) {
        return details_of(fmt::format("{} · {}", api->provider, api->model), *api);
    }
    if (!chip) {
        return std::nullopt;
    }
    if (const auto system = find(Shelf::systems, market.of(*chip).systems)) {
        return details_of(system->name, *system);
    }
    const auto offer = find(Shelf::offers, market.of(*chip).offers);
    return offer ? std::optional(details_of(fmt::format("{} · {}", offer->provider, chip->short_name), *offer))
                 : std::nullopt;
}

std::vector<Citation> particulars_of(const System& system) {
    const auto count = [](std::optional<int> number) { return number ? format_exact(*number) : ""; };
    const char* power_note =
        system.power_source.empty() ? phrase("assumed from the chips' rating") : phrase("an estimate");
    return known({{phrase("Chips"), format_exact(system.chips)},
                  {phrase("Linked directly"), count(system.linked)},
                  {phrase("Rack units"), count(system.rack_units)},
                  {phrase("Power"), system.power ? say("{} kW", format_figure(*system.power / unit::kilowatt)) : "",
                   system.power_source,
                   system.power && (system.power_source.empty() || system.power_estimated) ? power_note : ""},
                  {phrase("Cooling"), system.cooling ? label_of(*system.cooling) : ""}});
}

std::vector<Citation> particulars_of(const Offer& offer) {
    return known(
        {{phrase("Instance"), offer.name},
         {phrase("Chips"), offer.chips ? format_exact(*offer.chips) : ""},
         {phrase("An hour of it"), offer.chips ? format_usd(*offer.chips * offer.per_chip / unit::usd_per_hour) : ""},
         {phrase("Term"), label_of(offer.kind)},
         {phrase("Region"), offer.region},
         {phrase("Area"), offer.area}});
}

std::vector<Citation> particulars_of(const HostedApi& api) {
    const ApiSpeed speed = api.speed.value_or(ApiSpeed{});
    const std::string measured = speed.independent ? say("measured independently, {}", speed.as_of)
                                                   : say("the provider's own figure, {}", speed.as_of);
    return known({{phrase("Cached input"), api.cached_input ? format_usd(*api.cached_input / unit::usd) : ""},
                  {phrase("Speed for one user"),
                   api.speed ? say("{} tokens/s", format_figure(speed.tokens / unit::per_second)) : "", speed.source,
                   api.speed ? measured : ""},
                  {phrase("First token"),
                   speed.first_token ? say("{} ms", format_figure(*speed.first_token / unit::millisecond)) : ""}});
}

} // namespace ridgepoint
