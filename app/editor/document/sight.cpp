#include "app/editor/document/sight.hpp"

#include "app/editor/document/geometry.hpp"
#include "app/editor/document/switches.hpp"
#include "core/course/materials.hpp"

namespace sixiron {

bool isEditable(const Hole& hole, Part part) {
    if (!part.kind->table)
        return true;
    const Listing& listing = part.kind->table->listing(hole, part.index);
    return !listing.hidden && !listing.locked;
}

Sight::Sight(const Hole& hole) : hole_(hole) {
    for (const Shape& shape : hole.shapes)
        outlines_.push_back(shape.listing.hidden ? QPolygonF() : outlineOf(shape, hole.width()));
}

std::optional<std::size_t> Sight::shapeAt(Point point) const {
    std::optional<std::size_t> ground, scenery, gate, cut;
    for (std::size_t i = 0; i < outlines_.size(); ++i) {
        if (!outlines_[i].containsPoint(toQt(point), Qt::WindingFill))
            continue;
        const Shape& shape = hole_.shapes[i];
        if (shape.material == airName) {
            if (scenery || (!shape.decor && (ground || gate)))
                cut = i;
            scenery.reset();
            if (!shape.decor)
                ground = gate = std::nullopt;
        } else if (isGate(shape)) {
            gate = i;
        } else if (shape.decor) {
            scenery = i;
        } else {
            ground = i;
            scenery.reset();
        }
    }
    return gate ? gate : scenery ? scenery : ground ? ground : cut;
}

bool Sight::shows(Part owner, Point place) const {
    if (owner.kind->name != "shape")
        return true;
    constexpr int probes = 24;
    constexpr double reach = 0.75;  // px
    bool itself = false, ground = false;
    for (int i = 0; i < probes && !(itself && ground); ++i) {
        const QPointF probe = toQt(place) + QLineF::fromPolar(reach, 360.0 * (i + 0.5) / probes).p2();
        const std::optional<std::size_t> seen = shapeAt({probe.x(), probe.y()});
        itself = itself || seen == owner.index;
        ground = ground || (seen && hole_.shapes[*seen].material != airName);
    }
    return itself && ground;
}

std::optional<Part> areaAt(const Hole& hole, Point point) {
    std::map<const PartKind*, std::size_t> topmost;
    if (const std::optional<std::size_t> shape = Sight(hole).shapeAt(point))
        topmost[partKind("shape")] = *shape;
    for (const Part part : allElements(hole))
        if (part.kind->filled && part.kind->name != "shape" && isEditable(hole, part) &&
            outlineOf(hole, part).containsPoint(toQt(point), Qt::WindingFill))
            topmost[part.kind] = part.index;
    std::optional<Part> best;
    double least = 0;
    for (const auto& [kind, index] : topmost)
        if (const QSizeF size = outlineOf(hole, {kind, index}).boundingRect().size();
            isEditable(hole, {kind, index}) && (!best || size.width() * size.height() <= least)) {
            least = size.width() * size.height();
            best = {kind, index};
        }
    return best;
}

}  // namespace sixiron
