#include "app/editor/canvas/canvas.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

void addShape(Workbench& bench, const QString& name, Shape shape) {
    bench.reshape(name, [&](Hole& hole) { hole.shapes.push_back(std::move(shape)); });
    bench.select({{PartKind::Shape, bench.hole().shapes.size() - 1}});
}

/// Collects a closed path, one click at a time.
class PathTool : public Tool {
public:
    explicit PathTool(Workbench& workbench) : bench_(workbench) {}

    void press(const Pointer& pointer) override {
        move(pointer);
        if (closing_)
            finish();
        else if (points_.empty() || points_.back() != *next_)
            points_.push_back(*next_);
    }

    void move(const Pointer& pointer) override {
        closing_ = points_.size() > 1 && distance(pointer.at, points_.front()) <= pointer.reach;
        Point at = closing_ ? points_.front() : bench_.snapToGround(pointer.at, pointer);
        if (!closing_ && !points_.empty() && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            const Point last = points_.back();
            at =
                std::abs(at.x - last.x) > std::abs(at.y - last.y) ? Point{at.x, last.y} : Point{last.x, at.y};
        }
        next_ = at;
    }

    void doubleClick(const Pointer& pointer) override {
        // Two quick clicks on different points are no double-click.
        move(pointer);
        if (!points_.empty())
            points_.back() == *next_ ? finish() : press(pointer);
    }

    bool key(const QKeyEvent& event) override {
        if (points_.empty())
            return false;
        if (event.key() == Qt::Key_Backspace)
            points_.pop_back();
        else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
            finish();
        else
            return false;
        closing_ = false;
        return true;
    }

    bool busy() const override { return !points_.empty(); }

    void abort() override {
        points_.clear();
        next_.reset();
        closing_ = false;
    }

    void paint(QPainter& painter) const override {
        if (!next_)
            return;
        std::vector<Point> points = points_;
        if (!closing_)
            points.push_back(*next_);
        paintPath(painter, points);
        paintHandles(painter, points, Qt::white);
        if (!points_.empty())
            paintHandles(painter, std::span(points_).first(1), hoverColour, closing_ ? 13 : 9);
    }

protected:
    /// Returns whether the points were enough.
    virtual bool commit(const std::vector<Point>& points) = 0;
    virtual void paintPath(QPainter& painter, const std::vector<Point>& points) const = 0;

    Workbench& bench_;

private:
    void finish() {
        if (commit(std::vector(points_)))
            abort();
    }

    std::vector<Point> points_;
    std::optional<Point> next_;
    bool closing_ = false;
};

class PolygonTool : public PathTool {
public:
    using PathTool::PathTool;

    ToolInfo info() const override {
        return {
            "&Polygon", "polygon", "P",
            "Click to add points. The first point or Enter closes; Backspace takes one back; Esc gives up."};
    }

private:
    bool commit(const std::vector<Point>& points) override {
        if (points.size() < 3 || boundsOf(points).isEmpty()) {
            Q_EMIT bench_.remarked("A shape needs three points that are not in one line.");
            return false;
        }
        addShape(bench_, "Draw Polygon", bench_.shape(points));
        return true;
    }

    void paintPath(QPainter& painter, const std::vector<Point>& points) const override {
        paintDraft(painter, bench_, bench_.shape(points));
    }
};

class MoverTool : public PathTool {
public:
    using PathTool::PathTool;

    ToolInfo info() const override {
        return {"&Mover", "mover", "M",
                "Click along the path of a moving bumper. The first point or Enter closes it."};
    }

private:
    bool commit(const std::vector<Point>& points) override {
        if (bench_.hole().movers.size() >= maxMovers) {
            Q_EMIT bench_.remarked(QString("A hole may have %1 movers.").arg(maxMovers));
            return true;
        }
        bench_.document().editHole("Add Mover", [&](Hole& hole) { hole.movers.push_back({points}); });
        bench_.select({{PartKind::Mover, bench_.hole().movers.size() - 1}});
        return true;
    }

    void paintPath(QPainter& painter, const std::vector<Point>& points) const override {
        paintOutline(painter, toPolygon(points), Qt::white);
        painter.drawEllipse(toQt(points.front()), Mover().radius, Mover().radius);
    }
};

/// Drags out a rectangle, or the ellipse inside it.
class BoxTool : public Tool {
public:
    BoxTool(Workbench& workbench, bool round) : bench_(workbench), round_(round) {}

    ToolInfo info() const override {
        if (round_)
            return {"&Ellipse", "ellipse", "E", "Drag from corner to corner. Shift makes a circle."};
        return {"&Rectangle", "rectangle", "R", "Drag from corner to corner. Shift makes a square."};
    }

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
            addShape(bench_, round_ ? "Draw Ellipse" : "Draw Rectangle", shape());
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

    Workbench& bench_;
    bool round_;
    std::optional<Point> from_;
    Point to_;
};

}  // namespace

std::unique_ptr<Tool> makePolygonTool(Workbench& workbench) {
    return std::make_unique<PolygonTool>(workbench);
}

std::unique_ptr<Tool> makeMoverTool(Workbench& workbench) {
    return std::make_unique<MoverTool>(workbench);
}

std::unique_ptr<Tool> makeRectangleTool(Workbench& workbench) {
    return std::make_unique<BoxTool>(workbench, false);
}

std::unique_ptr<Tool> makeEllipseTool(Workbench& workbench) {
    return std::make_unique<BoxTool>(workbench, true);
}

}  // namespace sixiron
