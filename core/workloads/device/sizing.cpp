// How one chip answers one user, by the serving estimator.
#include "core/workloads/sizing.h"

#include "core/base/numbers.h"
#include "core/catalog/own_chips.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// One user's run of this very model on the chip. Null if none is published.
const RunOnRecord* run_of(const Estimator& estimator, const Chip& chip, const Model& model) {
    const RunsOnRecord& runs = estimator.calibration_for(WorkKind::serving).runs;
    const auto of_chip = runs.find(chip.id);
    if (of_chip == runs.end() || model.id.empty()) {
        return nullptr;
    }
    return first_where(of_chip->second, [&](const RunOnRecord& run) {
        return !is_own_source(run.source) && run.model == model.label && run.traits.batch == 1 && run.traits.chips == 1;
    });
}

Deployment on_one_chip(const OnDevice& work, const Estimator& estimator, const Chip& chip) {
    const Calibration& calibration = estimator.calibration_for(WorkKind::serving);
    const RunOnRecord* run = run_of(estimator, chip, work.model);
    const Subject subject = estimator.serving_subject(chip, run ? run->traits.engine : "", work.precision);
    Machine machine = estimator.machine_of(chip, subject.software);
    const bool has_software = contains(estimator.devices.stacks, chip.text(Field::stack));
    if (const Result<> usable = check_figures(machine, work.precision); !usable) {
        return refused(Deployment::Outcome::unknown, usable.error().message);
    }
    if (const Result<> runs = estimator.engines.check(chip, subject.software, work.precision); !runs) {
        return refused(Deployment::Outcome::infeasible, runs.error().message);
    }
    const auto tuning = calibration.tuning_for<ServingTuning>(subject);
    const Requests requests{.model = &work.model.shape,
                            .weights = work.precision,
                            .weight_only = bits_of(work.precision) == 4,
                            .input_tokens = work.input_tokens,
                            .output_tokens = work.output_tokens};
    const RunTraits traits = traits_of(requests, subject.software, 1);
    const Correction correction = estimator.correction_for(WorkKind::serving, chip, traits);
    machine.pace = correction.pace;
    const Replica replica(machine, tuning, requests, {});
    MemoryUse memory = replica.memory(1);
    memory.capacity = std::min(work.memory_gb * unit::gibibyte, machine.usable_memory);
    if (const Bytes needed = memory.used(); needed > memory.capacity || replica.capacity() < 1) {
        return refused(Deployment::Outcome::infeasible,
                       say("needs {} of memory and may use {}; use a smaller model or a narrower precision",
                           format_memory(needed), format_memory(memory.capacity)));
    }

    const Evidence evidence =
        run ? Evidence{EvidenceLevel::measured, *run} : evidence_for(estimator, calibration.runs, chip, traits);
    const Seconds first = replica.prefill_latency();
    // The user's own runs take the place of the published one, as far as they are like this work.
    const double published = run ? std::pow(run->pace, 1 - correction.likeness) : 1;
    const Seconds each = replica.estimate(1, Batching::decode_only).time_per_token / published;
    const Seconds reply = first + (work.output_tokens - 1) * each;
    const std::optional<double> watts = chip.number(Field::tdp_w);
    Strings notes{correction_note(correction), context_note(work.model, work.input_tokens + work.output_tokens),
                  run ? say("The speed is scaled from a published run of this model on this chip ({}: {} tokens/s).",
                            run->id, format_figure(run->rate_per_chip))
                      : ""};
    std::erase(notes, "");
    return {.outcome = Deployment::Outcome::sized,
            .unit_range = Range::exactly(1),
            .needed = 1,
            .certainty = estimator.certainty_of(calibration, evidence.level, machine.assumptions_for(1), correction),
            .evidence = evidence,
            .correction = correction,
            .software = subject.software,
            .software_on_record = has_software,
            .layout = phrase("one user on one chip"),
            .notes = notes,
            .rate_per_chip = 1.0 / each,
            .memory = memory,
            .performance = DevicePerformance{first, each, reply,
                                             watts ? std::optional(*watts * unit::watt * reply) : std::nullopt}};
}

/// One chip serves one user, so there is no fleet to add a margin to.
class DeviceSizer final : public Sizer {
public:
    explicit DeviceSizer(Deployment deployment) : deployment_(std::move(deployment)) {}

    std::vector<Configuration> configurations(UnitShape /*shape*/, double /*confidence*/,
                                              double /*heaviest*/) override {
        return std::vector(deployment_.sized() ? 1 : 0,
                           Configuration{.describe = [this](double /*load*/) { return deployment_; }});
    }
    Deployment refusal(UnitShape /*shape*/, double /*confidence*/) override { return deployment_; }

private:
    Deployment deployment_;
};

} // namespace

std::unique_ptr<Sizer> sizer_of(const OnDevice& work, const SizingJob& job) {
    return std::make_unique<DeviceSizer>(on_one_chip(work, job.estimator, job.chip));
}

bool is_part_of(const Estimator& estimator, const Chip& chip, Device device) {
    const bool in_a_phone = contains(estimator.devices.phones, chip.catalog_id());
    return chip.availability() == Availability::embedded && chip.segment() == Segment::client &&
           in_a_phone == (device == Device::phone) && (device == Device::laptop_gpu || chip.is_device_npu());
}

} // namespace ridgepoint
