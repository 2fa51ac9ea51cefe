#include "app/editor/document/corners.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/sight.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

constexpr double reachInPixels = 7;  ///< Pointer::reach on the screen.

/// A handle of the frame around the selection. x and y are -1, 0 or 1: the side that it is on.
struct Grip {
    int x = 0;
    int y = 0;
    Point at{};

    bool rotates() const { return x == 0 && y == 0; }
};

/// The frame stands off from the points, so that those at its corners can still be picked.
QRectF frameAround(const QRectF& bounds, double reach) {
    const double gap = 1.7 * reach;
    return bounds.adjusted(-gap, -gap, gap, gap);
}

std::vector<Grip> gripsOf(const QRectF& bounds, double reach) {
    if (bounds.isNull())
        return {};
    const QRectF frame = frameAround(bounds, reach);
    std::vector<Grip> grips{{0, 0, {frame.center().x(), frame.top() - 3 * reach}}};
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            if ((x != 0 || y != 0) && (x == 0 || bounds.width() > 0) && (y == 0 || bounds.height() > 0))
                grips.push_back({x,
                                 y,
                                 {frame.center().x() + x * frame.width() / 2,
                                  frame.center().y() + y * frame.height() / 2}});
    return grips;
}

class SelectTool : public BenchTool {
public:
    explicit SelectTool(Workbench& workbench)
        : BenchTool(workbench, {"&Select", "select", "V",
                                "Drag a point or a shape. Shift-click adds. Double-click splits an edge, or "
                                "curves a point. Drag "
                                "from the ball to shoot.",
                                Qt::ArrowCursor}) {}

    void press(const Pointer& pointer) override {
        start_ = now_ = pointer;
        moved_ = false;
        original_ = bench_.hole();
        before_ = bench_.selection();
        dial_ = dialAt(pointer);
        grip_ = dial_ ? std::nullopt : gripAt(pointer);
        hit_ = dial_ || grip_ ? std::nullopt : partAt(pointer);
        if (dial_) {
            mode_ = Mode::Dial;
        } else if (grip_) {
            mode_ = Mode::Transform;
        } else if (!hit_ || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            mode_ = Mode::Band;
        } else {
            mode_ = Mode::Move;
            if (!before_.contains(*hit_))
                bench_.select({*hit_});
        }
    }

    void move(const Pointer& pointer) override {
        now_ = pointer;
        if (mode_ == Mode::Idle) {
            hover_ = dialAt(pointer) || gripAt(pointer) ? std::nullopt : partAt(pointer);
            return;
        }
        moved_ = moved_ || distance(pointer.at, start_.at) > pointer.reach / 2;
        if (!moved_)
            return;
        if (mode_ == Mode::Band) {
            Selection found = partsIn(bench_.hole(), band());
            if (start_.modifiers.testFlag(Qt::ShiftModifier))
                found.insert(before_.begin(), before_.end());
            bench_.select(std::move(found));
        } else if (mode_ == Mode::Move) {
            apply("Move", translation());
        } else if (mode_ == Mode::Dial) {
            bench_.reshape(
                dial_->name, [&](Hole& hole) { dial_->set(hole = original_, draggedArm()); }, Step::Drag);
        } else {
            grip_->rotates() ? apply("Rotate", rotation()) : apply("Scale", scaling());
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (!moved_ && (mode_ == Mode::Move || mode_ == Mode::Band))
            click();
        mode_ = Mode::Idle;
        bench_.document().endDrag();
    }

    void doubleClick(const Pointer& pointer) override {
        const std::optional<Part> hit = partAt(pointer);
        const auto edge = edgeAt(pointer, Sight(bench_.hole()));
        if (hit && hit->isPoint())
            bench_.reshape("Corner or Curve", [&](Hole& hole) { toggleCorners(hole, {*hit}); });
        if (!edge || (hit && hit->isPoint()))
            return press(pointer);
        const Part owner = edge->first;
        const int index = edge->second.after + 1;
        bench_.document().editHole(
            "Split Edge", [&](Hole& hole) { insertPoint(hole, owner, index, tidy(edge->second.at)); });
        bench_.select({{owner.kind, owner.index, index}});
        press(pointer);
    }

    bool key(const QKeyEvent& event) override {
        static const std::map<int, QPointF> arrows{
            {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
        if (busy() || bench_.selection().empty())
            return false;
        if (event.key() == Qt::Key_Escape) {
            bench_.select({});
            return true;
        }
        if (!arrows.contains(event.key()))
            return false;
        const QPointF shift = arrows.at(event.key()) *
                              (event.modifiers().testFlag(Qt::ShiftModifier) ? bench_.options.grid : 1);
        bench_.reshape(
            "Nudge",
            [&](Hole& hole) {
                transformParts(hole, bench_.selection(), QTransform::fromTranslate(shift.x(), shift.y()));
            },
            Step::Merge);
        return true;
    }

    bool busy() const override { return mode_ != Mode::Idle; }

    void abort() override {
        hover_.reset();
        if (std::exchange(mode_, Mode::Idle) != Mode::Idle)
            bench_.document().cancelDrag();
    }

    void paint(QPainter& painter) const override {
        const Hole& hole = bench_.hole();
        const double reach = reachInPixels / painter.transform().m11();
        const Selection owners = ownersOf(bench_.selection());
        const bool hovering = mode_ == Mode::Idle && hover_ && !pointsOf(hole, *hover_).empty();
        if (hovering && !owners.contains(hover_->owner()))
            paintPart(painter, hover_->owner(), QColor(255, 255, 255, 170), 5);
        for (const Part owner : owners)
            paintPart(painter, owner, Qt::white, 7);
        paintPoints(painter, bench_.selection(), selectionColour, 7);
        if (hovering && hover_->isPoint())
            paintPoints(painter, {*hover_}, hoverColour, 9);

        if (mode_ == Mode::Band && moved_) {
            painter.setPen(screenPen(selectionColour));
            painter.setBrush(QColor(0x2f, 0x9b, 0xff, 40));
            painter.drawRect(band());
        } else if (mode_ == Mode::Idle || !moved_) {
            paintFrame(painter, reach);
        }
        for (const Dial& dial : dials())
            paintDial(painter, dial.arm);
    }

private:
    enum class Mode { Idle, Band, Move, Transform, Dial };

    QRectF band() const { return QRectF(toQt(start_.at), toQt(now_.at)).normalized(); }
    QRectF bounds(const Hole& hole) const { return boundsOf(pointsOf(hole, bench_.selection())); }

    std::optional<Grip> gripAt(const Pointer& pointer) const {
        for (const Grip& grip : gripsOf(bounds(bench_.hole()), pointer.reach))
            if (distance(grip.at, pointer.at) <= pointer.reach)
                return grip;
        return std::nullopt;
    }

    std::vector<Dial> dials() const {
        const Selection owners = ownersOf(bench_.selection());
        if (owners.size() != 1 || !owners.begin()->kind->dials ||
            pointsOf(bench_.hole(), *owners.begin()).empty())
            return {};
        return owners.begin()->kind->dials(bench_.hole(), owners.begin()->index);
    }

    /// Unless one of the element's points is nearer, so that a small thing can still be moved.
    std::optional<Dial> dialAt(const Pointer& pointer) const {
        double gap = pointer.reach;
        std::optional<Dial> nearest;
        for (const Dial& dial : dials())
            if (const double away = QLineF(dial.arm.p2(), toQt(pointer.at)).length(); away < gap) {
                gap = away;
                nearest = dial;
            }
        if (nearest)
            for (const Point point : pointsOf(bench_.hole(), ownersOf(bench_.selection())))
                if (distance(point, pointer.at) <= gap)
                    return std::nullopt;
        return nearest;
    }

    /// In whole degrees; with Shift, in fifteens.
    double stepped(double degrees) const {
        const double step = now_.modifiers.testFlag(Qt::ShiftModifier) ? 15 : 1;
        return std::fmod(std::round(degrees / step) * step, 360);
    }

    QLineF draggedArm() const {
        QLineF arm(dial_->arm.p1(), dial_->arm.p2() + toQt(now_.at) - toQt(start_.at));
        arm.setAngle(stepped(arm.angle()));
        return arm;
    }

    Scene scene(double zoom) const {
        return {bench_.hole(),
                *bench_.document().bake(),
                zoom,
                {},
                Gallery::of(bench_.document()).artwork().get()};
    }

    /// The selected ones first, and then from the top down.
    std::vector<Part> elementsToPick() const {
        const Selection all = allElements(bench_.hole());
        std::vector<Part> parts(all.rbegin(), all.rend());
        std::erase_if(parts, [&](Part part) { return !isEditable(bench_.hole(), part); });
        const Selection owners = ownersOf(bench_.selection());
        std::stable_partition(parts.begin(), parts.end(), [&](Part part) { return owners.contains(part); });
        return parts;
    }

    /// What is selected has its whole outline drawn.
    bool isSeen(Part owner, Point place, const Sight& sight) const {
        const auto next = bench_.selection().lower_bound(owner);
        return (next != bench_.selection().end() && next->owner() == owner) || sight.shows(owner, place);
    }

    std::optional<std::pair<Part, EdgeSpot>> edgeAt(const Pointer& pointer, const Sight& sight) const {
        for (const Part owner : elementsToPick())
            if (const auto spot = edgeNear(bench_.hole(), owner, pointer.at, pointer.reach);
                spot && isSeen(owner, spot->at, sight))
                return std::pair(owner, *spot);
        return std::nullopt;
    }

    std::optional<Part> pointAt(const Pointer& pointer, const Sight& sight) const {
        std::optional<Part> best;
        double gap = pointer.reach;
        for (const Part owner : elementsToPick()) {
            const std::vector<Point> points = pointsOf(bench_.hole(), owner);
            for (std::size_t i = 0; i < points.size(); ++i)
                if (distance(points[i], pointer.at) < gap && isSeen(owner, points[i], sight)) {
                    gap = distance(points[i], pointer.at);
                    best = {owner.kind, owner.index, hasHandles(*owner.kind) ? int(i) : Part::whole};
                }
        }
        return best;
    }

    /// The smallest, so that none hides another for good.
    std::optional<Part> bodyAt(const Pointer& pointer) const {
        std::optional<Part> best;
        double least = 0;
        for (const Part part : allParts(bench_.hole())) {
            if (!part.kind->body || !isEditable(bench_.hole(), part))
                continue;
            const QPainterPath body = part.kind->body(scene(reachInPixels / pointer.reach), part.index, 0);
            if (body.contains(toQt(pointer.at)) && (!best || body.boundingRect().width() <= least)) {
                least = body.boundingRect().width();
                best = part;
            }
        }
        return best;
    }

    std::optional<Part> partAt(const Pointer& pointer) const {
        const Sight sight(bench_.hole());
        if (const auto point = pointAt(pointer, sight))
            return point;
        if (const auto body = bodyAt(pointer))
            return body;
        if (const auto edge = edgeAt(pointer, sight))
            return edge->first;
        return areaAt(bench_.hole(), pointer.at);
    }

    void click() {
        Selection next = start_.modifiers.testFlag(Qt::ShiftModifier) ? before_ : Selection{};
        if (hit_ && hit_->isPoint())
            next.erase(hit_->owner());
        if (hit_ && next.erase(*hit_) == 0)
            next.insert(*hit_);
        bench_.select(std::move(next));
    }

    void apply(const QString& name, const QTransform& transform) {
        bench_.reshape(
            name,
            [&](Hole& hole) {
                hole = original_;
                transformParts(hole, bench_.selection(), transform);
            },
            Step::Drag);
    }

    /// Where a point goes if it follows the pointer.
    QPointF follow(QPointF point) const {
        return toQt(
            bench_.snap({point.x() + now_.at.x - start_.at.x, point.y() + now_.at.y - start_.at.y}, now_));
    }

    /// The point nearest to the press is the one that snaps. Shift keeps the move level or upright.
    QTransform translation() const {
        const std::vector<Point> points = pointsOf(original_, *hit_);
        const QPointF anchor = toQt(*std::min_element(points.begin(), points.end(), [&](Point a, Point b) {
            return distance(a, start_.at) < distance(b, start_.at);
        }));
        QPointF shift = follow(anchor) - anchor;
        if (now_.modifiers.testFlag(Qt::ShiftModifier))
            (std::abs(shift.x()) < std::abs(shift.y()) ? shift.rx() : shift.ry()) = 0;
        return QTransform::fromTranslate(shift.x(), shift.y());
    }

    QTransform rotation() const {
        const QPointF centre = bounds(original_).center();
        const double turn = QLineF(centre, toQt(now_.at)).angleTo(QLineF(centre, toQt(start_.at)));
        return about(centre, QTransform().rotate(stepped(turn)));
    }

    /// About the opposite side. With Shift, a corner keeps the proportions.
    QTransform scaling() const {
        const QRectF box = bounds(original_);
        const QPointF half(grip_->x * box.width() / 2, grip_->y * box.height() / 2);
        const QPointF fixed = box.center() - half;
        const QPointF size = follow(box.center() + half) - fixed;
        double x = grip_->x == 0 ? 1 : size.x() / (2 * half.x());
        double y = grip_->y == 0 ? 1 : size.y() / (2 * half.y());
        if (now_.modifiers.testFlag(Qt::ShiftModifier) && grip_->x != 0 && grip_->y != 0)
            x = y = std::max(x, y);
        // A selection scaled to nothing could never be opened out again.
        return about(fixed, QTransform::fromScale(x == 0 ? 0.01 : x, y == 0 ? 0.01 : y));
    }

    void paintPart(QPainter& painter, Part owner, const QColor& colour, double handleSide) const {
        const double zoom = painter.transform().m11();
        const QPolygonF outline = outlineOf(bench_.hole(), owner);
        if (!outline.isEmpty())
            paintOutline(painter, outline, colour);
        if (owner.kind->body)
            painter.strokePath(owner.kind->body(scene(zoom), owner.index, 3 / zoom), screenPen(colour, 1.5));
        paintPoints(painter, {owner}, colour, handleSide);
    }

    /// A corner is square, and a point of a curve is round.
    void paintPoints(QPainter& painter, const Selection& parts, const QColor& colour, double side) const {
        const Hole& hole = bench_.hole();
        std::vector<Point> square, round;
        for (const Part owner : ownersOf(parts))
            if (hasHandles(*owner.kind))
                for (int i = 0; const Point point : pointsOf(hole, owner)) {
                    const bool curves = owner.kind->name == "shape" && !isCorner(hole.shapes[owner.index], i);
                    if (parts.contains({owner.kind, owner.index, i++}) || parts.contains(owner))
                        (curves ? round : square).push_back(point);
                }
        paintHandles(painter, square, colour, side);
        paintCurveHandles(painter, round, colour, side);
    }

    void paintFrame(QPainter& painter, double reach) const {
        const QRectF box = bounds(bench_.hole());
        if (box.isNull())
            return;
        const QRectF frame = frameAround(box, reach);
        paintOutline(painter, frame, QColor(190, 225, 255));
        painter.setPen(screenPen(QColor(16, 20, 28)));
        for (const Grip& grip : gripsOf(box, reach)) {
            if (grip.rotates())
                painter.drawLine(toQt(grip.at), QPointF(grip.at.x, frame.top()));
            painter.setBrush(grip.rotates() ? selectionColour : QColor(Qt::white));
            painter.drawEllipse(toQt(grip.at), reach * 0.6, reach * 0.6);
        }
    }

    Mode mode_ = Mode::Idle;
    Pointer start_;
    Pointer now_;
    bool moved_ = false;
    Hole original_;     ///< As it was at the press.
    Selection before_;  ///< Likewise.
    std::optional<Part> hit_;
    std::optional<Part> hover_;
    std::optional<Grip> grip_;
    std::optional<Dial> dial_;
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(Workbench& workbench) {
    return std::make_unique<SelectTool>(workbench);
}

}  // namespace sixiron
