#include "app/import/elements.hpp"
#include "app/import/messages.hpp"
#include "app/import/placement.hpp"
#include "app/import/trace.hpp"
#include "c64export/pack/limits.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "core/course/tangle.hpp"
#include "core/terrain/clipping.hpp"

#include <QBuffer>
#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

using clip::perPixel;
using clip::toPoint;

constexpr double fitHeight = 176;     ///< px; the rest is sky, for the status line and the ball.
constexpr double thinnestLine = 3;    ///< px
constexpr double thinnestBorder = 1;  ///< px
constexpr double smallestArea = 1;    ///< px²
constexpr double farthest = 1e6;      ///< px; keeps stray points inside Clipper's range.

/// The material of tiles that name none. It plays as grass does, and shows the hole's picture.
const std::string tileMaterial = "tiles";

struct Fit {
    int screens = 1;
    double scale = 1;
    QTransform transform{};
};

double scaleOf(const QTransform& transform) {
    return std::sqrt(std::abs(transform.determinant()));
}

/// What a figure covers, clips aside, with a line at least `thinnest` wide after the transform.
QPainterPath areaOf(const Figure& figure, const QTransform& transform, double thinnest) {
    if (!figure.stroke)
        return transform.map(figure.path);
    // Qt follows curves to a part of a unit, so the line is drawn at the size that it will have.
    const QTransform whole = figure.stroke->transform * transform;
    const double scale = scaleOf(whole);
    QPen pen = figure.stroke->pen;
    const double asked = pen.widthF() * scale;
    if (!std::isnormal(scale))
        return {};
    pen.setWidthF(std::clamp(asked, thinnest, farthest));
    if (QList<double> dashes = pen.dashPattern(); !dashes.isEmpty()) {
        for (double& dash : dashes)
            dash *= asked / pen.widthF();
        pen.setDashOffset(pen.dashOffset() * asked / pen.widthF());
        pen.setDashPattern(dashes);
    }
    QPainterPathStroker stroker(pen);
    stroker.setDashOffset(pen.dashOffset());
    const QPainterPath line = QTransform::fromScale(scale, scale).map(figure.path);
    if (!QRectF(-farthest, -farthest, 2 * farthest, 2 * farthest).contains(line.controlPointRect().center()))
        return {};
    return (QTransform::fromScale(1 / scale, 1 / scale) * whole).map(stroker.createStroke(line));
}

QRectF contentBounds(const Drawing& drawing) {
    QPolygonF corners;
    const auto add = [&](const QRectF& box) { corners << box.topLeft() << box.bottomRight(); };
    for (const Figure& figure : drawing.figures) {
        QRectF box = areaOf(figure, {}, 1e-3).boundingRect();
        for (const QPainterPath& clip : figure.clips)
            box &= clip.boundingRect();
        if (drawing.clipToPage)
            box &= drawing.page;
        if (!box.isNull())
            add(box);
    }
    for (const Marked& element : drawing.elements)
        add(element.box);
    return drawing.clipToPage ? corners.boundingRect() & drawing.page : corners.boundingRect();
}

/// A page shaped like one to four screens is kept as it is. Otherwise what is drawn is made as large as
/// fits, and stood on the bottom of the picture.
Fit chooseFit(const Drawing& drawing, int mostScreens) {
    const auto screensFor = [](double width) {
        return int(std::clamp(width / screenWidth, 1.0, 1.0 * maxScreens));
    };
    const auto place = [](const QRectF& box, int screens, double scale) {
        if (!std::isfinite(scale) || scale <= 0)
            throw ImportError("its shapes have no size, or lie off the page");
        return Fit{screens, scale,
                   QTransform(scale, 0, 0, scale, screens * screenWidth / 2.0 - box.center().x() * scale,
                              screenHeight - box.bottom() * scale)};
    };
    if (!drawing.page.isEmpty()) {
        const double pageWidth = drawing.page.width() * screenHeight / drawing.page.height();
        mostScreens = std::min(mostScreens, screensFor(pageWidth + screenWidth / 2.0));
        if (std::abs(pageWidth - mostScreens * screenWidth) < 0.5)
            return place(drawing.page, mostScreens, screenHeight / drawing.page.height());
    }
    const QRectF box = contentBounds(drawing);
    const double scaleByHeight = fitHeight / box.height();
    const double width = box.width() > 0 ? box.width() * scaleByHeight : 0;
    // A further screen is taken only if the drawing fills most of it.
    const int screens = std::min(mostScreens, screensFor(width + 0.3 * screenWidth));
    return place(box, screens, std::min(scaleByHeight, screens * screenWidth / box.width()));
}

clip::IntPoint toUnits(QPointF point) {
    const auto bound = [](double value) { return std::fmin(std::fmax(value, -farthest), farthest); };
    return clip::toUnits({bound(point.x()), bound(point.y())});
}

clip::Paths within(const clip::Paths& paths, const QRectF& box) {
    const clip::IntPoint from = toUnits(box.topLeft()), to = toUnits(box.bottomRight());
    return clip::combine(paths, clip::ctIntersection, {clip::rectangle(from.X, from.Y, to.X, to.Y)});
}

/// What of the area lies within `bounds`.
clip::Paths within(const QPainterPath& area, const clip::Paths& bounds) {
    clip::Paths paths;
    for (const QPolygonF& polygon : area.toSubpathPolygons()) {
        clip::Path& path = paths.emplace_back();
        for (const QPointF& point : polygon)
            path.push_back(toUnits(point));
    }
    return clip::combine(paths, clip::ctIntersection, bounds,
                         area.fillRule() == Qt::OddEvenFill ? clip::pftEvenOdd : clip::pftNonZero);
}

double sizeOf(const clip::Paths& paths) {
    double area = 0;
    for (const clip::Path& path : paths)
        area += clip::Area(path);
    return area;
}

QRectF boundsOf(const clip::Paths& paths) {
    QPolygonF points;
    for (const clip::Path& path : paths)
        for (const clip::IntPoint point : path)
            points.append({double(point.X), double(point.Y)});
    return points.boundingRect();
}

/// The regions of the figures so far.
class Regions {
public:
    void add(const clip::Paths& paths) { regions_.emplace_back(boundsOf(paths), paths); }

    clip::Paths under(const clip::Paths& paths) const {
        const QRectF box = boundsOf(paths);
        clip::Paths near;
        for (const auto& [bounds, region] : regions_)
            if (bounds.intersects(box))
                near.insert(near.end(), region.begin(), region.end());
        return clip::combine(paths, clip::ctIntersection, near);
    }

private:
    std::vector<std::pair<QRectF, clip::Paths>> regions_;
};

/// The part of the picture that a figure covers: outlines wound one way, and their holes the other.
clip::Paths region(const Figure& figure, const Fit& fit, const QRectF& visible) {
    const clip::IntPoint from = toUnits(visible.topLeft()), to = toUnits(visible.bottomRight());
    const double thinnest = figure.stroke && figure.stroke->isBorder ? thinnestBorder : thinnestLine;
    clip::Paths paths =
        within(areaOf(figure, fit.transform, thinnest), {clip::rectangle(from.X, from.Y, to.X, to.Y)});
    for (const QPainterPath& clip : figure.clips)
        paths = within(fit.transform.map(clip), paths);
    clip::CleanPolygons(paths, 0.05 * perPixel);
    std::erase_if(paths, [](const clip::Path& path) {
        return std::abs(clip::Area(path)) < smallestArea * perPixel * perPixel;
    });
    return paths;
}

std::vector<clip::Path> holesOf(const clip::Paths& paths) {
    clip::Paths holes;
    std::copy_if(paths.begin(), paths.end(), std::back_inserter(holes),
                 [](const clip::Path& path) { return !clip::Orientation(path); });
    return holes;
}

/// The same region as outlines without holes: it is cut upright through each hole.
clip::Paths cutOpen(const clip::Paths& paths) {
    std::vector<double> cuts{-farthest, farthest};
    for (const clip::Path& hole : holesOf(paths)) {
        const auto [left, right] = std::minmax_element(
            hole.begin(), hole.end(), [](clip::IntPoint a, clip::IntPoint b) { return a.X < b.X; });
        cuts.push_back(double(left->X + right->X) / (2 * perPixel));
    }
    std::sort(cuts.begin(), cuts.end());
    clip::Paths pieces;
    for (std::size_t i = 1; i < cuts.size(); ++i)
        for (clip::Path& piece :
             within(paths, QRectF(QPointF(cuts[i - 1], -farthest), QPointF(cuts[i], farthest))))
            if (clip::Orientation(piece))
                pieces.push_back(std::move(piece));
    return pieces;
}

/// A shape has one outline, so a hole in it becomes an `air` shape. Where that would cut what lies behind
/// it too, the figure is split instead.
void addShapes(Hole& hole, const Shape& blank, clip::Paths paths, const Regions& behind) {
    const clip::Paths holes = holesOf(paths);
    const bool stays = blank.openedBy.empty() && blank.closedBy.empty() && !blank.breakable;
    if (!holes.empty() && (blank.decor || blank.material == "air" || !stays || !behind.under(holes).empty()))
        paths = cutOpen(paths);
    // Whatever lies inside something else is smaller, and so comes after it.
    std::stable_sort(paths.begin(), paths.end(), [](const clip::Path& a, const clip::Path& b) {
        return std::abs(clip::Area(a)) > std::abs(clip::Area(b));
    });
    for (const clip::Path& path : paths) {
        Shape shape = clip::Orientation(path) ? blank : Shape{"air"};
        std::transform(path.begin(), path.end(), std::back_inserter(shape.points), toPoint);
        hole.shapes.push_back(std::move(shape));
    }
}

Planet planetFor(const ImportedHole& imported, const ImportTarget& target) {
    Planet planet = target.planet;
    prepareFor(planet, imported);
    return planet;
}

/// Adds the shapes and the elements.
void addFigures(ImportedHole& imported, const Drawing& drawing, const Fit& fit, const ImportTarget& target,
                const SearchControl& control) {
    Hole& hole = imported.hole;
    QRectF visible(0, 0, hole.width(), screenHeight);
    if (drawing.clipToPage)
        visible &= fit.transform.mapRect(drawing.page);
    ElementImport elements(drawing, fit.transform, imported);
    Regions behind, art;
    std::set<std::string> unpictured;
    std::size_t points = 0;
    for (Figure figure : drawing.figures) {
        control.report("fitting", -1);
        if (const auto& stroke = figure.stroke;
            stroke && stroke->isBorder &&
            stroke->pen.widthF() * scaleOf(stroke->transform * fit.transform) < 0.75 * thinnestBorder) {
            imported.leftOut.push_back(figure.name + ": it is thinner than a pixel");
            continue;
        }
        const clip::Paths paths = region(figure, fit, visible);
        if (paths.empty()) {
            imported.leftOut.push_back(figure.name + ": it is off the page, or smaller than a pixel");
            continue;
        }
        // An outline that was drawn over tiles is theirs, and is not to hide them.
        const bool pictured = figure.ofArt || sizeOf(art.under(paths)) > 0.8 * sizeOf(paths);
        if (figure.material.empty() && pictured && figure.traits.word.empty()) {
            const Material grass = findMaterial(target.planet, "grass").value();
            imported.materials[tileMaterial] = {grass.restitution, grass.friction};
            figure.material = tileMaterial;
            figure.ofArt = true;
        } else if (figure.material.empty()) {
            figure.material = "grass";
        }
        const Shape blank = elements.shapeOf(figure, planetFor(imported, target));
        const bool stays = blank.openedBy.empty() && blank.closedBy.empty() && !blank.breakable;
        (figure.ofArt && stays && blank.material != airName ? imported.pictured : unpictured)
            .insert(blank.material);
        addShapes(hole, blank, paths, behind);
        for (const clip::Path& path : paths)
            points += path.size();
        if (hole.shapes.size() > maxShapesInHole || points > maxPointsInHole)
            throw ImportError("it has more than a hole's 5,000 shapes or 50,000 points; simplify it");
        behind.add(paths);
        if (figure.ofArt)
            art.add(paths);
    }
    for (const std::string& material : unpictured)
        imported.pictured.erase(material);
}

std::string pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data().toStdString();
}

ImportedHole fitToScreens(const Drawing& drawing, const ImportTarget& target, int mostScreens,
                          const SearchControl& control) {
    ImportedHole imported{{}, drawing.leftOut, drawing.notes};
    const auto nothingToImport = [&] {
        return ImportError(imported.leftOut.empty() ? "it has no shapes"
                                                    : "it has no shapes that can be imported. Left out: " +
                                                          firstFew(condensed(imported.leftOut), "; "));
    };
    if (drawing.figures.empty())
        throw nothingToImport();

    const Fit fit = chooseFit(drawing, mostScreens);
    Hole& hole = imported.hole;
    hole.screens = fit.screens;
    imported.notes.push_back(fmt::format("Fitted to {} screen{} at {} of its size.", fit.screens,
                                         fit.screens == 1 ? "" : "s", percentText(fit.scale)));
    addFigures(imported, drawing, fit, target, control);
    if (hole.shapes.empty())
        throw nothingToImport();
    if (const std::optional<std::string> tangle = findTangle(hole.shapes))
        throw ImportError(*tangle);
    imported.leftOut = condensed(imported.leftOut);
    if (drawing.art)
        imported.picture = pngOf(drawing.art(fit.transform, {hole.width(), screenHeight}));

    const auto marked = [&](const std::optional<QPointF>& point) {
        return point ? std::optional(toPoint(toUnits(fit.transform.map(*point)))) : std::nullopt;
    };
    for (std::string& note : placeTeeAndCup(hole, planetFor(imported, target), target.strength,
                                            marked(drawing.tee), marked(drawing.cup), control))
        imported.notes.push_back(std::move(note));
    return imported;
}

bool fitsTheC64(const ImportedHole& imported, const ImportTarget& target) {
    Hole hole = imported.hole;
    Artwork artwork;
    if (!imported.picture.empty()) {
        const QImage art = decodeImage(imported.picture).convertToFormat(QImage::Format_RGBA8888);
        hole.picture = "art.png";
        artwork.images[hole.picture] = {
            art.width(), art.height(), {art.constBits(), art.constBits() + art.sizeInBytes()}};
    }
    const Planet planet = planetFor(imported, target);
    const Bake baked = bake(hole, planet, target.strength);
    return !baked.playable() ||
           !hasErrors(measureHole(hole, baked, planet, holeBudget({}), artwork).problems);
}

}  // namespace

ImportedHole fitDrawing(const Drawing& drawing, const ImportTarget& target, const SearchControl& control) {
    ImportedHole imported = fitToScreens(drawing, target, maxScreens, control);
    while (imported.hole.screens > 1 && !fitsTheC64(imported, target)) {
        imported = fitToScreens(drawing, target, imported.hole.screens - 1, control);
        imported.notes.emplace_back("On more screens it would not fit the C64's memory.");
    }
    return imported;
}

}  // namespace sixiron
