#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/game/game.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"
#include "app/services/films.hpp"
#include "app/services/sounds.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/pack/cues.hpp"
#include "c64export/pack/loading_time.hpp"

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace sixiron {
namespace {

constexpr int settleMilliseconds = 200;  ///< Packing waits for a pause in the edits.

/// A line of text above a thin bar, which turns red once the limit is passed.
class Meter : public QWidget {
public:
    explicit Meter(const QString& name) {
        setObjectName(name + "Meter");
        value_->setObjectName(name);
        value_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        value_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        bar_->setTextVisible(false);
        bar_->setFixedHeight(7);
        bar_->setRange(0, 1000);
        layOut(*this, {}, columnOf({rowOf({plainLabel(name), {value_, 1}}), bar_}, 1));
    }

    void display(const QString& text, double share = 0, const QString& tip = {}) {
        value_->setText(text);
        bar_->setValue(static_cast<int>(1000 * std::min(share, 1.0)));
        QPalette colours;
        if (share > 1)
            colours.setColor(QPalette::Highlight, QColor(0xE5, 0x48, 0x4D));
        bar_->setPalette(colours);
        setToolTip(tip);
    }

private:
    QLabel* value_ = plainLabel("…");
    QProgressBar* bar_ = new QProgressBar;
};

/// The films as a disk has them. None if one has an error, which the Problems list names.
std::vector<std::vector<std::uint8_t>> filmsOf(const Project& project, const std::filesystem::path& folder,
                                               const SearchControl& job) {
    std::vector<std::vector<std::uint8_t>> films;
    if (checkFilms(project, folder, job).empty())
        for (const Film& film : project.game.films)
            films.push_back(loadReel(film.file, folder, diskFilm, project.game.dither, job)->bytes);
    return films;
}

/// Remembers each hole's size on the disk, so that an edit packs only the holes it changed.
class DiskGauge {
public:
    GameCost measure(const Project& project, const std::shared_ptr<const Artwork>& artwork,
                     const std::filesystem::path& folder, const SearchControl& job) {
        if (std::exchange(artwork_, artwork) != artwork)
            entries_.clear();
        GameCost cost = measureGame(project, *artwork, filmsOf(project, folder, job));
        const std::size_t budget = holeBudget(project);
        for (Entry& entry : entries_)
            entry.used = false;
        for (const Planet& whole : project.planets) {
            const Planet planet = withoutHoles(whole);
            for (const Hole& hole : whole.holes) {
                if (job.cancelled())
                    return cost;
                cost.blocks += blocksOf(hole, planet, project.strength, budget);
            }
        }
        std::erase_if(entries_, [](const Entry& entry) { return !entry.used; });
        return cost;
    }

private:
    struct Entry {
        Hole hole;
        Planet planet;
        double strength = 0;
        int blocks = 0;
        bool used = true;
    };

    int blocksOf(const Hole& hole, const Planet& planet, double strength, std::size_t budget) {
        for (Entry& entry : entries_)
            if (entry.strength == strength && entry.hole == hole && entry.planet == planet) {
                entry.used = true;
                return entry.blocks;
            }
        const Bake baked = bake(hole, planet, strength);
        const int blocks =
            baked.playable() ? blocksFor(measureHole(hole, baked, planet, budget, *artwork_).packedBytes) : 0;
        entries_.push_back({hole, planet, strength, blocks});
        return blocks;
    }

    std::vector<Entry> entries_;
    std::shared_ptr<const Artwork> artwork_;
};

class Meters : public QWidget {
public:
    explicit Meters(Document& document) : document_(document) {
        layOut(*this, {8, 4, 8, 4}, columnOf({memory_, disk_, loading_, {}}, 5));
        settle_->setSingleShot(true);
        settle_->setInterval(settleMilliseconds);
        connect(settle_, &QTimer::timeout, this, &Meters::measure);
        connect(&document, &Document::changed, settle_, qOverload<>(&QTimer::start));
        connect(&Gallery::of(document), &Gallery::reloaded, settle_, qOverload<>(&QTimer::start));
        connect(&document, &Document::baked, settle_, qOverload<>(&QTimer::start));
        connect(&document, &Document::holeSwitched, settle_, qOverload<>(&QTimer::start));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { settle_->start(); }

private:
    void measure() {
        if (!isVisible() || document_.bakeIsBehind())
            return;
        const auto artwork = Gallery::of(document_).artwork();
        const std::filesystem::path folder = document_.path().parent_path();
        using Fit = std::pair<std::optional<HoleCost>, std::size_t>;
        holeJob_->start(
            [project = document_.snapshot(), ref = document_.current(), baked = document_.bake(), folder,
             artwork](const SearchControl&) -> Fit {
                if (!baked->playable())
                    return {};
                const Planet& planet = project->planets[ref.planet];
                const std::size_t budget =
                    roundRoom(*project, loadRoundSounds(*project, ref.planet, folder)).budget;
                return {measureHole(planet.holes[ref.hole], *baked, planet, budget, *artwork), budget};
            },
            [this](const Fit& fit) { showHole(fit.first, fit.second); });
        diskJob_->start(
            [gauge = gauge_, project = document_.snapshot(), artwork, folder](const SearchControl& job) {
                GameCost cost = gauge->measure(*project, artwork, folder, job);
                cost.blocks += soundBlocks(*project, loadSounds(*project, folder).soundtrack);
                return cost;
            },
            [this](const GameCost& cost) { showDisk(cost); });
    }

    void showHole(const std::optional<HoleCost>& cost, std::size_t budget) {
        if (!cost) {
            for (Meter* meter : {memory_, loading_})
                meter->display("hole has errors");
            return;
        }
        const double kilobyte = 1024;
        memory_->display(QString("%1 of %2 KB")
                             .arg(double(cost->memoryBytes()) / kilobyte, 0, 'f', 1)
                             .arg(double(budget) / kilobyte, 0, 'f', 1),
                         double(cost->memoryBytes()) / double(budget),
                         QString("This hole in the C64's memory: %1 of %2 bytes.\nGround %3 (normals %4), "
                                 "elements %5, picture %6, room to unpack %7.")
                             .arg(cost->memoryBytes())
                             .arg(budget)
                             .arg(cost->groundBytes)
                             .arg(cost->normalBytes)
                             .arg(cost->obstacleBytes)
                             .arg(cost->pictureBytes)
                             .arg(cost->unpackingBytes));
        // The bar is a scale, not a limit.
        constexpr double fullBarSeconds = 4;
        const double seconds = seekSeconds + itemSeconds(cost->packedBytes, cost->memoryBytes());
        loading_->display(
            QString("%1 s this hole").arg(seconds, 0, 'f', 1), std::min(1.0, seconds / fullBarSeconds),
            QString(
                "A 1541 loads this hole's %1 bytes in that time, mostly while the hole before is cheered.")
                .arg(cost->packedBytes));
    }

    void showDisk(const GameCost& cost) {
        const int sides = (cost.blocks + diskBlocks - 1) / diskBlocks;
        disk_->display(sides > 1 ? QString("%1 blocks, %2 sides").arg(cost.blocks).arg(sides)
                                 : QString("%1 of %2 blocks").arg(cost.blocks).arg(diskBlocks),
                       double(cost.blocks) / (std::max(sides, 1) * diskBlocks),
                       QString("The whole game, at most.\n"
                               "A 1541 takes %1 s from LOAD to the title.")
                           .arg(cost.titleSeconds, 0, 'f', 1));
    }

    Document& document_;
    Meter* memory_ = new Meter("Memory");
    Meter* disk_ = new Meter("Disk");
    Meter* loading_ = new Meter("Loading");
    QTimer* settle_ = new QTimer(this);
    Job* holeJob_ = new Job(this);
    Job* diskJob_ = new Job(this);
    std::shared_ptr<DiskGauge> gauge_ = std::make_shared<DiskGauge>();  ///< Used on diskJob_'s thread alone.
};

}  // namespace

void installMeters(EditorContext& context) {
    context.addDock(DockArea::LeftBelow, "C64", new Meters(context.document()));
}

}  // namespace sixiron
