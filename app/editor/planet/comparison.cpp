#include "app/editor/document/job.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/planet/planet.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "app/editor/theme.hpp"
#include "core/compare/playability.hpp"
#include "core/course/materials.hpp"

#include <QLabel>
#include <QTreeWidget>

namespace sixiron {
namespace {

/// Neighbours in the list are far apart on the colour wheel.
QColor rowColour(int row) {
    return QColor::fromHsv((200 + row * 137) % 360, 150, 250);
}

/// The project's planets and then the presets, without holes, as they would be under the current hole.
std::vector<Planet> planetsToCompare(const Document& document) {
    std::vector<Planet> planets;
    for (const Planet& planet : document.project().planets) {
        Planet& copy = planets.emplace_back(
            Planet{planet.name, planet.gravity, planet.drag, planet.wind, planet.friction, planet.materials});
        copy.strength = planet.strength;
        // It keeps its own idea of a material, and borrows those that it has no word for.
        for (const auto& entry : document.planet().materials)
            if (!builtInMaterial(entry.first))
                copy.materials.insert(entry);
    }
    for (const PlanetPreset& preset : planetPresets())
        planets.push_back(withPreset({.name = std::string(preset.name) + " preset",
                                      .materials = document.planet().materials,
                                      .strength = document.planet().strength},
                                     preset));
    return planets;
}

/// Lays the last stroke over the ticked planets.
class Comparison : public LazyPanel {
public:
    Comparison(EditorContext& context, PlaySession& session)
        : LazyPanel(context), session_(session), job_(new Job(this)),
          table_(makeTable("comparison", {"Planet", "Ends", "Time"})), note_(wrappedLabel()) {
        table_->setSelectionMode(QAbstractItemView::NoSelection);
        layOut(*this, {6, 6, 6, 6}, columnOf({note_, {table_, 1}}));

        connect(table_, &QTreeWidget::itemChanged, this, &LazyPanel::invalidate);
        connect(&document_, &Document::changed, this, &LazyPanel::invalidate);
        connect(&document_, &Document::replaced, table_, &QTreeWidget::clear);
        connect(&document_, &Document::holeSwitched, this, [this] {
            job_->cancel();
            flights_.clear();
        });
        connect(&session, &PlaySession::roundChanged, this, &LazyPanel::invalidate);
        addOverlay(Plane::Trails, [this](QPainter& painter) { paintFlights(painter); });
    }

private:
    struct Flight {
        int row = 0;
        Planet planet{};
        Trajectory path{};
    };

    /// Returns the ticked rows. A tick stays with its name when planets come and go.
    std::vector<Flight> listPlanets() {
        const QSignalBlocker quiet(table_);
        std::vector<Planet> planets = planetsToCompare(document_);
        QStringList names;
        for (const Planet& planet : planets)
            names.append(QString::fromStdString(planet.name));
        if (names != names_ || table_->topLevelItemCount() == 0) {
            QStringList ticked;
            while (const std::unique_ptr<QTreeWidgetItem> item{table_->takeTopLevelItem(0)})
                if (item->checkState(0) == Qt::Checked)
                    ticked.append(item->text(0));
            for (const QString& name : names_ = names) {
                auto* item = new QTreeWidgetItem(table_, QStringList(name));
                item->setCheckState(0, ticked.contains(name) ? Qt::Checked : Qt::Unchecked);
                item->setIcon(0, swatch(rowColour(table_->topLevelItemCount() - 1)));
            }
        }
        std::vector<Flight> flights;
        for (int row = 0; row < table_->topLevelItemCount(); ++row)
            if (table_->topLevelItem(row)->checkState(0) == Qt::Checked)
                flights.push_back({row, std::move(planets[std::size_t(row)])});
        return flights;
    }

    void refresh() override {
        const Round& round = session_.round();
        std::vector<Flight> wanted = listPlanets();
        note_->setText(round.empty() ? "Hit the ball, and tick planets to see the same shot on each."
                                     : "Tick planets to see " + shotText(round.strokes.back().shot) +
                                           " on this hole, with their constants.");
        // The lie may be in the ground of a hole that has been edited since; roundChanged() is on its way.
        if (round.bake != document_.bake() || document_.bakeIsBehind())
            return;
        if (round.empty() || wanted.empty()) {
            job_->cancel();
            return showFlights({});
        }
        job_->start(
            [flights = std::move(wanted), hole = document_.hole(), strength = document_.project().strength,
             lie = round.lastLie(), shot = round.strokes.back().shot](const SearchControl& control) mutable {
                for (Flight& flight : flights) {
                    if (control.cancelled())
                        break;
                    flight.path =
                        toTrajectory(traceShot(bake(hole, flight.planet, strength).hole, lie, shot));
                }
                return std::move(flights);
            },
            [this](std::vector<Flight> flights) { showFlights(std::move(flights)); });
    }

    void showFlights(std::vector<Flight> flights) {
        flights_ = std::move(flights);
        const QSignalBlocker quiet(table_);
        for (int row = 0; row < table_->topLevelItemCount(); ++row) {
            const auto flight = std::find_if(flights_.begin(), flights_.end(),
                                             [row](const Flight& f) { return f.row == row; });
            const bool flown = flight != flights_.end();
            table_->topLevelItem(row)->setText(1, !flown ? ""
                                                  : flight->path.outcome == Outcome::Rest
                                                      ? pointText(flight->path.end(), 0)
                                                      : outcomeText(flight->path));
            table_->topLevelItem(row)->setText(
                2,
                flown ? QString("%1 s").arg(double(flight->path.length()) / framesPerSecond, 0, 'f', 1) : "");
        }
        fitColumns(*table_);
        canvas_.update();
    }

    void paintFlights(QPainter& painter) const {
        for (const Flight& flight : flights_) {
            const QColor colour = rowColour(flight.row);
            paintPath(painter, flight.path, colour);
            paintBall(painter,
                      session_.finished() ? flight.path.end()
                                          : flight.path.after(session_.playhead().frame).at,
                      colour);
        }
        // Each name goes at the top of its flight, where the paths are furthest apart.
        for (const Flight& flight : flights_) {
            const QRectF view = canvas_.visibleArea();
            Point top = flight.path.launched.at;
            for (const Motion& ball : flight.path.frames)
                if (ball.at.y < top.y && view.contains(toQt(ball.at)))
                    top = ball.at;
            drawLabel(painter, top == flight.path.launched.at ? flight.path.end() : top,
                      QString::fromStdString(flight.planet.name), rowColour(flight.row));
        }
    }

    PlaySession& session_;
    Job* job_;
    QTreeWidget* table_;
    QLabel* note_;
    QStringList names_;
    std::vector<Flight> flights_;
};

}  // namespace

LazyPanel* makeComparison(EditorContext& context, PlaySession& session) {
    return new Comparison(context, session);
}

}  // namespace sixiron
