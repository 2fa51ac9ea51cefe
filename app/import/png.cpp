#include "app/import/colours.hpp"
#include "app/import/drawing.hpp"
#include "app/import/trace.hpp"

#include <QVector3D>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

constexpr QSize mostDetail(2 * maxScreens * screenWidth, 2 * screenHeight);
constexpr float alike = 14;          ///< The distance in RGB within which two colours count as one.
constexpr double smallestPatch = 6;  ///< In the hole's pixels.

QVector3D rgbOf(QRgb colour) {
    return {float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))};
}

bool isClear(QRgb colour) {
    return qAlpha(colour) < 128;
}

/// The pixels that gentle changes of colour join to `start`.
std::vector<QPoint> evenArea(const QImage& image, QPoint start, Labels& seen) {
    std::vector<QPoint> area{start};
    seen.pixels[seen.index(start.x(), start.y())] = 1;
    for (std::size_t i = 0; i < area.size(); ++i)
        for (const QPoint way : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)})
            if (const QPoint next = area[i] + way;
                image.valid(next) && seen.at(next.x(), next.y()) == 0 &&
                rgbOf(image.pixel(next)).distanceToPoint(rgbOf(image.pixel(area[i]))) < alike) {
                seen.pixels[seen.index(next.x(), next.y())] = 1;
                area.push_back(next);
            }
    return area;
}

/// Clears the even area that has most of the upper half, and its colour wherever else that is.
QColor clearSky(QImage& image) {
    Labels seen(image.size());
    std::vector<QPoint> sky;
    std::ptrdiff_t most = 0;
    const auto isHigh = [&](QPoint pixel) { return 2 * pixel.y() < image.height(); };
    for (int y = 0; isHigh({0, y}); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (seen.at(x, y) == 0) {
                std::vector<QPoint> area = evenArea(image, {x, y}, seen);
                if (const std::ptrdiff_t count = std::ranges::count_if(area, isHigh); count > most) {
                    most = count;
                    sky = std::move(area);
                }
            }
    const QRgb colour = image.pixel(sky[sky.size() / 2]);
    // The colours stay, for telling a soft edge.
    for (const QPoint pixel : sky)
        image.setPixel(pixel, image.pixel(pixel) & RGB_MASK);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (rgbOf(image.pixel(x, y)).distanceToPoint(rgbOf(colour)) < alike)
                image.setPixel(x, y, image.pixel(x, y) & RGB_MASK);
    return colour;
}

/// A pixel on a soft edge mixes the colours on its two sides, and stands for the nearer of them. Otherwise
/// green against a blue sky would have a skin of water.
QRgb unmixed(const QImage& image, QPoint at) {
    const QVector3D own = rgbOf(image.pixel(at));
    QRgb result = image.pixel(at);
    float widest = 0;
    for (const QPoint way : {QPoint(0, 1), QPoint(1, 0), QPoint(0, 2), QPoint(2, 0)}) {
        if (!image.valid(at - way) || !image.valid(at + way))
            continue;
        const QRgb one = image.pixel(at - way), other = image.pixel(at + way);
        const float toOne = own.distanceToPoint(rgbOf(one)), toOther = own.distanceToPoint(rgbOf(other));
        const float span = rgbOf(one).distanceToPoint(rgbOf(other));
        if (span > std::max(widest, 3 * alike) && toOne + toOther < 1.06F * span && toOne > 0 &&
            toOther > 0) {
            widest = span;
            result = toOne < toOther ? one : other;
        }
    }
    return result;
}

}  // namespace

ImportedHole importPng(std::string_view bytes, const ImportTarget& target, const SearchControl& control) {
    QImage image = decodeImage(bytes);
    Drawing drawing{.page = image.rect(), .clipToPage = true};
    if (image.width() > mostDetail.width() || image.height() > mostDetail.height())
        image = image.scaled(image.size().scaled(mostDetail, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const std::span all(reinterpret_cast<const QRgb*>(image.constBits()),
                        std::size_t(image.sizeInBytes() / 4));
    if (std::ranges::count_if(all, isClear) * 50 < std::ssize(all))
        drawing.leftOut.push_back(
            fmt::format("the colour {}: it was taken for the sky", clearSky(image).name().toStdString()));

    Labels labels(image.size());
    std::vector<std::string> materials{""};
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const QRgb colour = unmixed(image, {x, y}); !isClear(image.pixel(x, y)) && !isClear(colour)) {
                const std::string material = materialOfColour(colour);
                if (std::ranges::count(materials, material) == 0)
                    materials.push_back(material);
                labels.pixels[labels.index(x, y)] =
                    std::uint8_t(std::ranges::find(materials, material) - materials.begin());
            }
    removeSpecks(labels, std::size_t(smallestPatch * std::pow(double(image.height()) / screenHeight, 2)));

    ColourNotes colours;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const std::string& material = materials[labels.at(x, y)];
                material == materialOfColour(image.pixel(x, y)))
                colours.add(image.pixel(x, y), material);
    drawing.notes = colours.notes();
    const QTransform toPage =
        QTransform::fromScale(drawing.page.width() / image.width(), drawing.page.height() / image.height());
    for (const auto& [label, path] : traceLabels(labels))
        drawing.figures.push_back({toPage.map(path), materials[label], "the " + materials[label]});
    return fitDrawing(drawing, target, control);
}

}  // namespace sixiron
