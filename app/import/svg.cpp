#include "app/import/drawing.hpp"
#include "app/import/svg_filter.hpp"
#include "core/course/materials.hpp"

#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <set>

namespace sixiron {
namespace {

std::string materialOfColour(const QColor& colour) {
    const int hue = colour.hsvHue();
    const int saturation = colour.hsvSaturation();
    const int value = colour.value();
    if (saturation < 40)
        return value > 215 ? "ice" : "rock";
    if (value < 48 || (value < 100 && saturation < 128))
        return "rock";
    if (hue >= 345 || hue < 68) {
        const bool red = hue >= 345 || hue < 26;
        if (value < (hue >= 345 || hue < 12 ? 128 : 176))
            return "rock";  // Brown.
        if (red && saturation < 110)
            return hue >= 345 || hue < 12 ? "rubber" : "sand";  // Pink, and tan.
        return red ? "lava" : "sand";
    }
    if (hue < 168)
        return "grass";
    if (hue < 262)
        return value > 200 && (hue < 190 || saturation < 100) ? "ice" : "water";
    return "rubber";
}

/// A gradient counts as the mean of its stops.
QColor colourOf(const QBrush& brush) {
    if (brush.gradient() == nullptr)
        return brush.color();
    const QGradientStops stops = brush.gradient()->stops();
    int red = 0, green = 0, blue = 0;
    for (const QGradientStop& stop : stops) {
        red += stop.second.red();
        green += stop.second.green();
        blue += stop.second.blue();
    }
    const int count = std::max(1, int(stops.size()));
    return {red / count, green / count, blue / count};
}

/// Keeps the outlines that the renderer paints, instead of pixels.
class Recorder : public QPaintEngine, public QPaintDevice {
public:
    Recorder(Drawing& drawing, std::span<const Traits> traits)
        : QPaintEngine(AllFeatures), drawing_(drawing), traits_(traits) {}

    QPaintEngine* paintEngine() const override { return const_cast<Recorder*>(this); }
    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}

    bool end() override {
        if (borders_ > 0)
            drawing_.leftOut.push_back(
                fmt::format("the border of {} filled shape{}", borders_, borders_ == 1 ? "" : "s"));
        for (const auto& [material, colours] : colours_)
            drawing_.notes.push_back(fmt::format("{} became {}.", fmt::join(colours, ", "), material));
        return true;
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (count > 1 && points[0].x() == FilteredSvg::cueX && points[0] == points[1] &&
            Range{0, double(traits_.size() - 1)}.contains(points[0].y())) {
            current_ = std::size_t(points[0].y());
            return;
        }
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        record(path, mode != PolylineMode);
    }

    void drawPath(const QPainterPath& path) override { record(path, true); }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        default:
            return 96;  // Dots an inch. The sizes are not used, since the renderer is given its rectangle.
        }
    }

private:
    /// The renderer paints a shape twice: its fill, and then its border.
    void record(const QPainterPath& path, bool fillable) {
        const QTransform transform = painter()->combinedTransform();
        const QPainterPath placed = transform.map(path);
        if (traits_[current_].kind != nullptr)
            return mark(placed);
        if (fillable && painter()->brush().style() != Qt::NoBrush && add({placed}, painter()->brush()))
            lastFill_ = placed.boundingRect();
        const QPen pen = painter()->pen();
        if (pen.style() == Qt::NoPen || pen.brush().style() == Qt::NoBrush)
            return;
        if (lastFill_ == placed.boundingRect())
            ++borders_;
        else
            add({.path = placed, .lineWidth = pen.widthF() * std::sqrt(std::abs(transform.determinant()))},
                pen.brush());
        lastFill_.reset();
    }

    /// What is drawn within the last element, and is of the same word, is a detail of its picture.
    void mark(const QPainterPath& path) {
        const Traits& traits = traits_[current_];
        const QRectF box = path.boundingRect();
        const std::string name = fmt::format("the {} at {:.0f}, {:.0f}", traits.word, box.left(), box.top());
        const Marked* last = drawing_.elements.empty() ? nullptr : &drawing_.elements.back();
        const bool alike =
            last && last->traits.word == traits.word && last->traits.settings == traits.settings;
        if (alike && last->box == box && lastMarked_ == current_)
            drawing_.elements.back().path = path;  // A polyline's fill is closed, and its border is not.
        else if (alike && last->box.contains(box))
            drawing_.leftOut.push_back(name + ": it lies within another, and was taken for a detail of that");
        else
            drawing_.elements.push_back({traits, name, path, box});
        lastMarked_ = current_;
    }

    bool add(Figure figure, const QBrush& brush) {
        const QColor colour = colourOf(brush);
        const QRectF box = figure.path.boundingRect();
        if (!figure.lineWidth && box.isEmpty())
            return false;
        figure.material = materialOfColour(colour);
        figure.traits = traits_[current_];
        // A hazard could neither carry nor bounce the ball.
        if ((figure.traits.word == "belt" || figure.traits.word == "spring") &&
            builtInMaterial(figure.material)->hazard)
            figure.material = "rock";
        figure.name = fmt::format("the {} {} at {:.0f}, {:.0f}", colour.name().toStdString(),
                                  figure.lineWidth ? "line" : "shape", box.left(), box.top());
        const double inset = drawing_.page.height() / 50;
        if (painter()->opacity() * colour.alphaF() < 0.05) {
            drawing_.leftOut.push_back(figure.name + ": it is transparent");
            return false;
        }
        if (drawing_.figures.empty() && !figure.lineWidth &&
            figure.path.contains(drawing_.page.adjusted(inset, inset, -inset, -inset))) {
            drawing_.leftOut.push_back(figure.name + ": it fills the page, and was taken for the sky");
        } else {
            colours_[figure.material].insert(colour.name().toStdString());
            drawing_.figures.push_back(std::move(figure));
        }
        return true;
    }

    Drawing& drawing_;
    std::span<const Traits> traits_;
    std::size_t current_ = 0;  ///< Index into traits_.
    std::size_t lastMarked_ = 0;
    std::optional<QRectF> lastFill_;
    int borders_ = 0;
    std::map<std::string, std::set<std::string>> colours_;  ///< By the material that they became.
};

std::optional<QPointF> centreOf(const QSvgRenderer& renderer, const QString& id) {
    if (!renderer.elementExists(id))
        return std::nullopt;
    return renderer.transformForElement(id).map(renderer.boundsOnElement(id).center());
}

}  // namespace

ImportedHole importSvg(std::string_view bytes, const ImportTarget& target) {
    const FilteredSvg filtered = filterSvg(QByteArray(bytes.data(), qsizetype(bytes.size())));
    QSvgRenderer renderer(filtered.document);
    if (!renderer.isValid())
        throw ImportError("Qt's SVG renderer cannot read it");

    Drawing drawing{.page = renderer.viewBoxF(), .clipToPage = true, .leftOut = filtered.leftOut};
    drawing.tee = centreOf(renderer, FilteredSvg::teeId);
    drawing.cup = centreOf(renderer, FilteredSvg::cupId);
    Recorder recorder(drawing, filtered.traits);
    QPainter painter(&recorder);
    renderer.render(&painter, drawing.page);
    painter.end();
    return fitDrawing(drawing, target);
}

}  // namespace sixiron
