#include "app/editor/document/geometry.hpp"
#include "app/editor/document/switches.hpp"
#include "app/editor/elements/marks.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"
#include "core/course/materials.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

enum class Box { Rectangle, Ellipse, Door, Bridge, Breakable };

/// Drags out a rectangle, or the ellipse inside it.
class BoxTool : public BenchTool {
public:
    BoxTool(Workbench& workbench, ToolInfo info, Box makes)
        : BenchTool(workbench, std::move(info)), makes_(makes) {}

    void press(const Pointer& pointer) override { from_ = to_ = bench_.snapToGround(pointer.at, pointer); }

    void move(const Pointer& pointer) override {
        to_ = bench_.snapToGround(pointer.at, pointer);
        if (!from_ || !pointer.modifiers.testFlag(Qt::ShiftModifier))
            return;
        const double side = std::max(box().width(), box().height());
        to_ = tidy({from_->x + std::copysign(side, to_.x - from_->x),
                    from_->y + std::copysign(side, to_.y - from_->y)});
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (!from_ || box().isEmpty())
            Q_EMIT bench_.remarked("Hold the button down and drag to give the shape its size.");
        else
            bench_.add("Draw " + QString(info().name).remove('&'), {.shapes = {shape()}});
        abort();
    }

    bool busy() const override { return from_.has_value(); }
    void abort() override { from_.reset(); }

    void paint(QPainter& painter) const override {
        if (!from_ || box().isEmpty())
            return;
        paintDraft(painter, bench_, shape());
        drawLabel(painter, {box().center().x(), box().top()},
                  QString("%1 × %2").arg(box().width()).arg(box().height()));
    }

private:
    QRectF box() const { return QRectF(toQt(*from_), toQt(to_)).normalized(); }

    Shape shape() const {
        const bool round = makes_ == Box::Ellipse;
        Shape shape = bench_.shape(round ? ellipsePoints(box())
                                         : std::vector{*from_, {to_.x, from_->y}, to_, {from_->x, to_.y}});
        shape.smooth = round;
        if (round || makes_ == Box::Rectangle)
            return shape;
        // Only solid ground comes and goes.
        shape.decor = false;
        if (shape.material == airName)
            shape.material = "rock";
        if (makes_ == Box::Breakable)
            shape.breakable = true;
        else
            (makes_ == Box::Door ? shape.openedBy : shape.closedBy) = switchName();
        return shape;
    }

    /// The selected switch's, else the newest's, else the name that the first will get.
    std::string switchName() const {
        const Hole& hole = bench_.hole();
        const std::vector<std::size_t> selected = indicesOf(bench_.selection(), partKind("switch"));
        if (!selected.empty())
            return hole.switches[selected.front()].name;
        return hole.switches.empty() ? freshSwitchName(hole) : hole.switches.back().name;
    }

    Box makes_;
    std::optional<Point> from_;
    Point to_;
};

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePathTool(
        bench, kind,
        {"&Polygon", "polygon", "P",
         "Click to add points. The first point or Enter closes; Backspace takes one back; Esc gives up."},
        {[&bench](Hole& draft, const Hole&) { draft.shapes[0] = bench.shape(draft.shapes[0].points); },
         [&bench](QPainter& painter, const Hole& draft) { paintDraft(painter, bench, draft.shapes[0]); }}));
    const auto addBox = [&](ToolInfo info, Box makes) {
        context.addTool(std::make_unique<BoxTool>(bench, std::move(info), makes));
    };
    addBox({"&Rectangle", "rectangle", "R", "Drag from corner to corner. Shift makes a square."},
           Box::Rectangle);
    addBox({"&Ellipse", "ellipse", "E", "Drag from corner to corner. Shift makes a circle."}, Box::Ellipse);
    addPaintTools(context, bench);
    addBox({"&Door", "door", "D", "Drag out a block that the selected switch, or the newest, takes away."},
           Box::Door);
    addBox({"Br&idge", "bridge", "Shift+D",
            "Drag out a block that the selected switch, or the newest, puts there."},
           Box::Bridge);
    addBox({"Brea&kable", "breakable", "X", "Drag out a block that bounces the ball once and breaks."},
           Box::Breakable);
}

/// A door or bridge has a rim in its switch's colour. What is not there at the moment is a dashed outline.
void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    const Shape& shape = scene.hole.shapes[index];
    if (!isGate(shape))
        return;
    const std::string& name = shape.openedBy.empty() ? shape.closedBy : shape.openedBy;
    const bool there = scene.hasShape(index);
    const QColor colour = switchColour(scene.hole, name);
    painter.setClipRect(scene.picture(), Qt::IntersectClip);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(screenPen(colour, 1, there ? Qt::SolidLine : Qt::DashLine));
    painter.drawPolygon(outlineOf(shape, scene.hole.width()));
}

QPolygonF curve(const Hole& hole, std::size_t index) {
    return outlineOf(hole.shapes[index], hole.width());
}

}  // namespace

/// Shapes cut and cover each other, so only those that come and go have an outline of their own.
template <>
PartKind describeKind<Shape>() {
    return {.filled = true, .addTools = addTools, .paint = paint, .curve = curve};
}

}  // namespace sixiron
