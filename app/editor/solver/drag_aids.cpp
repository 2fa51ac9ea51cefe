#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/solver/difficulty.hpp"
#include "core/tuning/sites.hpp"

#include <QPainter>
#include <QUndoStack>

namespace sixiron {
namespace {

/// For means of 1, 2, 3, 4, and 6 or more.
constexpr std::array<QRgb, 5> heat{0x3c8cff, 0x2ee6c8, 0xffe545, 0xff8c28, 0xe6283c};
constexpr QRgb noRouteColour = 0x5a1e64;

QColor colourOf(const Difficulty& difficulty) {
    if (!difficulty.par)
        return noRouteColour;
    const double step =
        std::clamp(difficulty.mean <= 4 ? difficulty.mean - 1 : 1 + difficulty.mean / 2, 0.0, 3.999);
    const QColor low = heat[std::size_t(step)];
    const QColor high = heat[std::size_t(step) + 1];
    const auto share = float(step - std::floor(step));
    return QColor::fromRgbF(std::lerp(low.redF(), high.redF(), share),
                            std::lerp(low.greenF(), high.greenF(), share),
                            std::lerp(low.blueF(), high.blueF(), share));
}

/// A hole as it is played.
struct Setting {
    Hole hole{};
    Planet planet{};
    double strength = 0;

    Setting with(Marker marker, Point at) const {
        Setting moved = *this;
        moved.hole.*marker = at;
        return moved;
    }
    bool operator==(const Setting&) const = default;
};

/// Each of its jobs keeps to one thread, so the window still has a share of the cores.
void judgeSetting(Job& job, Setting setting, std::function<void(Difficulty)> done) {
    job.start(
        [setting = std::move(setting)](const SearchControl& control) {
            return difficultyOf(setting.hole, setting.planet, setting.strength, {1, control.cancelled});
        },
        std::move(done));
}

class DragAids : public QObject {
public:
    explicit DragAids(EditorContext& context)
        : QObject(context.window()), document_(context.document()), canvas_(context.canvas()),
          last_(setting()) {
        connect(&document_, &Document::holeChanged, this, &DragAids::noteChange);
        connect(&document_.history(), &QUndoStack::indexChanged, this, &DragAids::stop);
        connect(&canvas_, &Canvas::hovered, this,
                [this](std::optional<Point> at) { pointer_ = at.value_or(pointer_); });
        canvas_.addOverlay(Plane::Guides, [this](QPainter& painter) { paintSites(painter); });
        canvas_.addOverlay(Plane::Labels, [this](QPainter& painter) { paintPar(painter); });
        context.addToggle(Menu::View,
                          {"Difficulty While Dra&gging", "", "",
                           "Shows the par as you drag, and how hard each place for the tee or cup is."},
                          true, [this](bool on) { on_ = on; });
    }

private:
    Setting setting() const {
        return {document_.hole(), withoutHoles(document_.planet()), document_.project().strength};
    }
    bool active() const { return following_ && document_.dragging(); }

    void noteChange() {
        const Setting before = std::exchange(last_, setting());
        if (before.hole == last_.hole)
            return stop();
        dragged_ = nullptr;
        for (const Marker marker : {&Hole::tee, &Hole::cup})
            if (before.with(marker, last_.hole.*marker) == last_)
                dragged_ = marker;
        // The first change of a drag is announced before it counts as one.
        QMetaObject::invokeMethod(this, &DragAids::follow, Qt::QueuedConnection);
    }

    void follow() {
        if (!on_ || !document_.dragging())
            return stop();
        following_ = true;
        // A search is left to end: dropping each for the next would show none at all.
        if (!parJob_->running())
            findPar();
        if (dragged_)
            survey();
    }

    void stop() {
        following_ = false;
        par_.reset();
        parJob_->cancel();
        siteJob_->cancel();
        canvas_.setAccessibleDescription({});
    }

    void findPar() {
        judgeSetting(*parJob_, last_, [this, judged = last_](Difficulty difficulty) {
            if (!active())
                return stop();
            par_ = difficulty;
            if (judged != last_)
                findPar();
            canvas_.setAccessibleDescription(parText());
            canvas_.update();
        });
    }

    /// What is known of the sites lasts from one drag to the next, until something else changes.
    void survey() {
        if (Setting fixed = last_.with(dragged_, {}); fixed != surveyed_) {
            siteJob_->cancel();
            surveyed_ = std::move(fixed);
            sites_.clear();
            known_.clear();
        }
        if (siteJob_->running())
            return;
        if (!sites_.empty())
            return judgeNextSite();
        siteJob_->start(
            [in = surveyed_](const SearchControl&) { return findSites(in.hole, in.planet, in.strength); },
            [this](std::vector<Stretch> sites) {
                sites_ = std::move(sites);
                known_.resize(sites_.size());
                judgeNextSite();
            });
    }

    /// Coarse before fine, and near the pointer before far from it.
    void judgeNextSite() {
        if (!active() || !dragged_)
            return;
        std::optional<std::pair<double, std::size_t>> next;
        for (std::size_t i = 0; i < sites_.size(); ++i) {
            const double away = QLineF(toQt(sites_[i].at), toQt(pointer_)).length();
            if (const std::pair turn(sites_[i].rank * screenWidth / 2.0 + away, i);
                !known_[i] && (!next || turn < *next))
                next = turn;
        }
        if (next)
            judgeSetting(*siteJob_, surveyed_.with(dragged_, sites_[next->second].at),
                         [this, site = next->second](Difficulty difficulty) {
                             known_[site] = difficulty;
                             canvas_.update();
                             judgeNextSite();
                         });
    }

    /// The site's own, or until that is known a near one's on the same floor.
    std::optional<Difficulty> guess(std::size_t site) const {
        for (std::size_t apart = 0; apart <= 4; ++apart)
            for (const std::size_t other : {site - apart, site + apart})
                if (other < sites_.size() && sites_[other].ledge == sites_[site].ledge && known_[other] &&
                    (apart == 0 || known_[other]->playable))
                    return known_[other];
        return std::nullopt;
    }

    void paintSites(QPainter& painter) const {
        if (!active() || !dragged_)
            return;
        constexpr double depth = 5;  // px
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        for (std::size_t i = 0; i < sites_.size(); ++i) {
            const std::optional<Difficulty> difficulty = guess(i);
            if (!difficulty || !difficulty->playable)
                continue;
            QPolygonF strip;
            for (const Point point : sites_[i].floor) {
                strip.append(toQt(point));
                strip.prepend(toQt(point) + QPointF(0, depth));
            }
            painter.setBrush(QColor(16, 20, 28));
            painter.drawPolygon(strip.translated(0, 0.7));
            painter.setBrush(colourOf(*difficulty).darker(known_[i] ? 100 : 135));
            painter.drawPolygon(strip);
        }
        paintKey(painter);
    }

    void paintKey(QPainter& painter) const {
        painter.resetTransform();
        const int line = painter.fontMetrics().height();
        QRect box(8, canvas_.height() - line - 12, 0, line + 4);
        const auto add = [&](const QString& text, const QColor& back) {
            box.setWidth(painter.fontMetrics().horizontalAdvance(text) + 14);
            painter.fillRect(box, back);
            painter.setPen(qGray(back.rgb()) > 110 ? Qt::black : Qt::white);
            painter.drawText(box, Qt::AlignCenter, text);
            box.translate(box.width(), 0);
        };
        add("Mean score", QColor(16, 20, 28));
        for (std::size_t i = 0; i < heat.size(); ++i)
            add(i + 1 < heat.size() ? QString::number(i + 1) : "6+", heat[i]);
        add("no route found", noRouteColour);
    }

    QString parText() const {
        if (!par_->playable)
            return "Not playable";
        return par_->par ? QString("Par %1, mean %2").arg(*par_->par).arg(par_->mean, 0, 'f', 1)
                         : "No route found";
    }

    void paintPar(QPainter& painter) const {
        if (active() && par_)
            drawLabel(painter, {pointer_.x, pointer_.y - 24 / canvas_.zoom()}, parText(),
                      !par_->par           ? QColor(255, 140, 120)
                      : parJob_->running() ? QColor(190, 195, 205)
                                           : QColor(Qt::white));
    }

    Document& document_;
    Canvas& canvas_;
    bool on_ = true;
    bool following_ = false;  ///< This drag has changed the hole.
    Point pointer_;
    Setting last_;

    Job* parJob_ = new Job(this);
    std::optional<Difficulty> par_;

    Job* siteJob_ = new Job(this);
    Marker dragged_ = nullptr;
    Setting surveyed_;  ///< With the dragged marker at the origin.
    std::vector<Stretch> sites_;
    std::vector<std::optional<Difficulty>> known_;  ///< One for each site.
};

}  // namespace

void installDragAids(EditorContext& context) {
    new DragAids(context);
}

}  // namespace sixiron
