#include "app/editor/canvas/swatches.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/sculpt.hpp"
#include "app/editor/document/sight.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"
#include "core/course/materials.hpp"

#include <QPainter>

namespace sixiron {
namespace {

/// A shape that must keep exactly these edges, whatever the options say.
Shape straightShape(const Workbench& bench, Ring ring) {
    Shape shape = bench.shape(std::move(ring));
    shape.smooth = false;
    return shape;
}

class BrushTool : public BenchTool {
public:
    explicit BrushTool(Workbench& workbench)
        : BenchTool(
              workbench,
              {"&Brush", "brush", "B",
               "Drag to add ground; a loop is filled. Shift, or the air material, carves. [ and ] set the "
               "size."}) {}

    void press(const Pointer& pointer) override {
        carving_ = pointer.modifiers.testFlag(Qt::ShiftModifier) || bench_.options.material == airName;
        path_ = {pointer.at};
    }

    void move(const Pointer& pointer) override {
        at_ = pointer.at;
        if (busy() && distance(path_.back(), pointer.at) >= 1)
            path_.push_back(pointer.at);
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        const DrawingOptions& options = bench_.options;
        const double tolerance = std::min(options.smooth ? 0.9 : 0.5, options.size / 8.0);
        const std::vector<Point> path = std::exchange(path_, {});
        bench_.select({});
        bench_.reshape(carving_ ? "Carve" : "Brush", [&](Hole& hole) {
            for (Ring& ring : strokeOutlines(hole, path, options.size, tolerance)) {
                Shape shape = bench_.shape(std::move(ring));
                if (carving_)
                    shape.material = airName;
                carving_ ? carve(hole, std::move(shape)) : addGround(hole, std::move(shape));
            }
        });
    }

    bool busy() const override { return !path_.empty(); }

    void abort() override {
        path_.clear();
        at_.reset();
    }

    void paint(QPainter& painter) const override {
        const double size = bench_.options.size;
        if (busy()) {
            const QColor colour = carving_
                                      ? QColor(255, 255, 255, 150)
                                      : materialColour(bench_.document().planet(), bench_.options.material);
            painter.setPen(QPen(colour, size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            path_.size() == 1 ? painter.drawPoint(toQt(path_[0])) : painter.drawPolyline(toPolygon(path_));
        }
        if (at_)
            paintRing(painter, disc(*at_, size / 2));
    }

private:
    std::vector<Point> path_;
    std::optional<Point> at_;
    bool carving_ = false;
};

class FillTool : public BenchTool {
public:
    explicit FillTool(Workbench& workbench)
        : BenchTool(workbench,
                    {"&Fill", "fill", "F",
                     "Click a shape to give it the material, or click in a hollow to fill it to that height.",
                     Qt::PointingHandCursor}) {}

    void move(const Pointer& pointer) override {
        abort();
        const Hole& hole = bench_.hole();
        const std::optional<std::size_t> seen = Sight(hole).shapeAt(pointer.at);
        if (seen && hole.shapes[*seen].material != airName) {
            if (const Part shape{partKind("shape"), *seen}; isEditable(hole, shape))
                shape_ = shape;
        } else if (bench_.options.material != airName) {
            pool_ = Coast(hole).pool({pointer.at.x, bench_.snap(pointer.at, pointer).y});
        }
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        bench_.reshape("Fill", [&](Hole& hole) {
            if (shape_)
                hole.shapes[shape_->index].material = bench_.options.material;
            else if (pool_)
                hole.shapes.push_back(straightShape(bench_, *pool_));
        });
        abort();
    }

    /// The first click has done the work.
    void doubleClick(const Pointer&) override {}

    void abort() override {
        shape_.reset();
        pool_.reset();
    }

    void paint(QPainter& painter) const override {
        if (pool_)
            paintDraft(painter, bench_, straightShape(bench_, *pool_));
        else if (shape_ && shape_->index < bench_.hole().shapes.size())
            paintOutline(painter, outlineOf(bench_.hole(), *shape_), Qt::white);
    }

private:
    std::optional<Part> shape_;
    std::optional<Ring> pool_;
};

class StripTool : public BenchTool {
public:
    explicit StripTool(Workbench& workbench)
        : BenchTool(
              workbench,
              {"S&trip", "strip", "S",
               "Drag along the ground to lay the material into its surface: a bunker, a patch of ice."}) {}

    void press(const Pointer& pointer) override {
        coast_.emplace(bench_.hole());
        from_ = spot_ = coast_->nearest(pointer.at);
    }

    void move(const Pointer& pointer) override {
        if (!busy()) {
            spot_ = Coast(bench_.hole()).nearest(pointer.at);
            return;
        }
        spot_ = coast_->nearest(pointer.at, from_->ring);
        rings_ = spot_ ? coast_->strip(*from_, *spot_, bench_.options.size / 2.0) : std::vector<Ring>();
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        const std::vector<Ring> rings = std::move(rings_);
        abort();
        if (rings.empty())
            Q_EMIT bench_.remarked("Hold the button down and drag along the ground.");
        bench_.reshape("Lay Strip", [&](Hole& hole) {
            for (const Ring& ring : rings)
                hole.shapes.push_back(straightShape(bench_, ring));
        });
    }

    bool busy() const override { return from_.has_value(); }

    void abort() override {
        from_ = spot_ = std::nullopt;
        rings_.clear();
    }

    void paint(QPainter& painter) const override {
        for (const Ring& ring : rings_)
            paintDraft(painter, bench_, straightShape(bench_, ring));
        if (spot_)
            paintHandles(painter, {&spot_->at, 1}, hoverColour, 9);
    }

private:
    std::optional<Coast> coast_;
    std::optional<Coast::Spot> from_;
    std::optional<Coast::Spot> spot_;
    std::vector<Ring> rings_;
};

}  // namespace

void addPaintTools(EditorContext& context, Workbench& workbench) {
    context.addTool(std::make_unique<BrushTool>(workbench));
    context.addTool(std::make_unique<FillTool>(workbench));
    context.addTool(std::make_unique<StripTool>(workbench));
}

}  // namespace sixiron
