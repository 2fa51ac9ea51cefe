#pragma once

#include "core/course/project.hpp"

#include <QColor>
#include <QImage>

class QPixmap;
class QTransform;

namespace sixiron {

/// The colour that stands for a material in the design view.
QColor materialColour(const Planet& planet, const std::string& material);

/// A hole's sky and ground in the design view's style. `view` takes the hole's px to the image's, and only
/// scales and moves. What is outside the picture stays transparent.
QImage renderScenery(const Hole& hole, const Planet& planet, const QTransform& view, QSize size);

/// The whole hole squeezed into `size`, with its flag.
QImage renderThumbnail(const Hole& hole, const Planet& planet, QSize size, double density);

/// A square of the material, for a button.
QPixmap materialSwatch(const Planet& planet, const std::string& material);

}  // namespace sixiron
