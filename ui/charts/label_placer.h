// Puts labels beside their points so that none overlaps another or leaves the plot.
#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace ridgepoint::ui {

struct LabelRequest {
    QPointF anchor;
    double radius = 0; ///< Of the point's marker.
    QSizeF size;       ///< Empty for a point that has no label but must not be hidden.
    /// How many steps away the label may go, with a leader line. At zero it is placed only where it is unmistakable.
    int reach = 0;
    bool essential = false; ///< Placed even where it has to cover a point or a line.
};

struct Placement {
    QRectF box;
    std::optional<QLineF> leader;
};

/// Earlier requests choose first. A label for which there is no room is left out, never overlapped.
std::vector<std::optional<Placement>> place_labels(const std::vector<LabelRequest>& requests, const QRectF& bounds,
                                                   const std::vector<QLineF>& lines);

/// Heights for labels in a column, each as near to its own `wanted` height as `pitch` allows, and in the same order.
std::vector<double> stack_labels(const std::vector<double>& wanted, double pitch, double top, double bottom);

} // namespace ridgepoint::ui
