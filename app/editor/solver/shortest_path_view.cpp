#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/features.hpp"
#include "core/solver/shortest_path.hpp"
#include "core/terrain/bake.hpp"

#include <QImage>
#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

constexpr QRgb pathColour = 0xff8ce8;

struct OpenWay {
    QImage area{};         ///< Laid out as SurfaceGrid::cells; null if the hole has no tee and cup yet.
    QList<QLineF> path{};  ///< It breaks off at portals.
    double length = 0;
    Pixel cup{};
};

OpenWay findWay(const Bake& bake) {
    if (!bake.playable())
        return {};
    const BakedHole& hole = bake.hole;
    const OpenArea open = openArea(hole, {hole.tee});
    const ShortestPath path = shortestPath(hole, hole.tee);
    OpenWay way{QImage(open.columns, SurfaceGrid::rows, QImage::Format_ARGB32), {}, path.length, hole.cup};
    const QRgb tint = open.reachesCup ? qRgba(120, 255, 190, 70) : qRgba(255, 90, 70, 80);
    auto cell = open.open.begin();
    for (int y = 0; y < way.area.height(); ++y) {
        for (int x = 0; x < way.area.width(); ++x)
            way.area.setPixel(x, y, *cell++ != 0 ? tint : 0);
    }
    const auto corner = [&](std::size_t i) {
        return QPointF(path.corners[i].x + 0.5, path.corners[i].y + 0.5);
    };
    for (std::size_t i = 1; i < path.corners.size(); ++i)
        if (std::ranges::count(path.jumps, i) == 0)
            way.path << QLineF(corner(i - 1), corner(i));
    return way;
}

class ShortestPathView : public QObject {
public:
    explicit ShortestPathView(EditorContext& context) : QObject(context.window()), context_(context) {
        connect(&context.document(), &Document::baked, this, &ShortestPathView::refresh);
        connect(&context.document(), &Document::holeSwitched, this, [this] {
            job_->cancel();
            way_ = {};
        });
        context.canvas().addOverlay(Plane::Guides, [this](QPainter& painter) { paint(painter); });
        context.addToggle(
            Menu::View,
            {"Shortest Pat&h", "F1", "", "Shows where the ball can be, and its shortest way to the cup."},
            false, [this](bool on) {
                on_ = on;
                refresh();
            });
    }

private:
    void refresh() {
        if (on_) {
            // A drag bakes faster than a wide hole is searched, so the search is left to end, and then
            // redone.
            if (!job_->running())
                search();
        } else if (job_->running() || !way_.area.isNull()) {
            job_->cancel();
            show({});
        }
    }

    void search() {
        const std::shared_ptr<const Bake> bake = context_.document().bake();
        job_->start([bake](const SearchControl&) { return findWay(*bake); },
                    [this, bake](OpenWay way) {
                        show(std::move(way));
                        if (bake != context_.document().bake())
                            search();
                    });
    }

    void show(OpenWay way) {
        way_ = std::move(way);
        context_.canvas().update();
    }

    void paint(QPainter& painter) const {
        if (way_.area.isNull())
            return;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(QPointF(-SurfaceGrid::margin, -SurfaceGrid::margin), way_.area);
        if (way_.path.isEmpty()) {
            drawLabel(painter, {double(way_.cup.x), way_.cup.y - 16.0}, "The cup is sealed off",
                      QColor(255, 140, 120));
            return;
        }
        painter.setPen(screenPen(QColor(0, 0, 0, 130), 4));
        painter.drawLines(way_.path);
        painter.setPen(screenPen(pathColour, 2));
        painter.drawLines(way_.path);
        const QLineF longest = std::ranges::max(way_.path, {}, &QLineF::length);
        drawLabel(painter, {longest.center().x(), longest.center().y()},
                  QString("%1 px").arg(std::lround(way_.length)), pathColour);
    }

    EditorContext& context_;
    Job* job_ = new Job(this);
    bool on_ = false;
    OpenWay way_;
};

}  // namespace

void installShortestPath(EditorContext& context) {
    new ShortestPathView(context);
}

}  // namespace sixiron
