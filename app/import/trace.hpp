#pragma once

#include <QImage>
#include <QPainterPath>

#include <cstdint>
#include <vector>

namespace sixiron {

/// A picture whose pixels say what is there. 0 is air.
struct Labels {
    explicit Labels(QSize size)
        : width(size.width()), height(size.height()), pixels(std::size_t(width) * std::size_t(height)) {}

    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    std::size_t index(int x, int y) const { return std::size_t(y) * std::size_t(width) + std::size_t(x); }
    std::uint8_t at(int x, int y) const { return contains(x, y) ? pixels[index(x, y)] : 0; }

    int width;
    int height;
    std::vector<std::uint8_t> pixels;
};

/// Gives each patch of fewer than `smallest` pixels to what surrounds it.
void removeSpecks(Labels& labels, std::size_t smallest);

/// The outline of all that is not air. Corners stay corners, and stairs of single pixels become slopes.
QPainterPath traceSolid(const Labels& labels);

/// The outline of each label, the commonest first. Each reaches a pixel under the later ones, so that no
/// crack opens between them.
std::vector<std::pair<std::uint8_t, QPainterPath>> traceLabels(const Labels& labels);

/// The pixels of an image file. Throws ImportError.
QImage decodeImage(std::string_view bytes);

}  // namespace sixiron
