#include "ui/charts/label_placer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace ridgepoint::ui {
namespace {

constexpr double step_length = 11;
constexpr double impossible = std::numeric_limits<double>::infinity();
// In order of preference: beside, above and below, then the diagonals.
constexpr std::array<double, 16> directions{0, 180, 90, 270, 45, 315, 135, 225, 22, 338, 158, 202, 68, 292, 112, 248};

QPointF nearest_point(const QRectF& box, QPointF to) {
    return {std::clamp(to.x(), box.left(), box.right()), std::clamp(to.y(), box.top(), box.bottom())};
}

double distance(const QRectF& box, QPointF point) {
    const QPointF gap = nearest_point(box, point) - point;
    return std::sqrt(QPointF::dotProduct(gap, gap));
}

bool crosses(const QLineF& line, const QRectF& box) {
    // A line that enters a box either ends in it or cuts one of its diagonals.
    return box.contains(line.p1()) || box.contains(line.p2()) ||
           line.intersects({box.topLeft(), box.bottomRight()}, nullptr) == QLineF::BoundedIntersection ||
           line.intersects({box.topRight(), box.bottomLeft()}, nullptr) == QLineF::BoundedIntersection;
}

Placement candidate(const LabelRequest& request, double degrees, int step) {
    const QPointF heading = QLineF::fromPolar(1, degrees).p2();
    const double scale = std::max(std::abs(heading.x()), std::abs(heading.y()));
    QRectF box(QPointF(), request.size);
    box.moveCenter(request.anchor + heading * (request.radius + 3 + step * step_length) +
                   QPointF(heading.x() * box.width(), heading.y() * box.height()) / (2 * scale));
    if (step == 0) {
        return {box};
    }
    return {box, QLineF(request.anchor + heading * (request.radius + 1), nearest_point(box, request.anchor))};
}

class Placer {
public:
    Placer(const std::vector<LabelRequest>& requests, const QRectF& bounds, const std::vector<QLineF>& lines)
        : requests_(requests), bounds_(bounds), lines_(lines) {}

    std::optional<Placement> place(const LabelRequest& request) {
        std::optional<Placement> best;
        double least = request.essential ? impossible : request.reach + 1;
        for (int step = 0; step <= request.reach && step < least; ++step) {
            for (std::size_t turn = 0; turn < (step == 0 ? 8 : directions.size()); ++turn) {
                const Placement trial = candidate(request, directions.at(turn), step);
                const double cost = step + 0.04 * static_cast<double>(turn) + clutter(request, trial);
                if (cost < least) {
                    least = cost;
                    best = trial;
                }
            }
        }
        if (best) {
            placed_.push_back(*best);
        }
        return best;
    }

private:
    double clutter(const LabelRequest& request, const Placement& trial) const {
        if (!bounds_.contains(trial.box)) {
            return impossible;
        }
        double cost = 0;
        for (const Placement& other : placed_) {
            if (other.box.adjusted(-4, -1, 4, 1).intersects(trial.box)) {
                return impossible;
            }
            cost += other.leader && crosses(*other.leader, trial.box) ? 12 : 0;
            cost += trial.leader && crosses(*trial.leader, other.box) ? 12 : 0;
            cost += trial.leader && other.leader &&
                            trial.leader->intersects(*other.leader, nullptr) == QLineF::BoundedIntersection
                        ? 3
                        : 0;
        }
        for (const LabelRequest& other : requests_) {
            const double gap = distance(trial.box, other.anchor) - other.radius;
            if (&other != &request && gap < 1) {
                cost += other.essential ? 20 : 6;
            } else if (&other != &request && gap < 6) {
                cost += request.essential ? 1.2 : 4; // The label could be read as that point's.
            }
        }
        return cost + 2.5 * static_cast<double>(std::ranges::count_if(
                                lines_, [&](const QLineF& line) { return crosses(line, trial.box); }));
    }

    const std::vector<LabelRequest>& requests_;
    QRectF bounds_;
    const std::vector<QLineF>& lines_;
    std::vector<Placement> placed_;
};

} // namespace

std::vector<std::optional<Placement>> place_labels(const std::vector<LabelRequest>& requests, const QRectF& bounds,
                                                   const std::vector<QLineF>& lines) {
    Placer placer(requests, bounds, lines);
    std::vector<std::optional<Placement>> placements;
    placements.reserve(requests.size());
    for (const LabelRequest& request : requests) {
        placements.push_back(request.size.isEmpty() ? std::nullopt : placer.place(request));
    }
    return placements;
}

std::vector<double> stack_labels(const std::vector<double>& wanted, double pitch, double top, double bottom) {
    std::vector<std::size_t> order(wanted.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return wanted[index]; });
    std::vector<double> heights = wanted;
    double edge = top + pitch / 2;
    for (const std::size_t index : order) {
        heights[index] = std::max(heights[index], edge);
        edge = heights[index] + pitch;
    }
    edge = bottom - pitch / 2;
    for (std::size_t place = order.size(); place-- > 0;) {
        heights[order[place]] = std::min(heights[order[place]], edge);
        edge = heights[order[place]] - pitch;
    }
    return heights;
}

} // namespace ridgepoint::ui
