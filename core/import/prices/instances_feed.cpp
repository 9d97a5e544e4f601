// SkyPilot's catalog: one cloud's instances, with a row for each region or zone.
#include "core/base/numbers.h"
#include "core/import/chip_names.h"
#include "core/import/prices/chip_forms.h"
#include "core/import/prices/feed_rules.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// A row's prices, for the whole of it. Zero for none.
struct Prices {
    double on_demand = 0;
    double spot = 0;
};

Prices prices_in(const Record& row) {
    return {row.optional_number("Price", {0, 1e7}).value_or(0), row.optional_number("SpotPrice", {0, 1e7}).value_or(0)};
}

/// From GpuInfo, which is a Python dictionary. Some clouds leave it at zero, or write gigabytes there.
std::optional<double> stated_memory_gb(const Record& row) {
    constexpr double per_gb = 1024;
    const Strings words = words_of(row.text("GpuInfo"));
    const auto key = std::ranges::find(words, "sizeinmib");
    const double size = words.end() - key > 1 ? parse_number(key[1]).value_or(0) : 0;
    return size > 0 ? std::optional(size < per_gb ? size : size / per_gb) : std::nullopt;
}

std::string place_of(const Record& row) {
    return row.text("Region") + "/" + row.text("AvailabilityZone");
}

/// The one whose instances the file has. Empty where that cannot be told.
std::string provider_in(const Market& market, const std::vector<Record>& rows) {
    std::map<std::string, std::string> on_record;
    for (const Offer& each : all_rentals(market)) {
        if (!each.region.empty()) {
            on_record[each.name] = each.provider;
        }
    }
    for (const Record& row : rows) {
        const std::string name = row.text("InstanceType");
        if (on_record.contains(name)) {
            return on_record.at(name);
        }
        for (const auto& [provider, start] : feed_rules().instance_starts) {
            if (name.starts_with(start)) {
                return provider;
            }
        }
    }
    return {};
}

class InstanceRows {
public:
    InstanceRows(const ReferenceData& reference, const std::vector<Record>& rows, FeedTerms terms)
        : reference_(reference), terms_(std::move(terms)) {
        for (const Record& row : rows) {
            if (row.text("AcceleratorName").empty()) {
                hosts_.emplace(std::pair(place_of(row), row.text("InstanceType")), prices_in(row));
            }
        }
        for (const Offer& each : all_rentals(reference.market)) {
            if (each.provider == terms_.provider && each.chips) {
                shapes_.emplace(each.name, std::pair(each.chip, *each.chips));
            }
        }
        std::ranges::for_each(rows, [this](const Record& row) { read(row); });
    }

    PriceList finish() {
        add_settled(reference_, offers_, list_);
        return std::move(list_);
    }

private:
    void read(const Record& row) {
        const std::string accelerator = shortened(row.text("AcceleratorName"), 100);
        const std::string instance = shortened(row.text("InstanceType"), 100);
        const double count = row.optional_number("AcceleratorCount", {0, offer_sizes.high}).value_or(0);
        if (accelerator.empty() || count == 0) {
            if (terms_.provider != feed_rules().hosts_apart) {
                list_.left_out.add(phrase("with no accelerator named"), instance);
            }
        } else if (count != std::floor(count)) {
            list_.left_out.add(phrase("with a part of a chip"), instance);
        } else if (lower(accelerator).starts_with("tpu-")) {
            read_tpu(row, accelerator);
        } else if (instance.empty()) {
            read_with_hosts(row, accelerator, static_cast<int>(count));
        } else {
            add(row,
                {forms_of(row, accelerator, static_cast<int>(count)),
                 accelerator,
                 {.name = instance, .chips = static_cast<int>(count)}},
                prices_in(row));
        }
    }

    const Strings& forms_of(const Record& row, const std::string& accelerator, int count) {
        std::optional<double> memory = stated_memory_gb(row);
        if (const auto plain = feed_rules().plain_memory_gb.find(lower(accelerator));
            !memory && plain != feed_rules().plain_memory_gb.end()) {
            memory = plain->second;
        } else if (memory && terms_.provider == feed_rules().memory_of_all) {
            *memory /= count;
        }
        const auto [known, is_new] = forms_.try_emplace({accelerator, memory});
        if (is_new) {
            known->second = chips_called(reference_.catalog, accelerator, memory);
        }
        return known->second;
    }

    void read_tpu(const Record& row, const std::string& name) {
        const Strings parts = split(lower(name), '-');
        const auto tpu = feed_rules().tpus.find(parts[1]);
        const Result<double> size = parse_number_in(parts.back(), offer_sizes, true);
        if (tpu == feed_rules().tpus.end() || !size || *size < tpu->second.cores) {
            list_.left_out.add(phrase("with a chip that is not in the catalog"), name);
            return;
        }
        add(row, {{tpu->second.chip}, name, {.name = name, .chips = static_cast<int>(*size) / tpu->second.cores}},
            prices_in(row));
    }

    /// Chips that are priced alone are rented with a host, and the instances on record say which.
    void read_with_hosts(const Record& row, const std::string& accelerator, int count) {
        Prices chips = prices_in(row);
        if (chips.on_demand > 0 && chips.spot >= feed_rules().spot_share_of_misfiled * chips.on_demand) {
            list_.left_out.add(phrase("with a price too near spot to be on demand"),
                               accelerator + " in " + row.text("Region"));
            chips.on_demand = 0;
        }
        bool has_host = false;
        for (const auto& [name, shape] : shapes_) {
            const auto host = hosts_.find({place_of(row), name.substr(0, name.find(" + "))});
            if (shape.second == count && contains(forms_of(row, accelerator, count), shape.first) &&
                host != hosts_.end()) {
                const auto sum = [](double a, double b) { return a > 0 && b > 0 ? a + b : 0; };
                add(row, {{shape.first}, accelerator, {.name = name, .chips = count}},
                    {sum(chips.on_demand, host->second.on_demand), sum(chips.spot, host->second.spot)});
                has_host = true;
            }
        }
        if (!has_host) {
            list_.left_out.add(phrase("with no host on record to add to the chips' price"),
                               say("{} × {}", count, accelerator));
        }
    }

    void add(const Record& row, OpenOffer open, Prices prices) {
        Offer& offer = open.offer;
        offer.provider = terms_.provider;
        offer.region = shortened(row.text("Region"), 100);
        offer.area = feed_rules().area_of(offer.region);
        offer.as_of = terms_.as_of;
        offer.source = instances_feed;
        for (const auto& [kind, usd] :
             {std::pair(pricing::on_demand, prices.on_demand), {pricing::spot, prices.spot}}) {
            if (usd > 0) {
                offer.pricing = kind;
                offer.details = Rental{usd / *offer.chips * unit::usd_per_hour};
                offers_.push_back(open);
            }
        }
        if (prices.on_demand == 0 && prices.spot == 0) {
            list_.left_out.add(phrase("with no price"), offer.name);
        }
    }

    const ReferenceData& reference_;
    FeedTerms terms_;
    std::map<std::pair<std::string, std::string>, Prices> hosts_; ///< By place and name.
    std::map<std::string, std::pair<std::string, int>> shapes_;   ///< The chip and count of each instance on record.
    std::map<std::pair<std::string, std::optional<double>>, Strings> forms_; ///< By name and memory.
    std::vector<OpenOffer> offers_;
    PriceList list_;
};

} // namespace

PriceList read_instances_feed(const ReferenceData& reference, std::string_view text, const std::string& name,
                              const FeedTerms& terms) {
    // Rows may be wider than the header, since Azure's last column holds commas with no quotation marks.
    const std::vector<Record> rows = required(read_records(text, name, "AcceleratorName"));
    const std::string given = shortened(trimmed(terms.provider), 100);
    const std::string provider = given.empty()
                                     ? provider_in(reference.market, rows)
                                     : provider_called(given, reference.market.providers(), feed_rules().providers);
    if (provider.empty()) {
        reject("{}: it does not say whose prices these are. Name the provider", name);
    }
    return InstanceRows(reference, rows, {provider, terms.as_of}).finish();
}

} // namespace ridgepoint
