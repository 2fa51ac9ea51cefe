#pragma once

#include "core/course/element_kind.hpp"

#include <QLineF>
#include <QString>

#include <functional>

namespace sixiron {

/// A handle that sets an element's numbers, such as its radius: the free end of an arm.
struct Dial {
    QString name{};  ///< Of the undo step.
    QLineF arm{};
    /// Gets the arm as it has been dragged, in whole degrees.
    std::function<void(Hole&, const QLineF& arm)> set{};
};

/// Sets the field "radius" of an element, in half pixels. Its arm points `degrees` anticlockwise from the
/// right.
Dial radiusDial(const Hole& hole, std::string_view kind, std::size_t index, Point centre,
                double degrees = 270);

/// From -180 to 180, in hundredths.
double signedDegrees(double degrees);

}  // namespace sixiron
