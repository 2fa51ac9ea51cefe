#pragma once

#include "core/course/project.hpp"

#include <QColor>
#include <QImage>

class QPixmap;
class QWidget;

namespace sixiron {

struct Scene;

QColor paletteColour(int c64Colour);

/// The colour that stands for a material in the design view.
QColor materialColour(const Planet& planet, const std::string& material);

/// Draws a hole's sky and ground in the design view's style, and keeps the picture while the view and the
/// shapes that are there stay.
class SceneryCache {
public:
    void clear() { image_ = {}; }
    /// The painter is the widget's, and draws in the hole's px.
    void paint(QPainter& painter, const QWidget& widget, const Scene& scene, const Planet& planet);

private:
    QImage image_;
    QTransform view_;
    std::vector<bool> there_;
};

/// The whole hole squeezed into `size`, with its flag.
QImage renderThumbnail(const Hole& hole, const Planet& planet, QSize size, double density);

/// A square of the material, for a button.
QPixmap materialSwatch(const Planet& planet, const std::string& material);

}  // namespace sixiron
