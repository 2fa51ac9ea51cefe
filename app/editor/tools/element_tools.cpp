#include "app/editor/document/geometry.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

/// Makes things of one kind.
class KindTool : public BenchTool {
public:
    KindTool(Workbench& workbench, const PartKind* kind, ToolInfo info, Drafting drafting)
        : BenchTool(workbench, std::move(info)), kind_(kind), drafting_(std::move(drafting)) {}

protected:
    QString stepName() const {
        return (kind_->marker   ? "Place "
                : kind_->filled ? "Draw "
                                : "Add ") +
               QString(info().name).remove('&');
    }

    /// A hole with only a new element at these points. Places that are still to come take the last.
    Hole draft(const std::vector<Point>& points, const Hole& into) const {
        Hole hole;
        const Part part{kind_, kind_->table->add(hole)};
        if (std::vector<Point>* list = listOf(hole, part))
            *list = points;
        for (std::size_t i = 0; Point * place : placesOf(hole, part))
            *place = points[std::min(i++, points.size() - 1)];
        if (drafting_.prepare)
            drafting_.prepare(hole, into);
        return hole;
    }

    void paintNew(QPainter& painter, const std::vector<Point>& points) const {
        const Hole hole = draft(points, bench_.hole());
        if (drafting_.paint)
            return drafting_.paint(painter, hole);
        paintOutline(painter, toPolygon(points), Qt::white);
        if (kind_->body)
            paintRing(painter, kind_->body({hole, *bench_.document().bake()}, 0, 0));
    }

    const PartKind* kind_;

private:
    Drafting drafting_;
};

/// What is put down follows the pointer until the release.
class PlaceTool : public KindTool {
public:
    using KindTool::KindTool;

    void press(const Pointer& pointer) override {
        if (kind_->marker || bench_.hasRoomFor(*kind_))
            original_ = bench_.hole();
        move(pointer);
    }

    /// A second element would hide behind the first.
    void doubleClick(const Pointer& pointer) override {
        if (kind_->marker)
            press(pointer);
    }

    void move(const Pointer& pointer) override {
        at_ = bench_.snap(pointer.at, pointer);
        if (!original_)
            return;
        bench_.reshape(
            stepName(), [&](Hole& hole) { place(hole = *original_); }, Step::Drag);
        bench_.select({{kind_, kind_->count(bench_.hole()) - 1}});
    }

    void release(const Pointer&) override {
        original_.reset();
        bench_.document().endDrag();
    }

    bool busy() const override { return original_.has_value(); }

    void abort() override {
        at_.reset();
        if (std::exchange(original_, std::nullopt))
            bench_.document().cancelDrag();
    }

    void paint(QPainter& painter) const override {
        if (at_ && !busy() && !kind_->marker)
            paintNew(painter, {*at_});
    }

private:
    void place(Hole& hole) const {
        if (kind_->marker)
            hole.*kind_->marker = {std::clamp<double>(at_->x, sideMargin, hole.width() - sideMargin),
                                   std::clamp<double>(at_->y, 1, screenHeight - 1)};
        else
            addParts(hole, draft({*at_}, hole));
    }

    std::optional<Point> at_;
    std::optional<Hole> original_;  ///< As it was at the press.
};

/// Collects points, one click at a time.
class PathTool : public KindTool {
public:
    using KindTool::KindTool;

    void press(const Pointer& pointer) override {
        move(pointer);
        if (closing_)
            finish();
        else if (points_.empty() || points_.back() != *next_)
            points_.push_back(*next_);
        // Single places need no closing.
        if (points_.size() == placesOf(kind_->table->defaults()).size() && !points_.empty())
            finish();
    }

    void move(const Pointer& pointer) override {
        closing_ = points_.size() > 1 && distance(pointer.at, points_.front()) <= pointer.reach;
        // An area is to leave no crack above the ground, but a portal's end needs room for the ball.
        Point at = closing_        ? points_.front()
                   : kind_->filled ? bench_.snapToGround(pointer.at, pointer)
                                   : bench_.snap(pointer.at, pointer);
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
        paintNew(painter, points);
        paintHandles(painter, points, Qt::white);
        if (!points_.empty())
            paintHandles(painter, std::span(points_).first(1), hoverColour, closing_ ? 13 : 9);
    }

private:
    void finish() {
        const std::size_t fewest = fewestPoints(*kind_);
        if (points_.size() < fewest || (kind_->filled && boundsOf(points_).isEmpty())) {
            Q_EMIT bench_.remarked(QString("A %1 needs %2 points%3.")
                                       .arg(kind_->name.data())
                                       .arg(fewest)
                                       .arg(kind_->filled ? " that are not in one line" : ""));
            return;
        }
        bench_.add(stepName(), draft(points_, bench_.hole()));
        abort();
    }

    std::vector<Point> points_;
    std::optional<Point> next_;
    bool closing_ = false;
};

}  // namespace

std::unique_ptr<Tool> makePlaceTool(Workbench& bench, const PartKind* kind, ToolInfo info,
                                    Drafting drafting) {
    return std::make_unique<PlaceTool>(bench, kind, std::move(info), std::move(drafting));
}

std::unique_ptr<Tool> makePathTool(Workbench& bench, const PartKind* kind, ToolInfo info, Drafting drafting) {
    return std::make_unique<PathTool>(bench, kind, std::move(info), std::move(drafting));
}

}  // namespace sixiron
