// What a fleet costs to own or rent over some years, what a hosted API would cost instead, and the energy it takes.
#pragma once

#include "core/base/translation.h"
#include "core/cost/cost_settings.h"
#include "core/cost/hourly_price.h"
#include "core/performance/fleet.h"

namespace ridgepoint {

enum class CostItem {
    chips,
    servers,
    network,
    capital,
    electricity,
    cooling,
    space,
    maintenance,
    operations,
    rent,
    api,
    migration,
    resale
};
constexpr auto names_of(CostItem /*tag*/) {
    using enum CostItem;
    return std::to_array<Named<CostItem>>({{chips, "chips", Phrase("Chips")},
                                           {servers, "servers", Phrase("Servers")},
                                           {network, "network", Phrase("Network")},
                                           {capital, "capital", Phrase("Cost of capital")},
                                           {electricity, "electricity", Phrase("Electricity")},
                                           {cooling, "cooling", Phrase("Cooling")},
                                           {space, "colocation", Phrase("Colocation")},
                                           {maintenance, "maintenance", Phrase("Maintenance")},
                                           {operations, "operations", Phrase("Operations")},
                                           {rent, "rent", Phrase("Rent")},
                                           {api, "api", Phrase("API fees")},
                                           {migration, "migration", Phrase("Migration")},
                                           {resale, "resale", Phrase("Resale")}});
}

/// One way of getting the work done, over the whole period.
struct Plan {
    enum class Way { own, rent, hosted };

    Way way = Way::own;
    std::map<CostItem, Usd> items; ///< Resale is negative.
    std::string provider;
    PriceKind kind = PriceKind::purchase;
    Evidence price;                   ///< The price that it rests on.
    std::optional<double> hourly_usd; ///< A rent's, for one chip.
    std::string as_of;
    bool old_price = false;
    bool firm = true;         ///< False for spot prices, analysts' estimates and terms longer than the period.
    Range price_spread{1, 1}; ///< How far the purchase may be from the figure used, as factors.

    Usd total() const;
    Usd upfront() const;
    Usd item(CostItem which) const;
    /// "owned", or "RunPod, on demand".
    std::string label() const;
};

struct Energy {
    Watts chips;    ///< Rated.
    Watts servers;  ///< Rated.
    Watts facility; ///< Rated, with cooling.
    double racks = 0;
    Joules yearly; ///< At the facility's meter.
    double yearly_tonnes = 0;
};

/// The cost model for one study: its settings resolved, and its workload.
class Costing {
public:
    Costing(const Catalog& catalog, const CostData& data, const CostSettings& settings, const PriceRules& prices,
            const Workload& workload);

    const CostSettings& settings() const { return settings_; }
    const CostData& data() const { return data_; }
    /// The same study under other settings, which must outlive the result.
    Costing with(const CostSettings& settings) const { return {catalog_, data_, settings, prices_, workload_}; }
    const Workload& workload() const { return workload_; }
    double input(std::string_view id) const { return input_value(data_, settings_, id); }
    double years() const { return period_ / unit::year; }
    /// Over the period, at the average rate. Zero for training.
    double requests() const;
    double output_tokens() const;
    Seconds time_in_use() const { return period_ * utilisation_; }

    /// Nothing for a chip that can only be rented, or whose price or power is unknown.
    std::optional<Plan> owning(const Chip& chip, double count) const;
    /// Every allowed offer, cheapest first. A quote replaces the on-demand ones.
    std::vector<Plan> renting(const Chip& chip, double count) const;
    /// Cheapest first.
    std::vector<Plan> hosted() const;
    /// The plan on which the study ranks the chip. A chip that cannot be had the way asked for is had the other way.
    std::optional<Plan> chosen(const Chip& chip, double count) const;
    /// Whether the plan is owning where the study asks for renting, and so is not set against the rents.
    bool is_fallback(const Plan& plan) const { return plan.way == Plan::Way::own && acquire_ == Acquire::rent; }
    std::optional<Energy> energy(const Chip& chip, double count) const;
    Usd migration(const std::string& from_stack, const Chip& chip) const;

private:
    void add_purchase(const Chip& chip, double count, Usd each, Plan& plan) const;
    Plan rented(const Chip& chip, double count, const Offer& offer) const;
    bool is_old(const std::string& date) const;

    const Catalog& catalog_;
    const CostData& data_;
    const CostSettings& settings_;
    const PriceRules& prices_;
    const Workload& workload_;
    Acquire acquire_;
    Seconds period_;
    double utilisation_;
    double average_load_;
};

} // namespace ridgepoint
