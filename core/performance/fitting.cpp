#include "core/performance/fitting.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int rounds = 12;
/// The scatter of a measurement's logarithm about the model. Misses beyond it count linearly, so outliers pull less.
constexpr double noise = 0.1;
/// How far the values common to all chips may move from the prior.
constexpr double common_freedom = 0.35;
/// Chips of one class but different vendors have little in common.
constexpr double class_share = 0.2;
constexpr double prefill_weight = 0.2;
/// Rows of one source are correlated: however many it has, together they weigh no more than this many.
constexpr double rows_per_source = 8;

double freedom_of(const Parameter& parameter, const std::string& group) {
    if (group == "common") {
        return common_freedom;
    }
    if (group.starts_with("software:")) {
        return parameter.software;
    }
    return parameter.hardware * (group.starts_with("class:") ? class_share : 1);
}

/// Scored rows count in full and prefill timings in part. Other rows count only for a vendor with hardly any scored.
std::vector<std::pair<const Measurement*, double>> weighted(const std::vector<const Measurement*>& measurements) {
    std::map<std::string, double> by_source;
    std::map<std::string, int> scored_by_vendor;
    for (const Measurement* each : measurements) {
        ++by_source[each->source];
        scored_by_vendor[each->chip->vendor()] += each->scored ? 1 : 0;
    }
    std::vector<std::pair<const Measurement*, double>> rows;
    for (const Measurement* each : measurements) {
        const bool only_evidence = scored_by_vendor[each->chip->vendor()] < 3;
        const double minor = each->prefill_only ? prefill_weight : 0;
        const double weight = each->scored || only_evidence ? 1 : minor;
        if (each->run && weight > 0) {
            rows.emplace_back(each, weight / (1 + by_source[each->source] / rows_per_source));
        }
    }
    return rows;
}

/// Gauss-Newton on the logarithm of the rate. The unknowns are offsets in units of their prior's standard deviation.
class Fitter {
public:
    Fitter(std::span<const Parameter> parameters, std::vector<std::pair<const Measurement*, double>> rows)
        : parameters_(parameters), rows_(std::move(rows)) {
        for (const auto& [row, weight] : rows_) {
            for (const std::string& group : row->run->subject.groups()) {
                add_group(group);
            }
        }
        unknowns_ = Eigen::VectorXd::Zero(count_);
    }

    std::map<std::string, std::vector<double>> solve() {
        for (int round = 0; round < rounds; ++round) {
            Eigen::MatrixXd curvature = Eigen::MatrixXd::Identity(count_, count_);
            Eigen::VectorXd pull = -unknowns_;
            for (const auto& [row, weight] : rows_) {
                add_row(*row, weight, curvature, pull);
            }
            // Short first steps keep a row that is far out from throwing the fit past its optimum.
            unknowns_ += curvature.llt().solve(pull) * (round < 2 ? 0.5 : 0.8);
        }
        std::map<std::string, std::vector<double>> offsets;
        for (const auto& [group, slots] : slots_) {
            offsets[group] = offsets_of({group});
        }
        return offsets;
    }

private:
    struct Slot {
        std::size_t parameter;
        Eigen::Index unknown;
        double freedom;
    };

    void add_group(const std::string& group) {
        if (const auto [entry, fresh] = slots_.try_emplace(group); fresh) {
            for (std::size_t index = 0; index < parameters_.size(); ++index) {
                if (const double freedom = freedom_of(parameters_[index], group); freedom > 0) {
                    entry->second.push_back({index, count_++, freedom});
                }
            }
        }
    }

    std::vector<double> offsets_of(const Strings& groups) const {
        std::vector<double> offsets(parameters_.size());
        for (const std::string& group : groups) {
            for (const Slot& slot : slots_.at(group)) {
                offsets[slot.parameter] += slot.freedom * unknowns_[slot.unknown];
            }
        }
        return offsets;
    }

    void add_row(const Measurement& row, double weight, Eigen::MatrixXd& curvature, Eigen::VectorXd& pull) const {
        constexpr double nudge = 1e-3;
        const Strings groups = row.run->subject.groups();
        const std::vector<double> offsets = offsets_of(groups);
        std::vector<double> values(offsets.size());
        std::ranges::transform(parameters_, offsets, values.begin(), value_at);
        const Result<double> predicted = row.run->predict(values);
        if (!predicted) {
            return;
        }
        std::vector<double> slopes(values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double usual = std::exchange(values[index], value_at(parameters_[index], offsets[index] + nudge));
            slopes[index] = std::log(row.run->predict(values).value_or(*predicted) / *predicted) / nudge;
            values[index] = usual;
        }
        std::vector<std::pair<Eigen::Index, double>> gradient;
        for (const std::string& group : groups) {
            for (const Slot& slot : slots_.at(group)) {
                gradient.emplace_back(slot.unknown, slopes[slot.parameter] * slot.freedom);
            }
        }
        const double miss = std::log(row.value / *predicted);
        const double precision = weight / (noise * std::max(noise, std::abs(miss)));
        for (const auto& [i, slope] : gradient) {
            pull[i] += precision * slope * miss;
            for (const auto& [j, other] : gradient) {
                curvature(j, i) += precision * slope * other;
            }
        }
    }

    std::span<const Parameter> parameters_;
    std::vector<std::pair<const Measurement*, double>> rows_;
    std::map<std::string, std::vector<Slot>> slots_;
    Eigen::Index count_ = 0;
    Eigen::VectorXd unknowns_;
};

} // namespace

Calibration fit(std::span<const Parameter> parameters, const std::vector<const Measurement*>& measurements) {
    Calibration calibration{.offsets = Fitter(parameters, weighted(measurements)).solve()};
    for (const Measurement* each : measurements) {
        if (each->scored && each->run) {
            for (const std::string& key : {each->run->subject.pair(), each->run->subject.family}) {
                calibration.largest_batch[key] = std::max(calibration.largest_batch[key], each->run->batch);
            }
        }
    }
    calibration.largest_batch.erase("");
    return calibration;
}

} // namespace ridgepoint
