#include "app/editor/sandbox/trails.hpp"

#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "core/compare/vector_math.hpp"

#include <QPainter>

namespace sixiron {

using namespace vectors;

namespace {

const QColor shade(16, 20, 28, 150);

void paintLine(QPainter& painter, const QPolygonF& line, const QColor& colour, double width,
               Qt::PenStyle style) {
    // Qt is slow to stroke thousands of joints, and those within a screen pixel show nothing.
    const double least = 1.5 / painter.transform().m11();
    QPolygonF sparse{line.front()};
    for (const QPointF point : line)
        if ((point - sparse.back()).manhattanLength() > least)
            sparse.append(point);
    sparse.append(line.back());
    if (colour.alpha() == 255) {
        painter.setPen(screenPen(QColor(16, 20, 28, 70), width + 1.5));
        painter.drawPolyline(sparse);
    }
    painter.setPen(screenPen(colour, width, style));
    painter.drawPolyline(sparse);
}

void paintLines(QPainter& painter, const QList<QPolygonF>& lines, const QColor& colour, double width,
                Qt::PenStyle style = Qt::SolidLine) {
    for (const QPolygonF& line : lines)
        paintLine(painter, line, colour, width, style);
}

QColor faint(QColor colour) {
    colour.setAlpha(120);
    return colour;
}

/// A ball above the view is shown as a mark at its top.
void paintBallOrMark(QPainter& painter, Point at, const QColor& colour) {
    const double top = painter.transform().inverted().map(QPointF()).y();
    if (at.y + ballRadius >= top)
        return paintBall(painter, at, colour);
    const double size = 6 / painter.transform().m11();
    painter.setPen(screenPen(shade));
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF{{{at.x, top}, {at.x + size, top + 1.5 * size}, {at.x - size, top + 1.5 * size}}});
}

/// Names the balls and gives their distance in the view's corner, where it hides no bounce.
void paintKey(QPainter& painter, Shown shown, std::optional<double> distance) {
    constexpr double gap = 8;
    QList<std::pair<QString, QColor>> words;
    if (shown != Shown::Box2d)
        words.append({"● C64", c64Colour});
    if (shown != Shown::C64)
        words.append({"● Box2D", QColor(box2dColour).lighter(120)});
    if (distance)
        words.append({pixelsText(*distance) + " apart", Qt::white});
    painter.save();
    painter.resetTransform();
    const QFontMetrics metrics = painter.fontMetrics();
    QRectF plate(6, 6, gap, metrics.height() + 4);
    for (const auto& word : words)
        plate.setWidth(plate.width() + metrics.horizontalAdvance(word.first) + gap);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 28, 215));
    painter.drawRoundedRect(plate, 4, 4);
    for (const auto& [text, colour] : words) {
        painter.setPen(colour);
        painter.drawText(plate.adjusted(gap, 0, 0, 0), Qt::AlignVCenter, text);
        plate.setLeft(plate.left() + metrics.horizontalAdvance(text) + gap);
    }
    painter.restore();
}

}  // namespace

QList<QPolygonF> linesOf(const Trajectory& path, int count) {
    QList<QPolygonF> lines(1);
    lines.back().append(toQt(path.launched.at));
    auto impact = path.impacts.begin();
    for (int frame = 0; frame < std::min(count, path.length()); ++frame) {
        for (; impact != path.impacts.end() && impact->frame == frame; ++impact)
            lines.back().append(toQt(impact->at));
        if (jumpsIn(path, frame))
            lines.emplaceBack();
        lines.back().append(toQt(path.after(frame + 1).at));
    }
    return lines;
}

void paintPath(QPainter& painter, const Trajectory& path, const QColor& colour, double width,
               Qt::PenStyle style) {
    paintLines(painter, linesOf(path, path.length()), colour, width, style);
}

void paintBall(QPainter& painter, Point at, const QColor& colour) {
    const double radius = std::max(ballRadius, 3 / painter.transform().m11());
    painter.setPen(screenPen(shade));
    painter.setBrush(colour);
    painter.drawEllipse(toQt(at), radius, radius);
}

void paintArrow(QPainter& painter, Point from, Point to, const QColor& colour) {
    if (from == to)
        return;
    const Point back = (from - to) * (8 / painter.transform().m11() / norm(from - to));
    const Point side{back.y / 2, -back.x / 2};
    const QLineF lines[] = {
        {toQt(from), toQt(to)}, {toQt(to + back + side), toQt(to)}, {toQt(to + back - side), toQt(to)}};
    painter.setPen(screenPen(shade, 3.5));
    painter.drawLines(lines, 3);
    painter.setPen(screenPen(colour, 2));
    painter.drawLines(lines, 3);
}

void paintTrails(QPainter& painter, const PlaySession& session, Shown shown) {
    const Round& round = session.round();
    if (round.empty())
        return;
    const Playhead head = session.playhead();
    for (std::size_t i = 0; shown != Shown::Box2d && i + 1 < round.strokes.size(); ++i)
        paintPath(painter, toTrajectory(round.strokes[i]), faint(Qt::white), 1);
    const auto paint = [&](const Trajectory& path, Point now, const QColor& colour, double width) {
        if (!session.playing() && !session.finished())
            paintPath(painter, path, faint(colour), 1);
        QList<QPolygonF> lines = linesOf(path, head.frame);
        lines.back().append(toQt(now));
        paintLines(painter, lines, colour, width);
    };
    // Box2D's is the wider, so it shows on both sides where the two agree.
    if (shown != Shown::C64)
        paint(round.box2d, round.box2dAt(head), box2dColour, shown == Shown::Both ? 3.5 : 1.5);
    if (shown == Shown::Box2d)
        return;
    paint(round.c64, round.c64At(head), c64Colour, 1.5);
    if (!session.playing() && head.frame < round.c64.length()) {
        painter.setPen(screenPen(Qt::white, 3));
        for (const Point place : round.substeps[static_cast<std::size_t>(head.frame)])
            painter.drawPoint(toQt(place));
    }
}

void paintBalls(QPainter& painter, const PlaySession& session, Shown shown) {
    const Round& round = session.round();
    if (round.empty() && shown != Shown::Both)
        paintKey(painter, shown, {});
    if (!round.start)
        return;
    if (!round.empty()) {
        const Point c64 = round.c64At(session.playhead());
        const Point box2d = round.box2dAt(session.playhead());
        paintKey(painter, shown, norm(c64 - box2d));
        if (shown == Shown::Both) {
            painter.setPen(screenPen(Qt::white, 1, Qt::DotLine));
            painter.drawLine(toQt(c64), toQt(box2d));
        }
        if (shown != Shown::C64)
            paintBallOrMark(painter, box2d, box2dColour);
        if (shown != Shown::Box2d)
            paintBallOrMark(painter, c64, c64Colour);
    }
    if (round.empty() || (session.finished() && !session.playing() && shown != Shown::Box2d))
        paintBall(painter, centreOf(round.nextLie().at), Qt::white);
}

QString outcomeText(const Trajectory& path) {
    return path.crushed ? "crushed" : outcomeText(path.outcome);
}

PlayMoment momentOf(const PlaySession& session, Shown shown) {
    const Round& round = session.round();
    if (round.empty())
        return {session.aim().clock};
    const Playhead head = session.playhead();
    const int frames = head.frame + (head.substep > 0 ? 1 : 0);
    PlayMoment moment{session.finished() ? session.aim().clock
                                         : (round.strokes.back().launched.clock + frames) % clockCount,
                      round.lastLie().state};
    const Trajectory& path = shown == Shown::Box2d ? round.box2d : round.c64;
    if (session.finished())
        moment.state = round.holed() ? 0 : path.states.back();
    else if (head.frame > 0)
        moment.state = path.states[std::size_t(std::min(head.frame, path.length()) - 1)];
    return moment;
}

}  // namespace sixiron
