#include "app/editor/canvas/c64_view.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/elements/part_kind.hpp"
#include "app/editor/features.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"

#include <QEvent>
#include <QPainter>

namespace sixiron {
namespace {

/// The second half of the split view: the part of the hole that the canvas shows, with Box2D's ball.
class TwinView : public QWidget {
public:
    TwinView(EditorContext& context, PlaySession& session)
        : document_(context.document()), canvas_(context.canvas()), session_(session) {
        setObjectName("twinView");
        setAccessibleName("Box2D's view of the hole");
        // The filter follows a pan or zoom, but one repaint late, which a flying ball would show.
        canvas_.installEventFilter(this);
        connect(&session, &PlaySession::moved, this, qOverload<>(&QWidget::update));
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            update();
        return false;
    }

    void paintEvent(QPaintEvent*) override {
        const QPointF origin = canvas_.toWidget({});
        QPainter painter(this);
        painter.fillRect(rect(), palette().window().color().darker(135));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform({canvas_.zoom(), 0, 0, canvas_.zoom(), origin.x(), origin.y()});
        const Scene scene{document_.hole(), *document_.bake(), canvas_.zoom(),
                          momentOf(session_, Shown::Box2d)};
        C64View::of(document_).paint(painter, scene.moment);
        paintParts(painter, scene);
        paintTrails(painter, session_, Shown::Box2d);
        paintBalls(painter, session_, Shown::Box2d);
        painter.resetTransform();
        painter.fillRect(0, 0, 2, height(), palette().window());
    }

private:
    Document& document_;
    Canvas& canvas_;
    PlaySession& session_;
};

/// Keeps a flying ball and its surroundings in sight when the canvas shows only a part of the hole.
void follow(Canvas& canvas, const PlaySession& session) {
    const Round& round = session.round();
    const QRectF picture(0, 0, round.bake->hole.width, screenHeight);
    if (round.empty() || session.finished() || canvas.visibleArea().contains(picture))
        return;
    const Point ball = round.c64At(session.playhead());
    const QSizeF room = canvas.visibleArea().size() / 4;
    for (const int side : {-1, 1})
        canvas.reveal({std::clamp(ball.x + side * room.width(), 0.0, picture.right()),
                       std::clamp(ball.y + side * room.height(), 0.0, picture.bottom())});
}

}  // namespace

void installBallViews(EditorContext& context, PlaySession& session) {
    Canvas& canvas = context.canvas();
    auto* twin = new TwinView(context, session);
    context.addBesideCanvas(Qt::RightEdge, twin);
    context.addSeparator(Menu::Play);
    context.addToggle(Menu::Play,
                      {"S&plit View", "8", "split", "Shows Box2D's ball in a picture of its own.", true},
                      false, [twin](bool on) { twin->setVisible(on); });
    context.addToggle(Menu::Play, {"Box2D Ball Sp&ins", "", "", "The C64's ball never does: it slides."},
                      false, [&session](bool on) { session.setSpin(on); });

    const auto shown = [twin] { return twin->isHidden() ? Shown::Both : Shown::C64; };
    canvas.addOverlay(Plane::Trails,
                      [&session, shown](QPainter& painter) { paintTrails(painter, session, shown()); });
    canvas.addOverlay(Plane::Balls, [&context, &session, shown](QPainter& painter) {
        paintBalls(painter, session, shown());
        if (const Round& round = session.round(); round.start)
            C64View::of(context.document())
                .portrait()
                .paintOwnBall(painter,
                              round.empty() ? centreOf(round.nextLie().at) : round.c64At(session.playhead()));
    });

    const auto redraw = [&] { canvas.setMoment(momentOf(session, Shown::C64)); };
    QObject::connect(&session, &PlaySession::aimChanged, &canvas, redraw);
    QObject::connect(&session, &PlaySession::moved, &canvas, redraw);
    // An edit replays the stroke too, and the view must not slide from under the point being dragged.
    QObject::connect(&session, &PlaySession::moved, &canvas, [&context, &session] {
        if (!context.document().dragging())
            follow(context.canvas(), session);
    });
}

}  // namespace sixiron
