#include "app/editor/document/selection.hpp"

#include "app/editor/document/corners.hpp"
#include "app/editor/document/geometry.hpp"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

const Field* listField(const std::vector<Field>& fields) {
    const auto list = std::ranges::find_if(
        fields, [](const Field& field) { return std::holds_alternative<std::vector<Point>*>(field.value); });
    return list == fields.end() ? nullptr : &*list;
}

/// A point whose owner is selected whole adds nothing.
bool isCovered(const Selection& selection, Part part) {
    return part.isPoint() && selection.contains(part.owner());
}

/// What a transform that either turns or scales does to directions.
QTransform turnOf(const QTransform& transform) {
    if (transform.isRotating())
        return {transform.m11(), transform.m12(), transform.m21(), transform.m22(), 0, 0};
    return QTransform::fromScale(std::copysign(1, transform.m11()), std::copysign(1, transform.m22()));
}

}  // namespace

Selection allParts(const Hole& hole) {
    Selection parts;
    for (const PartKind& kind : partKinds())
        for (std::size_t i = 0; i < kind.count(hole); ++i)
            parts.insert(parts.end(), {&kind, i});
    return parts;
}

Selection allElements(const Hole& hole) {
    Selection parts = allParts(hole);
    std::erase_if(parts, [](Part part) { return !part.kind->table; });
    return parts;
}

std::vector<Point>* listOf(Hole& hole, Part part) {
    if (!part.kind->table)
        return nullptr;
    const std::vector<Field> fields = part.kind->table->fields(hole, part.index);
    const Field* list = listField(fields);
    return list ? std::get<std::vector<Point>*>(list->value) : nullptr;
}

std::size_t fewestPoints(const PartKind& kind) {
    const std::vector<Field> fields = kind.table->defaults();
    const Field* list = listField(fields);
    return list ? static_cast<std::size_t>(list->range.min) : placesOf(fields).size();
}

std::vector<Point*> placesOf(Hole& hole, Part part) {
    if (part.index >= part.kind->count(hole))
        return {};
    if (part.kind->marker)
        return {&(hole.*part.kind->marker)};
    const auto point = static_cast<std::size_t>(part.point);
    // A selection may hold thousands of points of one list.
    if (std::vector<Point>* list = part.isPoint() ? listOf(hole, part) : nullptr)
        return point < list->size() ? std::vector{&(*list)[point]} : std::vector<Point*>();
    const std::vector<Point*> places = placesOf(part.kind->table->fields(hole, part.index));
    return part.isPoint() ? std::vector{places.at(point)} : places;
}

std::vector<Point> pointsOf(const Hole& hole, Part part) {
    std::vector<Point> points;
    for (const Point* place : placesOf(const_cast<Hole&>(hole), part))
        points.push_back(*place);
    return points;
}

bool hasHandles(const PartKind& kind) {
    return kind.table && placesOf(kind.table->defaults()).size() != 1;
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

std::vector<std::size_t> indicesOf(const Selection& selection, const PartKind* kind) {
    std::vector<std::size_t> indices;
    for (const Part owner : ownersOf(selection))
        if (owner.kind == kind)
            indices.push_back(owner.index);
    return indices;
}

QRectF boundsOf(std::span<const Point> points) {
    return toPolygon(points).boundingRect();
}

Selection partsIn(const Hole& hole, const QRectF& area) {
    Selection found;
    for (const Part owner : allParts(hole)) {
        const std::vector<Point> points = pointsOf(hole, owner);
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
            for (Point* place : placesOf(hole, part)) {
                const QPointF moved = transform.map(toQt(*place));
                *place = tidy({moved.x(), moved.y()});
            }
    if (const QTransform turn = turnOf(transform); !turn.isIdentity())
        for (const Part part : selection)
            if (!part.isPoint() && part.kind->orient)
                part.kind->orient(hole, part.index, turn);
}

void removeParts(Hole& hole, const Selection& selection) {
    Selection doomed;
    // Backwards, so that what is still to go keeps its index.
    for (auto part = selection.rbegin(); part != selection.rend(); ++part) {
        std::vector<Point>* list = part->isPoint() ? listOf(hole, *part) : nullptr;
        if (list)
            erasePoint(hole, *part);
        if (part->kind->table && (!list || list->size() < fewestPoints(*part->kind)))
            doomed.insert(part->owner());
    }
    for (auto part = doomed.rbegin(); part != doomed.rend(); ++part)
        part->kind->table->erase(hole, part->index);
}

Hole copyParts(const Hole& hole, const Selection& selection) {
    Hole parts;
    for (const Part owner : ownersOf(selection))
        if (owner.kind->table)
            owner.kind->table->copy(hole, owner.index, parts);
    return parts;
}

Selection addParts(Hole& hole, const Hole& parts) {
    Selection added;
    for (const Part part : allElements(parts))
        added.insert({part.kind, part.kind->table->copy(parts, part.index, hole)});
    return added;
}

Selection moveParts(Hole& hole, const PartKind* kind, std::span<const std::size_t> indices,
                    std::size_t above) {
    const auto under = std::size_t(std::ranges::lower_bound(indices, above) - indices.begin());
    Selection moved;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        // Those that rise go from the top down, so that the rest keep their indices.
        const std::size_t next = i < under ? under - 1 - i : i;
        kind->table->move(hole, indices[next], above - under + next);
        moved.insert({kind, above - under + next});
    }
    return moved;
}

Selection reorderAreas(Hole& hole, const Selection& selection, Reorder move) {
    const Selection owners = ownersOf(selection);
    const auto chosen = [&](Part part) { return owners.contains(part); };
    const Selection all = allElements(hole);
    std::vector<Part> order;
    std::ranges::copy_if(all, std::back_inserter(order), [](Part part) { return part.kind->filled; });

    const bool upwards = move == Reorder::Raise || move == Reorder::ToFront;
    if (upwards)
        std::ranges::reverse(order);
    if (move == Reorder::ToFront || move == Reorder::ToBack)
        std::ranges::stable_partition(order, chosen);
    else
        for (std::size_t i = 1; i < order.size(); ++i)
            if (chosen(order[i]) && !chosen(order[i - 1]))
                std::swap(order[i], order[i - 1]);
    if (upwards)
        std::ranges::reverse(order);

    const Hole before = hole;
    removeParts(hole, {order.begin(), order.end()});
    Selection moved;
    for (const Part part : order)
        if (const std::size_t index = part.kind->table->copy(before, part.index, hole); chosen(part))
            moved.insert({part.kind, index});
    return moved;
}

}  // namespace sixiron
