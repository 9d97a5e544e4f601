// Sizes serving on a chip's usual engine, and on any that has a technique which that one lacks.
#include "core/workloads/serving/engine_sizer.h"

namespace ridgepoint {
namespace {

class ServingSizer final : public Sizer {
public:
    ServingSizer(Serving work, const SizingJob& job) : work_(std::move(work)), job_(job) {
        const Estimator& estimator = job.estimator;
        subjects_.push_back(estimator.serving_subject(job.chip, work_.engine, work_.precision));
        const Machine machine = estimator.machine_of(job.chip, subjects_.front().software);
        Strings others;
        for (const TechniqueUse& use : techniques_for(work_, job.chip, *machine.engine, estimator.engines).lacking) {
            if (work_.engine.empty() && !use.other_engine.empty() && !contains(others, use.other_engine)) {
                others.push_back(use.other_engine);
                subjects_.push_back(estimator.serving_subject(job.chip, use.other_engine, work_.precision));
            }
        }
    }

    std::vector<Configuration> configurations(UnitShape shape, double confidence, double heaviest) override {
        std::vector<Configuration> all;
        for (const Subject& subject : subjects_) {
            if (!objection_to(subject)) {
                append(all, sizer_on(subject, shape).configurations({shape, confidence, heaviest}));
            }
        }
        return all;
    }

    Deployment refusal(UnitShape shape, double confidence) override {
        const std::optional<Deployment> objection = objection_to(subjects_.front());
        return objection ? *objection : sizer_on(subjects_.front(), shape).refusal(shape, confidence);
    }

private:
    Machine machine_for(const Subject& subject) const { return job_.estimator.machine_of(job_.chip, subject.software); }

    const std::optional<Deployment>& objection_to(const Subject& subject) {
        const auto [known, is_new] = objections_.try_emplace(&subject);
        if (!is_new) {
            return known->second;
        }
        if (const Result<> usable = check_figures(machine_for(subject), work_.precision); !usable) {
            known->second = refused(Deployment::Outcome::unknown, usable.error().message);
        } else if (const Result<> runs = job_.estimator.engines.check(job_.chip, subject.software, work_.precision);
                   !runs) {
            known->second = refused(Deployment::Outcome::infeasible, runs.error().message);
        }
        return known->second;
    }

    /// The user's runs correct each shape by how like them it is.
    EngineSizer& sizer_on(const Subject& subject, UnitShape shape) {
        auto plain = plain_.find(&subject);
        if (plain == plain_.end()) {
            plain = plain_.try_emplace(&subject, work_, job_, subject, machine_for(subject)).first;
        }
        if (job_.estimator.own_paces_of(WorkKind::serving, job_.chip).empty()) {
            return plain->second;
        }
        const Correction correction =
            job_.estimator.correction_for(WorkKind::serving, job_.chip, plain->second.traits_on(shape));
        return corrected_.try_emplace({&subject, shape}, work_, job_, subject, machine_for(subject), correction)
            .first->second;
    }

    Serving work_;
    SizingJob job_;
    std::vector<Subject> subjects_; ///< The usual one is first.
    std::map<const Subject*, std::optional<Deployment>> objections_;
    std::map<const Subject*, EngineSizer> plain_;
    std::map<std::pair<const Subject*, UnitShape>, EngineSizer> corrected_;
};

} // namespace

std::unique_ptr<Sizer> sizer_of(const Serving& work, const SizingJob& job) {
    return std::make_unique<ServingSizer>(work, job);
}

} // namespace ridgepoint
