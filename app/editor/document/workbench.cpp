#include "app/editor/document/workbench.hpp"

#include "app/editor/document/geometry.hpp"
#include "app/editor/document/sculpt.hpp"
#include "app/editor/document/sight.hpp"

#include <cmath>

namespace sixiron {

Workbench::Workbench(Document& document) : QObject(&document), document_(document) {
    connect(&document, &Document::replaced, this, [this] { select({}); });
    connect(&document, &Document::holeSwitched, this, [this] { select({}); });
    connect(&document, &Document::holeChanged, this, [this] { select(selection_); });
}

void Workbench::select(Selection selection) {
    std::erase_if(selection,
                  [&](Part part) { return pointsOf(hole(), part).empty() || !isEditable(hole(), part); });
    if (selection == selection_)
        return;
    selection_ = std::move(selection);
    Q_EMIT selectionChanged();
}

Point Workbench::snap(Point point, const Pointer& pointer) const {
    const bool toGrid = options.snap != pointer.modifiers.testFlag(Qt::ControlModifier);
    const double step = toGrid ? options.grid : pointer.reach > 0.75 ? 1 : 0.25;
    const auto along = [&](double value, std::initializer_list<int> borders) {
        for (const int border : borders)
            if (std::abs(value - border) <= pointer.reach)
                return double(border);
        return std::round(value / step) * step;
    };
    return tidy({along(point.x, {0, hole().width()}), along(point.y, {0, screenHeight})});
}

Point Workbench::snapToGround(Point point, const Pointer& pointer) const {
    const Point snapped = snap(point, pointer);
    if (options.snap || pointer.modifiers.testFlag(Qt::ControlModifier))
        return snapped;
    const std::optional<Point> ground = Coast(hole()).below(snapped);
    return ground && ground->y - snapped.y <= pointer.reach
               ? Point{snapped.x, std::max(snapped.y, std::ceil(ground->y))}
               : snapped;
}

Shape Workbench::shape(std::vector<Point> points) const {
    return {options.material, std::move(points), options.smooth, options.decor};
}

void Workbench::reshape(const QString& name, const std::function<void(Hole&)>& change, Step step) {
    document_.editHole(
        name,
        [&](Hole& hole) {
            change(hole);
            if (hole != document_.hole())
                liftMarkers(hole);
        },
        step);
}

bool Workbench::hasRoomFor(const PartKind& kind) {
    const bool room = kind.count(hole()) < kind.table->limit;
    if (!room)
        Q_EMIT remarked(QString("A hole may have %1 %2.").arg(kind.table->limit).arg(kind.table->key.data()));
    return room;
}

void Workbench::add(const QString& name, const Hole& draft) {
    if (!hasRoomFor(*allElements(draft).begin()->kind))
        return;
    Selection added;
    reshape(name, [&](Hole& hole) { added = addParts(hole, draft); });
    select(std::move(added));
}

}  // namespace sixiron
