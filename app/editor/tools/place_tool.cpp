#include "app/editor/document/workbench.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"

#include <algorithm>

namespace sixiron {
namespace {

/// Puts down the tee, the cup or a new peg, which follows the pointer until the release.
class PlaceTool : public Tool {
public:
    PlaceTool(Workbench& workbench, PartKind kind) : bench_(workbench), kind_(kind) {}

    ToolInfo info() const override {
        if (kind_ == PartKind::Tee)
            return {"T&ee", "tee", "T", "Click where the ball starts. The tee drops to the ground."};
        if (kind_ == PartKind::Cup)
            return {"&Cup", "cup", "C", "Click where the hole ends. The cup drops to the ground."};
        return {"Pe&g", "peg", "O", "Click to add a peg, which bounces the ball once and breaks."};
    }

    void press(const Pointer& pointer) override {
        index_ = kind_ == PartKind::Peg ? bench_.hole().pegs.size() : 0;
        if (index_ >= maxPegs) {
            Q_EMIT bench_.remarked(QString("A hole may have %1 pegs.").arg(maxPegs));
            return;
        }
        placing_ = true;
        move(pointer);
        bench_.select({{kind_, index_}});
    }

    /// A second peg would hide behind the first.
    void doubleClick(const Pointer& pointer) override {
        if (kind_ != PartKind::Peg)
            press(pointer);
    }

    void move(const Pointer& pointer) override {
        at_ = bench_.snap(pointer.at, pointer);
        if (!placing_)
            return;
        bench_.reshape(
            kind_ == PartKind::Peg ? "Add Peg" : "Place " + info().name.remove('&'),
            [&](Hole& hole) {
                if (kind_ == PartKind::Peg) {
                    hole.pegs.resize(index_ + 1);
                    hole.pegs[index_].at = *at_;
                } else {
                    Point& marker = kind_ == PartKind::Tee ? hole.tee : hole.cup;
                    marker.x = std::clamp<double>(at_->x, sideMargin, hole.width() - sideMargin);
                    marker.y = std::min<double>(at_->y, screenHeight - 1);
                }
            },
            Step::Drag);
    }

    void release(const Pointer&) override {
        placing_ = false;
        bench_.document().endDrag();
    }

    bool busy() const override { return placing_; }

    void abort() override {
        at_.reset();
        if (std::exchange(placing_, false))
            bench_.document().cancelDrag();
    }

    void paint(QPainter& painter) const override {
        if (at_ && !placing_ && kind_ == PartKind::Peg)
            paintRing(painter, *at_, Peg().radius);
    }

private:
    Workbench& bench_;
    PartKind kind_;
    std::size_t index_ = 0;
    std::optional<Point> at_;
    bool placing_ = false;
};

}  // namespace

std::unique_ptr<Tool> makePlaceTool(Workbench& workbench, PartKind kind) {
    return std::make_unique<PlaceTool>(workbench, kind);
}

}  // namespace sixiron
