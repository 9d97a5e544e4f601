// Sizes a deployment on one serving engine, and says how it performs and what each technique saves.
#pragma once

#include "core/workloads/serving/search.h"
#include "core/workloads/serving/techniques.h"
#include "core/workloads/sizing.h"

#include <deque>

namespace ridgepoint {

class EngineSizer {
public:
    /// What a search is asked.
    struct Request {
        UnitShape shape;
        double confidence = central_estimate;
        double heaviest = 1;

        auto operator<=>(const Request&) const = default;
    };

    EngineSizer(const Serving& work, const SizingJob& job, Subject subject, const Machine& machine,
                Correction correction = {});
    /// Of the arrangement that needs the fewest chips.
    RunTraits traits_on(UnitShape shape);
    std::vector<Configuration> configurations(const Request& request);
    Deployment refusal(UnitShape shape, double confidence);

private:
    const std::vector<Arrangement>& arrangements(const Serving& work, const Request& request);
    const Certainty& certainty_of(const Arrangement& each, UnitShape shape, EvidenceLevel level);
    Deployment describe(Arrangement best, const Request& request, double load);
    /// With a replica as full as the targets allow, since that is what sets the count.
    RunTraits traits_of(const Arrangement& each);
    /// Separate pools need the network that joins servers.
    Techniques allowed_in(UnitShape shape) const;
    /// Kept, since searches refer to it.
    const Serving& variant(const Serving& work);
    const Machine& machine_in(UnitShape shape);
    Search& search_of(const Serving& work, UnitShape shape);
    /// How a replica runs at the stated traffic, spread over all but the spares.
    Loading at_demand(const Arrangement& best, UnitShape shape, double share) const;
    std::string why_not(UnitShape shape);
    std::optional<NumberFormat> narrower_that_works(UnitShape shape);
    void add_details(const Arrangement& best, const Loading& running, Deployment& result) const;
    void add_techniques(const Arrangement& best, const Request& request, double load, const Loading& running,
                        Deployment& result);
    /// The fewest units, and the fewest chips before rounding, of any of the arrangements at that slowness.
    std::optional<std::pair<double, double>> need_at(const std::vector<Arrangement>& all, UnitShape shape, double load,
                                                     double slowness);
    void add_range(const Arrangement& best, const Request& request, double load, Deployment& result);

    const Serving& work_;
    std::deque<Serving> variants_;
    const SizingJob& job_;
    const Estimator& estimator_;
    Machine machine_;
    Subject subject_;
    ServingTuning tuning_;
    TechniquesOnOffer offer_;
    Correction correction_;
    std::optional<RunTraits> traits_;
    std::map<int, Machine> machines_; ///< By the chips that the links join.
    std::map<std::pair<const Serving*, const Machine*>, Search> searches_;
    std::map<std::pair<const Serving*, Request>, std::vector<Arrangement>> arrangements_;
    std::map<std::tuple<EvidenceLevel, bool, bool, bool, int>, Certainty> certainties_;
};

} // namespace ridgepoint
