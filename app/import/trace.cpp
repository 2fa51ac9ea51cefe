#include "app/import/trace.hpp"

#include "app/import/import.hpp"
#include "app/services/plane.hpp"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <array>
#include <numeric>

namespace sixiron {
namespace {

constexpr double tolerance = 0.6;   ///< px
constexpr double longestRamp = 4;   ///< How far a step of one pixel reaches along a level stretch, px.
constexpr int largestImage = 8192;  ///< px each way.

/// Right, down, left and up.
constexpr std::array<QPoint, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The corners of the border that runs right from the top left of a pixel, with the ground on its right.
std::vector<QPoint> walkBorder(const Labels& labels, QPoint start, std::vector<bool>& walked) {
    // For each way, the pixel ahead and to the right.
    constexpr std::array<QPoint, 4> beside{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    const auto solid = [&](QPoint pixel) { return labels.at(pixel.x(), pixel.y()) != 0; };
    std::vector<QPoint> corners{start};
    QPoint at = start;
    for (std::size_t way = 0;;) {
        if (way == 0)
            walked[labels.index(at.x(), at.y())] = true;
        at += ways[way];
        const std::size_t left = (way + 3) % 4;
        const std::size_t next = solid(at + beside[left])  ? left
                                 : solid(at + beside[way]) ? way
                                                           : (way + 1) % 4;
        if (at == start && next == 0)
            return corners;
        if (next != way)
            corners.push_back(at);
        way = next;
    }
}

std::vector<Point> withoutStairs(const std::vector<QPoint>& corners) {
    std::vector<Point> points;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const QPointF at = corners[i];
        const QPointF back = corners[(i + corners.size() - 1) % corners.size()] - at;
        const QPointF on = corners[(i + 1) % corners.size()] - at;
        const bool sharp = back.manhattanLength() > 1 && on.manhattanLength() > 1;
        for (const QPointF edge : {back, on}) {
            const QPointF point =
                at + edge * (sharp ? 0 : std::min(0.5, longestRamp / edge.manhattanLength()));
            if (points.empty() || points.back() != Point{point.x(), point.y()})
                points.push_back({point.x(), point.y()});
        }
    }
    return points;
}

}  // namespace

void removeSpecks(Labels& labels, std::size_t smallest) {
    std::vector<bool> seen(labels.pixels.size());
    std::vector<QPoint> patch;
    for (int y = 0; y < labels.height; ++y)
        for (int x = 0; x < labels.width; ++x) {
            if (seen[labels.index(x, y)])
                continue;
            seen[labels.index(x, y)] = true;
            patch.assign(1, {x, y});
            const std::uint8_t own = labels.at(x, y);
            std::map<std::uint8_t, int> around;
            for (std::size_t i = 0; i < patch.size(); ++i)
                for (const QPoint way : ways) {
                    const QPoint next = patch[i] + way;
                    if (!labels.contains(next.x(), next.y()))
                        continue;
                    if (const std::size_t index = labels.index(next.x(), next.y());
                        labels.pixels[index] != own) {
                        ++around[labels.pixels[index]];
                    } else if (!seen[index]) {
                        seen[index] = true;
                        patch.push_back(next);
                    }
                }
            if (patch.size() >= smallest || around.empty())
                continue;
            const std::uint8_t most =
                std::ranges::max_element(around, {}, [](const auto& entry) { return entry.second; })->first;
            for (const QPoint pixel : patch)
                labels.pixels[labels.index(pixel.x(), pixel.y())] = most;
        }
}

QPainterPath traceSolid(const Labels& labels) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    std::vector<bool> walked(labels.pixels.size());
    for (int y = 0; y < labels.height; ++y)
        for (int x = 0; x < labels.width; ++x)
            if (labels.at(x, y) != 0 && labels.at(x, y - 1) == 0 && !walked[labels.index(x, y)]) {
                QPolygonF polygon;
                for (const Point point :
                     simplify(withoutStairs(walkBorder(labels, {x, y}, walked)), tolerance))
                    polygon.append({point.x, point.y});
                path.addPolygon(polygon);
                path.closeSubpath();
            }
    return path;
}

std::vector<std::pair<std::uint8_t, QPainterPath>> traceLabels(const Labels& labels) {
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t label : labels.pixels)
        ++counts[label];
    std::vector<std::pair<std::uint8_t, QPainterPath>> traced;
    for (counts[0] = 0;;) {
        const auto label = std::uint8_t(std::ranges::max_element(counts) - counts.begin());
        if (std::exchange(counts[label], 0) == 0)
            return traced;
        Labels own({labels.width, labels.height});
        for (int y = 0; y < labels.height; ++y)
            for (int x = 0; x < labels.width; ++x) {
                const auto holds = [&](std::uint8_t wanted) {
                    return std::ranges::any_of(
                        ways, [&](QPoint way) { return labels.at(x + way.x(), y + way.y()) == wanted; });
                };
                const std::uint8_t here = labels.at(x, y);
                own.pixels[own.index(x, y)] =
                    here == label || (counts[here] > 0 && holds(label) && !holds(0));
            }
        traced.emplace_back(label, traceSolid(own));
    }
}

QImage decodeImage(std::string_view bytes) {
    QByteArray data(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    // Qt's reader of SVG needs a display.
    const bool pixels = !reader.format().startsWith("svg");
    if (const QSize size = pixels ? reader.size() : QSize();
        std::max(size.width(), size.height()) > largestImage)
        throw ImportError("it is more than " + std::to_string(largestImage) + " pixels wide or high");
    const QImage image = pixels ? reader.read().convertToFormat(QImage::Format_ARGB32) : QImage();
    if (image.isNull())
        throw ImportError("it is not a PNG, JPEG, GIF or BMP picture, or it is damaged");
    return image;
}

}  // namespace sixiron
