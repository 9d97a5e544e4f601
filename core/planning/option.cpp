#include "core/planning/option.h"

#include "core/market/price_citations.h"
#include "core/planning/plan/course.h"

namespace ridgepoint {

std::string Option::borrows_from() const {
    return course ? course->host : "";
}

double Option::burden() const {
    const auto* device = deployment ? deployment->as<DevicePerformance>() : nullptr;
    return device ? device->reply / unit::second : total() / unit::usd;
}

Seconds Option::run_time() const {
    const auto* training = deployment ? deployment->as<TrainingPerformance>() : nullptr;
    return training ? training->duration : Seconds{};
}

std::optional<EvidenceLevel> Option::evidence() const {
    if (api()) {
        // A task's price rests on no estimate.
        return api()->speed || !api()->chats() ? EvidenceLevel::measured : EvidenceLevel::extrapolated;
    }
    if (!deployment) {
        return std::nullopt;
    }
    EvidenceLevel weakest = deployment->evidence.level;
    for (const Supply* supply : course && course->host.empty() ? course->supplies() : std::vector<const Supply*>()) {
        weakest = std::max(weakest, supply->option.evidence().value_or(weakest));
    }
    return weakest;
}

bool Option::within_reach() const {
    using Kind = Objection::Kind;
    return !has(Kind::provider) && !has(Kind::area) && !has(Kind::marketplace) && !has(Kind::system);
}

std::string Option::provider() const {
    if (offer()) {
        return offer()->provider;
    }
    return api() ? api()->provider : "";
}

std::string Option::unit_name() const {
    if (system()) {
        return system()->name;
    }
    if (offer()) {
        return offer()->name;
    }
    return api() ? api()->model : "";
}

Citation Option::price() const {
    if (system()) {
        return citation_of(*system());
    }
    if (offer()) {
        return citation_of(*offer());
    }
    return api() ? citation_of(*api()) : Citation{};
}

std::string Option::as_of() const {
    if (system()) {
        return system()->as_of;
    }
    if (offer()) {
        return offer()->as_of;
    }
    return api() ? api()->as_of : "";
}

} // namespace ridgepoint
