#pragma once

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/sandbox/round.hpp"

namespace sixiron {

class PlaySession;

inline constexpr QRgb c64Colour = 0xffb020;
inline constexpr QRgb box2dColour = 0xf0509c;

/// Which balls a picture shows.
enum class Shown { Both, C64, Box2d };

/// The path through the first `count` frames, in a piece from each portal to the next. It goes by the
/// contacts, so a bounce reaches the ground.
QList<QPolygonF> linesOf(const Trajectory& path, int count);

/// The path of a whole stroke.
void paintPath(QPainter& painter, const Trajectory& path, const QColor& colour, double width = 1.5,
               Qt::PenStyle style = Qt::SolidLine);

void paintBall(QPainter& painter, Point at, const QColor& colour);

void paintArrow(QPainter& painter, Point from, Point to, const QColor& colour);

/// The round's strokes, the last of them up to the playhead.
void paintTrails(QPainter& painter, const PlaySession& session, Shown shown);

/// The balls at the playhead and their distance, and the ball for the next stroke.
void paintBalls(QPainter& painter, const PlaySession& session, Shown shown);

/// How the stroke ended, in a word.
QString outcomeText(const Trajectory& path);

/// The movers and the hole's state as one engine has them at the playhead.
PlayMoment momentOf(const PlaySession& session, Shown shown);

}  // namespace sixiron
