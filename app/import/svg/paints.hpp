#pragma once

#include <QImage>
#include <QPainterPath>
#include <QPen>

#include <optional>
#include <vector>

namespace sixiron::svg {

/// One fill, stroke or image that the renderer painted.
struct Painted {
    QPainterPath path{};
    QTransform transform{};             ///< From the path and the pen to the window.
    std::optional<QPen> pen{};          ///< Set for a stroke.
    QColor colour{};                    ///< With its opacity. Of a gradient, a pattern or an image, the mean.
    std::vector<QPainterPath> clips{};  ///< In the window. A mask is one too.
    QImage image{};
};

/// Reads Renderer::outlines, from the bottom up. Throws ImportError.
std::vector<Painted> readPainted(const QByteArray& outlines);

}  // namespace sixiron::svg
