#include "app/import/elements.hpp"
#include "app/import/placement.hpp"
#include "c64export/pack/limits.hpp"
#include "core/course/project_file.hpp"
#include "core/course/tangle.hpp"
#include "core/terrain/clipping.hpp"

#include <QTransform>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace sixiron {
namespace {

using clip::perPixel;
using clip::toPoint;

constexpr double fitHeight = 176;   ///< px; the rest is sky, for the status line and the ball.
constexpr double thinnestLine = 3;  ///< px
constexpr double smallestArea = 1;  ///< px²
constexpr double farthest = 1e6;    ///< px; keeps stray points inside Clipper's range.

struct Fit {
    int screens = 1;
    double scale = 1;
    QTransform transform{};
};

QRectF contentBounds(const Drawing& drawing) {
    QPolygonF corners;
    const auto add = [&](const QRectF& box) { corners << box.topLeft() << box.bottomRight(); };
    for (const Figure& figure : drawing.figures) {
        const double half = figure.lineWidth.value_or(0) / 2;
        add(figure.path.boundingRect().adjusted(-half, -half, half, half));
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

clip::Paths within(const clip::Paths& paths, const QRectF& box, clip::PolyFillType rule = clip::pftNonZero) {
    const clip::IntPoint from = toUnits(box.topLeft()), to = toUnits(box.bottomRight());
    return clip::combine(paths, clip::ctIntersection, {clip::rectangle(from.X, from.Y, to.X, to.Y)}, rule);
}

/// The part of the picture that a figure covers: outlines wound one way, and their holes the other.
clip::Paths region(const Figure& figure, const Fit& fit, const QRectF& visible) {
    clip::Paths paths;
    for (const QPolygonF& polygon : figure.path.toSubpathPolygons(fit.transform)) {
        clip::Path& path = paths.emplace_back();
        for (const QPointF& point : polygon)
            path.push_back(toUnits(point));
    }
    const bool evenOdd = !figure.lineWidth && figure.path.fillRule() == Qt::OddEvenFill;
    if (figure.lineWidth) {
        clip::ClipperOffset offset;
        for (const clip::Path& path : paths)
            offset.AddPath(path, clip::jtMiter,
                           path.size() > 3 && path.front() == path.back() ? clip::etClosedLine
                                                                          : clip::etOpenSquare);
        offset.Execute(paths, std::fmin(std::fmax(*figure.lineWidth * fit.scale, thinnestLine), farthest) *
                                  perPixel / 2);
    }
    paths = within(paths, visible, evenOdd ? clip::pftEvenOdd : clip::pftNonZero);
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
void addShapes(Hole& hole, const Shape& blank, clip::Paths paths, const clip::Paths& behind) {
    const clip::Paths holes = holesOf(paths);
    const bool stays = blank.openedBy.empty() && blank.closedBy.empty() && !blank.breakable;
    if (!holes.empty() && (blank.decor || blank.material == "air" || !stays ||
                           !clip::combine(holes, clip::ctIntersection, behind).empty()))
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
    planet.materials.insert(imported.materials.begin(), imported.materials.end());
    return planet;
}

ImportedHole fitToScreens(const Drawing& drawing, const ImportTarget& target, int mostScreens) {
    ImportedHole imported{{}, drawing.leftOut, drawing.notes};
    const auto nothingToImport = [&] {
        return ImportError(imported.leftOut.empty()
                               ? "it has no shapes"
                               : fmt::format("it has no shapes that can be imported. Left out: {}",
                                             fmt::join(imported.leftOut, "; ")));
    };
    if (drawing.figures.empty())
        throw nothingToImport();

    const Fit fit = chooseFit(drawing, mostScreens);
    Hole& hole = imported.hole;
    hole.screens = fit.screens;
    imported.notes.push_back(fmt::format("Fitted to {} screen{} at {:.3g}% of its size.", fit.screens,
                                         fit.screens == 1 ? "" : "s", fit.scale * 100));
    QRectF visible(0, 0, hole.width(), screenHeight);
    if (drawing.clipToPage)
        visible &= fit.transform.mapRect(drawing.page);

    ElementImport elements(drawing, fit.transform, imported);
    clip::Paths behind;
    std::size_t points = 0;
    for (const Figure& figure : drawing.figures) {
        const clip::Paths paths = region(figure, fit, visible);
        if (paths.empty())
            imported.leftOut.push_back(figure.name + ": it is off the page, or smaller than a pixel");
        for (const clip::Path& path : paths)
            points += path.size();
        addShapes(hole, elements.shapeOf(figure, target.planet), paths, behind);
        if (hole.shapes.size() > maxShapesInHole || points > maxPointsInHole)
            throw ImportError(fmt::format("it has more than a hole's {} shapes or {} points; simplify it",
                                          maxShapesInHole, maxPointsInHole));
        behind.insert(behind.end(), paths.begin(), paths.end());
    }
    if (hole.shapes.empty())
        throw nothingToImport();
    if (const std::optional<std::string> tangle = findTangle(hole.shapes))
        throw ImportError(*tangle);

    const auto marked = [&](const std::optional<QPointF>& point) {
        return point ? std::optional(toPoint(toUnits(fit.transform.map(*point)))) : std::nullopt;
    };
    for (std::string& note : placeTeeAndCup(hole, planetFor(imported, target), target.strength,
                                            marked(drawing.tee), marked(drawing.cup)))
        imported.notes.push_back(std::move(note));
    return imported;
}

bool fitsTheC64(const ImportedHole& imported, const ImportTarget& target) {
    const Planet planet = planetFor(imported, target);
    const Bake baked = bake(imported.hole, planet, target.strength);
    return !baked.playable() ||
           !hasErrors(measureHole(imported.hole, baked, planet, holeBudget({})).problems);
}

}  // namespace

ImportedHole fitDrawing(const Drawing& drawing, const ImportTarget& target) {
    ImportedHole imported = fitToScreens(drawing, target, maxScreens);
    while (imported.hole.screens > 1 && !fitsTheC64(imported, target)) {
        imported = fitToScreens(drawing, target, imported.hole.screens - 1);
        imported.notes.emplace_back("On more screens it would not fit the C64's memory.");
    }
    return imported;
}

}  // namespace sixiron
