#pragma once

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/elements/dial.hpp"
#include "core/course/element_kind.hpp"
#include "core/terrain/bake.hpp"

#include <QPainterPath>

namespace sixiron {

class EditorContext;
class Workbench;
struct Artwork;

/// A hole as a view shows it.
struct Scene {
    const Hole& hole;
    const Bake& bake;  ///< May be an edit behind.
    double zoom = 1;
    PlayMoment moment{};
    const Artwork* artwork = nullptr;

    /// What an element was baked to; null if it has an error.
    const Body* bodyOf(std::string_view kind, std::size_t index) const;
    /// Whether an element has been broken, set or taken by this moment.
    bool isSpent(std::string_view kind, std::size_t index) const;
    /// False of an open door, a bridge that has yet to close and a broken shape.
    bool hasShape(std::size_t index) const;
    QRectF picture() const { return QRect(0, 0, hole.width(), screenHeight); }
};

/// All that the editor knows about one kind of element, or about the tee or the cup. Its name, its places and
/// the inspector's rows come from its fields, which hold either one list of points or single places.
struct PartKind {
    std::string_view name{};             ///< "peg". An element's is taken from its table.
    const ElementKind* table = nullptr;  ///< Likewise. The tee and the cup have none,
    Point Hole::*marker = nullptr;       ///< but have this.

    /// An area: a click inside its outline takes it, and later ones cover earlier ones.
    bool filled = false;
    void (*addTools)(EditorContext&, Workbench&, const PartKind*) = nullptr;

    // A kind leaves out those of the rest that it has no use for. All work in the hole's px.
    /// Guides, over the C64's picture.
    void (*paint)(QPainter&, const Scene&, std::size_t index) = nullptr;
    /// What a click takes beside its points and its outline, grown by `margin`.
    QPainterPath (*body)(const Scene&, std::size_t index, double margin) = nullptr;
    /// The closed line through its list of points, where that is not straight.
    QPolygonF (*curve)(const Hole&, std::size_t index) = nullptr;
    /// Its handles beside its points, while it alone is selected.
    std::vector<Dial> (*dials)(const Hole&, std::size_t index) = nullptr;
    /// Turns or mirrors what it has besides its points, such as a force. `turn` neither scales nor moves.
    void (*orient)(Hole&, std::size_t index, const QTransform& turn) = nullptr;
    /// Sets its field "name", by which other elements know it.
    void (*rename)(Hole&, std::size_t index, const std::string& name) = nullptr;

    std::size_t count(const Hole& hole) const { return table ? table->count(hole) : 1; }
};

/// A kind without its file in this folder fails to link here.
template <class Element>
PartKind describeKind();
PartKind describeTee();
PartKind describeCup();

/// From the bottom up: the elements in the order of elementLists, the cup and the tee.
std::span<const PartKind> partKinds();

/// Null if no kind has this name.
const PartKind* partKind(std::string_view name);

/// Draws the guides of all parts.
void paintParts(QPainter& painter, const Scene& scene);

/// A faint line where the ball meets a thing, which the C64's pixels only come near to.
void paintTrueEdge(QPainter& painter, const QPainterPath& edge);

/// All the fixed ground.
QPainterPath groundPath(const Bake& bake);

QPainterPath disc(Point centre, double radius);

/// Sets a thing off from what is behind it.
inline constexpr QColor edgeColour(20, 24, 34, 200);
/// Marks what costs a stroke.
inline constexpr QColor hazardColour(255, 72, 56);

}  // namespace sixiron
