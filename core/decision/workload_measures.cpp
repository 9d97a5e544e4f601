// Measures of what a chip does with the study's workload.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/decision/measures.h"

namespace ridgepoint::measures {
namespace {

const char* backing_note(Backing backing) {
    const std::array notes{
        phrase("A published measurement of this chip and model."),
        phrase("Validated: this chip has been measured with this software. The range holds 80% of "
               "measurements that the fit had not seen."),
        phrase("Not validated: only related chips, software or batch sizes have been measured. "
               "Benchmark it before relying on it."),
        phrase("Not validated: nothing like this has been measured on this family of chips. Benchmark "
               "it before relying on it.")};
    return notes.at(static_cast<std::size_t>(backing));
}

void explain_fleet(const Fleet& fleet, const Chip& chip, const Context& context, Explanation& why) {
    const auto add = [&](const char* label, const std::string& value, const std::string& source = {}) {
        if (!value.empty()) {
            add_once(why.inputs, Evidence{label, value, source});
        }
    };
    add(phrase("Chips needed"), format_exact(fleet.needed));
    add(phrase("Chips obtained"), format_exact(fleet.count));
    add(phrase("Layout"), fleet.layout);
    add(phrase("Limited by"), fleet.limit);
    add(phrase("Software"), fleet.software);
    add(phrase("Measurement"), fleet.source.empty() ? "" : chip.short_name, fleet.source);
    for (const char* id : {"memory_gb", "memory_bandwidth_gbs"}) {
        if (fleet.memory) {
            context.measure(context.metric(id), chip, &why);
        }
    }
    Strings notes{backing_note(fleet.certainty.backing)};
    append(notes, fleet.notes);
    append(notes, fleet.certainty.assumptions);
    for (std::string& note : notes) {
        add_once(why.notes, std::move(note));
    }
}

/// A measure that applies to some kinds of work, and needs a fleet that could be sized.
template <class Read>
Measure of_fleet(std::vector<WorkKind> kinds, const Read& read) {
    return [kinds = std::move(kinds), read](const Context& context, const Chip& chip, Explanation* why) -> Figure {
        const Fleet* fleet = context.fleet(chip);
        const bool applies = fleet != nullptr && (kinds.empty() || contains(kinds, context.fleets->workload.kind));
        if (applies && fleet->sized()) {
            if (why) {
                explain_fleet(*fleet, chip, context, *why);
            }
            return read(context, *fleet, why);
        }
        if (why) {
            why->notes.push_back(applies ? fmt::format("{} {}.", chip.short_name, fleet->reason)
                                         : phrase("It needs a workload of the right kind: see the Workload page."));
        }
        return {.presence = applies && fleet->outcome == Fleet::Outcome::infeasible ? Presence::unsupported
                                                                                    : Presence::unknown};
    };
}

Figure estimated(double value, Range range, const Fleet& fleet) {
    return {Presence::known, value, range,
            fleet.certainty.backing == Backing::measured ? Origin::sourced : Origin::estimated};
}

/// The price of one chip times `factor`, which lies in `range`.
Figure priced(const Context& context, const Fleet& fleet, const char* price_id, double factor, Range range,
              const char* formula, Explanation* why) {
    const Figure price = context.measure(context.metric(price_id), *fleet.chip, why);
    if (why) {
        why->formula = formula;
        std::erase_if(why->notes,
                      [](const std::string& note) { return note.find(phrase("not comparable")) != std::string::npos; });
    }
    if (!price.known()) {
        return {};
    }
    // A whole fleet is comparable, whatever it is made of.
    return {.presence = Presence::known,
            .value = price.value * factor,
            .range = {price.range.low * range.low, price.range.high * range.high},
            .origin = Origin::estimated,
            .owned = price.owned};
}

/// Chip-hours for each hour of serving, or for the whole of a training run.
Figure cost_of_use(const Context& context, const Fleet& fleet, double per, const char* formula, Explanation* why) {
    if (context.fleets->workload.kind != WorkKind::training) {
        return priced(context, fleet, "price_per_hour", fleet.count * per, fleet.count_range.scaled(per), formula, why);
    }
    return priced(context, fleet, "price_per_hour", fleet.count * per, fleet.certainty.around(fleet.count * per),
                  formula, why);
}

} // namespace

Measure fleet_size() {
    return of_fleet({}, [](const Context&, const Fleet& fleet, Explanation* why) {
        if (why) {
            why->formula = phrase(
                "The fewest chips that meet the targets, with headroom and spares, rounded up to what can be had");
        }
        return estimated(fleet.count, fleet.count_range, fleet);
    });
}

Measure fleet_speed(std::vector<WorkKind> kinds, std::function<std::optional<double>(const Fleet&)> read) {
    return of_fleet(std::move(kinds), [read = std::move(read)](const Context&, const Fleet& fleet, Explanation*) {
        const std::optional<double> value = read(fleet);
        return value ? estimated(*value, fleet.certainty.around(*value), fleet) : Figure{};
    });
}

Measure fleet_price() {
    return of_fleet({}, [](const Context& context, const Fleet& fleet, Explanation* why) {
        return priced(context, fleet, "price_per_hour", fleet.count, fleet.count_range, phrase("Chips × hourly price"),
                      why);
    });
}

Measure fleet_purchase() {
    return of_fleet({}, [](const Context& context, const Fleet& fleet, Explanation* why) {
        return priced(context, fleet, "price_with_server", fleet.count, fleet.count_range,
                      phrase("Chips × purchase price with server"), why);
    });
}

Measure token_cost() {
    return of_fleet({WorkKind::serving}, [](const Context& context, const Fleet& fleet, Explanation* why) {
        const Workload& workload = context.fleets->workload;
        const double tokens_an_hour = workload.requests_per_s * workload.output_tokens * (unit::hour / unit::second);
        return cost_of_use(context, fleet, 1e6 / tokens_an_hour,
                           phrase("Every chip's hourly price ÷ the output tokens of an hour at the stated traffic"),
                           why);
    });
}

Measure run_cost() {
    return of_fleet({WorkKind::training}, [](const Context& context, const Fleet& fleet, Explanation* why) {
        return cost_of_use(context, fleet, fleet.duration / unit::hour, phrase("Chips × hours × hourly price"), why);
    });
}

Measure delivered_per_dollar() {
    return of_fleet({}, [](const Context& context, const Fleet& fleet, Explanation* why) {
        Figure figure = cost_of_use(
            context, fleet, unit::teraops_per_second / fleet.useful_rate,
            phrase("The operations that the workload itself needs each second ÷ the fleet's hourly price"), why);
        if (figure.known()) {
            figure.value = 1 / figure.value;
            figure.range = {1 / figure.range.high, 1 / figure.range.low};
        }
        return figure;
    });
}

} // namespace ridgepoint::measures
