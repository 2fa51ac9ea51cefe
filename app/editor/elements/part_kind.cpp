#include "app/editor/elements/part_kind.hpp"

#include "app/editor/document/switches.hpp"

#include <QPainter>

namespace sixiron {
namespace {

template <class... Elements>
std::vector<PartKind> describeAll(std::vector<Elements> Hole::*...) {
    std::vector<PartKind> kinds{describeKind<Elements>()...};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        kinds[i].table = elementKinds()[i];
        kinds[i].name = kinds[i].table->name;
    }
    kinds.insert(kinds.end(), {describeCup(), describeTee()});
    return kinds;
}

}  // namespace

const Body* Scene::bodyOf(std::string_view kind, std::size_t index) const {
    const auto body = std::ranges::find(bake.hole.bodies, Origin{kind, int(index)}, &Body::origin);
    return body == bake.hole.bodies.end() ? nullptr : &*body;
}

bool Scene::isSpent(std::string_view kind, std::size_t index) const {
    const auto bitIn = [origin = Origin{kind, int(index)}](const auto& primitives, auto bit) -> HoleState {
        for (const auto& primitive : primitives)
            if (primitive.origin == origin)
                return primitive.*bit;
        return 0;
    };
    return (moment.state & (bitIn(bake.hole.bodies, &Body::breaks) | bitIn(bake.hole.gates, &Gate::breaks) |
                            bitIn(bake.hole.triggers, &Trigger::sets))) != 0;
}

bool Scene::hasShape(std::size_t index) const {
    const Shape& shape = hole.shapes[index];
    const auto isSet = [this](const std::string& name) {
        const std::optional<std::size_t> lever = findSwitch(hole, name);
        return lever && isSpent("switch", *lever);
    };
    return !isGate(shape) || (!isSet(shape.openedBy) && (shape.closedBy.empty() || isSet(shape.closedBy)) &&
                              !isSpent("shape", index));
}

std::span<const PartKind> partKinds() {
    static const auto kinds = std::apply([](auto... lists) { return describeAll(lists...); }, elementLists);
    return kinds;
}

const PartKind* partKind(std::string_view name) {
    const auto kind = std::ranges::find(partKinds(), name, &PartKind::name);
    return kind == partKinds().end() ? nullptr : &*kind;
}

void paintParts(QPainter& painter, const Scene& scene) {
    if (scene.hole.edges == Edges::Wall)
        for (const double x : {-3.0, double(scene.hole.width())})
            painter.fillRect(QRectF(x, -4000, 3, 4000 + screenHeight), QColor(0x6b7280));
    if (constexpr double closeUp = 5; scene.zoom >= closeUp) {
        painter.save();
        painter.setClipRect(scene.picture(), Qt::IntersectClip);
        paintTrueEdge(painter, groundPath(scene.bake));
        painter.restore();
    }
    for (const PartKind& kind : partKinds())
        for (std::size_t i = 0; kind.paint && i < kind.count(scene.hole); ++i) {
            if (kind.table && kind.table->listing(scene.hole, i).hidden)
                continue;
            painter.save();
            kind.paint(painter, scene, i);
            painter.restore();
        }
}

void paintTrueEdge(QPainter& painter, const QPainterPath& edge) {
    painter.strokePath(edge, screenPen(QColor(255, 255, 255, 150)));
}

QPainterPath groundPath(const Bake& bake) {
    QPainterPath path;
    for (const Loop& loop : bake.outline) {
        QPolygonF points;
        for (const Vertex vertex : loop.vertices)
            points.append(toQt(vertex.toPoint()));
        path.addPolygon(points);
        path.closeSubpath();
    }
    return path;
}

QPainterPath disc(Point centre, double radius) {
    QPainterPath path;
    path.addEllipse(toQt(centre), radius, radius);
    return path;
}

}  // namespace sixiron
