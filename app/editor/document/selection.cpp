#include "app/editor/document/selection.hpp"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

template <class T>
void eraseAt(std::vector<T>& list, std::size_t index) {
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

/// A point whose owner is selected whole adds nothing.
bool isCovered(const Selection& selection, Part part) {
    return part.isPoint() && selection.contains(part.owner());
}

}  // namespace

std::vector<Part> allParts(const Hole& hole) {
    std::vector<Part> parts;
    const auto add = [&](PartKind kind, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i)
            parts.push_back({kind, i});
    };
    add(PartKind::Shape, hole.shapes.size());
    add(PartKind::Mover, hole.movers.size());
    add(PartKind::Peg, hole.pegs.size());
    add(PartKind::Tee, 1);
    add(PartKind::Cup, 1);
    return parts;
}

std::span<const Point> pointsOf(const Hole& hole, Part part) {
    std::span<const Point> points;
    if (part.kind == PartKind::Shape && part.index < hole.shapes.size())
        points = hole.shapes[part.index].points;
    else if (part.kind == PartKind::Mover && part.index < hole.movers.size())
        points = hole.movers[part.index].path;
    else if (part.kind == PartKind::Peg && part.index < hole.pegs.size())
        points = {&hole.pegs[part.index].at, 1};
    else if (part.kind == PartKind::Tee || part.kind == PartKind::Cup)
        points = {part.kind == PartKind::Tee ? &hole.tee : &hole.cup, 1};
    if (!part.isPoint())
        return points;
    const auto point = static_cast<std::size_t>(part.point);
    return point < points.size() ? points.subspan(point, 1) : points.first(0);
}

std::vector<Point> pointsOf(const Hole& hole, const Selection& selection) {
    std::vector<Point> points;
    for (const Part part : selection)
        if (!isCovered(selection, part))
            for (const Point point : pointsOf(hole, part))
                points.push_back(point);
    return points;
}

Selection ownersOf(const Selection& selection) {
    Selection owners;
    for (const Part part : selection)
        owners.insert(part.owner());
    return owners;
}

std::vector<std::size_t> indicesOf(const Selection& selection, PartKind kind) {
    std::vector<std::size_t> indices;
    for (const Part owner : ownersOf(selection))
        if (owner.kind == kind)
            indices.push_back(owner.index);
    return indices;
}

QRectF boundsOf(std::span<const Point> points) {
    if (points.empty())
        return {};
    Point low = points.front();
    Point high = low;
    for (const Point point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {QPointF(low.x, low.y), QPointF(high.x, high.y)};
}

Selection partsIn(const Hole& hole, const QRectF& area) {
    Selection found;
    for (const Part owner : allParts(hole)) {
        const std::span<const Point> points = pointsOf(hole, owner);
        std::vector<Part> inside;
        for (std::size_t i = 0; i < points.size(); ++i)
            if (area.contains(points[i].x, points[i].y))
                inside.push_back({owner.kind, owner.index, static_cast<int>(i)});
        if (inside.size() == points.size())
            found.insert(owner);
        else
            found.insert(inside.begin(), inside.end());
    }
    return found;
}

Point tidy(Point point) {
    const auto round = [](double value) {
        return std::round(std::clamp(value, coordinateRange.min, coordinateRange.max) * 100) / 100 + 0.0;
    };
    return {round(point.x), round(point.y)};
}

void transformParts(Hole& hole, const Selection& selection, const QTransform& transform) {
    if (transform.isIdentity())
        return;
    for (const Part part : selection)
        if (!isCovered(selection, part))
            for (const Point& point : pointsOf(hole, part)) {
                const QPointF moved = transform.map(QPointF(point.x, point.y));
                const_cast<Point&>(point) = tidy({moved.x(), moved.y()});  // `hole` itself is not const
            }
}

void removeParts(Hole& hole, const Selection& selection) {
    // Backwards, so that what is still to go keeps its index.
    for (auto part = selection.rbegin(); part != selection.rend(); ++part)
        if (part->isPoint())
            eraseAt(part->kind == PartKind::Shape ? hole.shapes[part->index].points
                                                  : hole.movers[part->index].path,
                    static_cast<std::size_t>(part->point));
        else if (part->kind == PartKind::Shape)
            hole.shapes[part->index].points.clear();
        else if (part->kind == PartKind::Mover)
            hole.movers[part->index].path.clear();
        else if (part->kind == PartKind::Peg)
            eraseAt(hole.pegs, part->index);
    std::erase_if(hole.shapes, [](const Shape& shape) { return shape.points.size() < 3; });
    std::erase_if(hole.movers, [](const Mover& mover) { return mover.path.empty(); });
}

Hole copyParts(const Hole& hole, const Selection& selection) {
    Hole parts;
    for (const Part owner : ownersOf(selection))
        if (owner.kind == PartKind::Shape)
            parts.shapes.push_back(hole.shapes[owner.index]);
        else if (owner.kind == PartKind::Mover)
            parts.movers.push_back(hole.movers[owner.index]);
        else if (owner.kind == PartKind::Peg)
            parts.pegs.push_back(hole.pegs[owner.index]);
    return parts;
}

Selection addParts(Hole& hole, const Hole& parts) {
    Selection added;
    const auto append = [&](PartKind kind, auto& list, const auto& more) {
        for (const auto& item : more) {
            added.insert({kind, list.size()});
            list.push_back(item);
        }
    };
    append(PartKind::Shape, hole.shapes, parts.shapes);
    append(PartKind::Mover, hole.movers, parts.movers);
    append(PartKind::Peg, hole.pegs, parts.pegs);
    return added;
}

Selection reorderShapes(Hole& hole, const Selection& selection, Reorder move) {
    std::vector<std::pair<bool, Shape>> order;  // Whether it is chosen, and the shape.
    for (Shape& shape : hole.shapes)
        order.emplace_back(false, std::move(shape));
    for (const std::size_t index : indicesOf(selection, PartKind::Shape))
        order[index].first = true;

    const bool upwards = move == Reorder::Raise || move == Reorder::ToFront;
    if (upwards)
        std::reverse(order.begin(), order.end());
    if (move == Reorder::ToFront || move == Reorder::ToBack)
        std::stable_partition(order.begin(), order.end(), [](const auto& entry) { return entry.first; });
    else
        for (std::size_t i = 1; i < order.size(); ++i)
            if (order[i].first && !order[i - 1].first)
                std::swap(order[i], order[i - 1]);
    if (upwards)
        std::reverse(order.begin(), order.end());

    Selection moved;
    for (std::size_t i = 0; i < order.size(); ++i) {
        hole.shapes[i] = std::move(order[i].second);
        if (order[i].first)
            moved.insert({PartKind::Shape, i});
    }
    return moved;
}

}  // namespace sixiron
