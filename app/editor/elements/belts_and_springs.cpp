#include "app/editor/elements/marks.hpp"
#include "app/editor/elements/part_kind.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

constexpr double signGap = 7;  ///< px along the surface.

struct Signs {
    Strokes chevrons;
    Strokes coils;
};

/// `way` runs along the surface, the way that a positive belt does. The signs are just under it.
void addSigns(Signs& signs, const BakedMaterial& material, QPointF at, QPointF way, bool second) {
    const QPointF down(-way.y(), way.x());
    // A material that is both takes turns.
    if (material.belt != 0 && (material.kick == 0 || second)) {
        const QPointF run = material.belt > 0 ? way : -way;
        return addChevron(signs.chevrons, at + down * 2.6 + run * 1.1, run, 2.2);
    }
    const auto bend = [&](int step) {
        return at + down * (0.7 + 1.6 * step) + way * (step % 2 == 0 ? -1.7 : 1.7);
    };
    for (int step = 0; step < 4; ++step)
        signs.coils.append({bend(step), bend(step + 1)});
}

void addSigns(Signs& signs, const Outline& outline, const BakedHole& hole) {
    for (const Loop& loop : outline) {
        double next = signGap / 2;
        bool second = false;
        for (std::size_t i = 0; i < loop.vertices.size(); ++i) {
            const BakedMaterial& material = hole.materials[static_cast<std::size_t>(loop.materials[i])];
            if ((material.belt == 0 && material.kick == 0) || material.ending != Ending::None) {
                next = signGap / 2;
                continue;
            }
            const QLineF edge(toQt(loop.vertices[i].toPoint()),
                              toQt(loop.vertices[(i + 1) % loop.vertices.size()].toPoint()));
            const QPointF way = heading(edge.angle());
            // No sign hangs over the material's end.
            const bool last = loop.materials[(i + 1) % loop.vertices.size()] != loop.materials[i];
            for (; next < edge.length() - (last ? 1.5 : 0); next += signGap)
                addSigns(signs, material, edge.p1() + way * next, way, second = !second);
            next -= edge.length();
        }
    }
}

}  // namespace

void paintBeltsAndSprings(QPainter& painter, const Scene& scene) {
    const Bake& bake = scene.bake;
    Signs signs;
    addSigns(signs, bake.outline, bake.hole);
    for (std::size_t i = 0; i < bake.gates.size(); ++i)
        if (bake.hole.gates[i].isThere(scene.moment.state))
            addSigns(signs, bake.gates[i].outline, bake.hole);
    painter.save();
    painter.setClipRect(scene.picture(), Qt::IntersectClip);
    paintStrokes(painter, signs.chevrons, QColor(0xffe14d), 1.6);
    for (const QPen& pen :
         {screenPen(QColor(255, 255, 255, 170), 3), screenPen(withAlpha(edgeColour, 255), 1.3)}) {
        painter.setPen(pen);
        painter.drawLines(signs.coils);
    }
    painter.restore();
}

}  // namespace sixiron
