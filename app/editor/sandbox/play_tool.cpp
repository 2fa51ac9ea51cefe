#include "app/editor/document/document.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "core/compare/vector_math.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <numbers>

namespace sixiron {

using namespace vectors;

namespace {

constexpr double dragPerPower = 2.5;  ///< Widget px.
constexpr double radiansPerAngle = 2 * std::numbers::pi / angleCount;

/// Aims with the mouse, by a drag the way the ball is to go, or with the C64's keys.
class PlayTool : public QObject, public Tool {
public:
    PlayTool(EditorContext& context, PlaySession& session)
        : Tool({"Pla&y", "play", "L",
                "Drag from the ball the way it is to fly. Or, as on the C64: ← → aim, ↑ ↓ power, Space hits. "
                "Alt-click or Ctrl-click drops the ball.",
                Qt::PointingHandCursor}),
          context_(context), canvas_(context.canvas()), session_(session) {
        canvas_.installEventFilter(this);
        connect(&canvas_, &Canvas::toolChanged, this, [this] { runMovers(canvas_.hasFocus()); });
    }

    bool claims(const Pointer& pointer) const override {
        return pointer.modifiers.testFlag(Qt::AltModifier) ||
               (session_.round().start && session_.finished() && !session_.playing() && onBall(pointer));
    }

    void press(const Pointer& pointer) override {
        spaceTapped_ = false;
        // Some window managers keep Alt-clicks for themselves.
        if (pointer.modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier) &&
            !session_.startAt(pointer.at))
            return context_.showMessage("There is no room for the ball there.");
        if (!session_.round().start)
            return context_.showMessage(session_.hindrance());
        session_.seek(session_.round().length());
        drag_ = {pointer.at, session_.aim()};
    }

    void move(const Pointer& pointer) override {
        if (!drag_ || !session_.round().start)
            return;
        drag_->moved = drag_->moved || norm(pointer.at - drag_->from) > pointer.reach / 2;
        drag_->armed = drag_->moved && !onBall(pointer);
        if (!drag_->armed)
            return;
        const Point pull = pointer.at - ball();
        const double length = (norm(pull) - grip(pointer)) * canvas_.zoom();
        session_.setAim({static_cast<int>(std::lround(std::atan2(-pull.y, pull.x) / radiansPerAngle)),
                         static_cast<int>(std::ceil(std::min(length / dragPerPower, double(maxPower)))),
                         session_.aim().clock});
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (!drag_ || !drag_->armed)
            return abort();
        drag_.reset();
        session_.shoot();
    }

    bool key(const QKeyEvent& event) override {
        // Like the joystick: a tap is one step, and a held key speeds up.
        repeats_ = event.isAutoRepeat() ? repeats_ + 1 : 0;
        const int steps = event.modifiers().testFlag(Qt::ShiftModifier) ? 8 : repeats_ < 15 ? 1 : 3;
        Shot aim = session_.aim();
        switch (event.key()) {
        case Qt::Key_Left:
        case Qt::Key_Right:
            aim.angle += event.key() == Qt::Key_Left ? steps : -steps;
            break;
        case Qt::Key_Up:
        case Qt::Key_Down:
            aim.power += event.key() == Qt::Key_Up ? steps : -steps;
            break;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            if (!event.isAutoRepeat())
                fire();
            return true;
        default:
            return false;
        }
        session_.setAim(aim);
        return true;
    }

    bool busy() const override { return drag_.has_value(); }

    void abort() override {
        if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt))
            session_.setAim({drag->aimBefore.angle, drag->aimBefore.power, session_.aim().clock});
    }

    void paint(QPainter& painter) const override {
        const Round& round = session_.round();
        if (!round.start || !session_.finished() || session_.playing() || (drag_ && !drag_->armed))
            return;
        const Shot aim = session_.aim();
        const Trajectory ahead = toTrajectory(traceShot(round.bake->hole, round.nextLie(), aim));
        paintPath(painter, ahead, QColor(255, 255, 255, 210), 1.5, Qt::DotLine);
        const double turn = aim.angle * radiansPerAngle;
        const Point way{std::cos(turn), -std::sin(turn)};
        const Point tip = ball() + way * (ballRadius + (6 + aim.power * dragPerPower) / canvas_.zoom());
        paintArrow(painter, ball() + way * (ballRadius + 1), tip, Qt::white);
        drawLabel(painter, tip,
                  QString("%1 · %2° · %3 m/s")
                      .arg(shotText(aim))
                      .arg(aim.angle * 360.0 / angleCount, 0, 'f', 1)
                      .arg(strengthOn(context_.document().planet(), context_.document().project()) *
                               aim.power / maxPower,
                           0, 'f', 1));
    }

protected:
    /// The canvas keeps Space for panning, so here it hits when it is let go without a pan.
    bool eventFilter(QObject*, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::FocusIn || type == QEvent::FocusOut)
            runMovers(type == QEvent::FocusIn);
        if (type == QEvent::MouseButtonPress || type == QEvent::FocusOut)
            spaceTapped_ = false;
        if (type != QEvent::KeyPress && type != QEvent::KeyRelease)
            return false;
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (key.key() == Qt::Key_Space && !key.isAutoRepeat() &&
            std::exchange(spaceTapped_, type == QEvent::KeyPress) && canvas_.tool() == this)
            fire();
        return false;
    }

private:
    struct Drag {
        Point from;
        Shot aimBefore;
        bool moved = false;
        bool armed = false;  ///< Letting go would hit the ball.
    };

    Point ball() const { return centreOf(session_.round().nextLie().at); }
    static double grip(const Pointer& pointer) { return std::max(ballRadius, pointer.reach * 0.85); }
    bool onBall(const Pointer& pointer) const { return norm(pointer.at - ball()) <= grip(pointer); }
    void runMovers(bool focused) { session_.setMoversRun(focused && canvas_.tool() == this); }

    void fire() {
        if (drag_)
            return;
        if (session_.finished())
            session_.shoot();
        else
            session_.seek(session_.round().length());
    }

    EditorContext& context_;
    Canvas& canvas_;
    PlaySession& session_;
    std::optional<Drag> drag_;
    int repeats_ = 0;
    bool spaceTapped_ = false;
};

}  // namespace

void installPlayTool(EditorContext& context, PlaySession& session) {
    context.addTool(std::make_unique<PlayTool>(context, session));
}

}  // namespace sixiron
