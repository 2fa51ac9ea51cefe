#include "app/editor/document/geometry.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"

#include <cmath>

namespace sixiron {
namespace {

/// Drags out a rectangle, or the ellipse inside it.
class BoxTool : public BenchTool {
public:
    BoxTool(Workbench& workbench, ToolInfo info, bool round)
        : BenchTool(workbench, std::move(info)), round_(round) {}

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
            bench_.add(round_ ? "Draw Ellipse" : "Draw Rectangle", {.shapes = {shape()}});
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
        Shape shape = bench_.shape(round_ ? ellipsePoints(box())
                                          : std::vector{*from_, {to_.x, from_->y}, to_, {from_->x, to_.y}});
        shape.smooth = round_;
        return shape;
    }

    bool round_;
    std::optional<Point> from_;
    Point to_;
};

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(makePathTool(
        bench, kind,
        {"&Polygon", "polygon", "P",
         "Click to add points. The first point or Enter closes; Backspace takes one back; Esc gives up."},
        {[&bench](Hole& draft) { draft.shapes[0] = bench.shape(draft.shapes[0].points); },
         [&bench](QPainter& painter, const Hole& draft) { paintDraft(painter, bench, draft.shapes[0]); }}));
    context.addTool(std::make_unique<BoxTool>(
        bench, ToolInfo{"&Rectangle", "rectangle", "R", "Drag from corner to corner. Shift makes a square."},
        false));
    context.addTool(std::make_unique<BoxTool>(
        bench, ToolInfo{"&Ellipse", "ellipse", "E", "Drag from corner to corner. Shift makes a circle."},
        true));
    addPaintTools(context, bench);
}

QPolygonF curve(const Hole& hole, std::size_t index) {
    return outlineOf(hole.shapes[index], hole.width());
}

}  // namespace

/// Shapes cut and cover each other, so renderScenery paints them all as one ground.
template <>
PartKind describeKind<Shape>() {
    return {.filled = true, .addTools = addTools, .curve = curve};
}

}  // namespace sixiron
