#include "app/editor/document/corners.hpp"

namespace sixiron {
namespace {

Shape* shapeOf(Hole& hole, Part part) {
    return part.kind->name == "shape" ? &hole.shapes[part.index] : nullptr;
}

}  // namespace

bool isCorner(const Shape& shape, int point) {
    return !shape.smooth || std::ranges::find(shape.corners, point) != shape.corners.end();
}

void insertPoint(Hole& hole, Part owner, int index, Point point) {
    if (Shape* shape = shapeOf(hole, owner)) {
        const int count = int(shape->points.size());
        const bool corner =
            shape->smooth && isCorner(*shape, (index + count - 1) % count) && isCorner(*shape, index % count);
        for (int& other : shape->corners)
            other += other >= index ? 1 : 0;
        if (corner)
            shape->corners.insert(
                std::ranges::find_if(shape->corners, [=](int other) { return other > index; }), index);
    }
    std::vector<Point>& points = *listOf(hole, owner);
    points.insert(points.begin() + index, point);
}

void erasePoint(Hole& hole, Part point) {
    if (Shape* shape = shapeOf(hole, point)) {
        std::erase(shape->corners, point.point);
        for (int& other : shape->corners)
            other -= other > point.point ? 1 : 0;
    }
    std::vector<Point>& points = *listOf(hole, point);
    points.erase(points.begin() + point.point);
}

void toggleCorners(Hole& hole, const Selection& selection) {
    const auto isChosen = [&](Part owner, int point) {
        return selection.contains(owner) || selection.contains({owner.kind, owner.index, point});
    };
    Selection owners = ownersOf(selection);
    std::erase_if(owners, [&](Part owner) { return !shapeOf(hole, owner); });
    bool sharpen = false;
    for (const Part owner : owners)
        for (int i = 0; i < std::ssize(hole.shapes[owner.index].points); ++i)
            sharpen = sharpen || (isChosen(owner, i) && !isCorner(hole.shapes[owner.index], i));
    for (const Part owner : owners) {
        Shape& shape = hole.shapes[owner.index];
        std::vector<int> corners;
        for (int i = 0; i < std::ssize(shape.points); ++i)
            if (isChosen(owner, i) ? sharpen : isCorner(shape, i))
                corners.push_back(i);
        shape.smooth = corners.size() < shape.points.size();
        shape.corners = shape.smooth ? corners : std::vector<int>();
    }
}

}  // namespace sixiron
