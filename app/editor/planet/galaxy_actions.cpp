#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/features.hpp"
#include "app/editor/planet/planet.hpp"
#include "app/services/generate.hpp"
#include "core/explore/proof.hpp"

#include <QWidget>

namespace sixiron {
namespace {

class GalaxyActions : public QObject {
public:
    explicit GalaxyActions(EditorContext& context)
        : QObject(context.window()), context_(context), document_(context.document()),
          adding_(context.addJob("Making holes")), rolling_(context.addJob("Rolling the hole again")) {
        context.addSeparator(Menu::Project);
        context.addAction(
            Menu::Project,
            {"Star &Map…", "Ctrl+G", "star", "Browse a galaxy, and add one of its planets.", true},
            [this] { showStarMap(); });
        context.addAction(Menu::Project,
                          {"&Roll Hole Again", "Ctrl+Shift+G", {}, "Replace this hole with a generated one."},
                          [this] { rollAgain(); });
        connect(&document_, &Document::replaced, this, [this] {
            adding_->cancel();
            rolling_->cancel();
        });
    }

private:
    void showStarMap() {
        if (starMap_ == nullptr)
            starMap_ = makeStarMap(
                document_, *adding_,
                {[this](const GalaxyPlanet& world, std::optional<int> holes) { addPlanet(world, holes); },
                 [this](const std::optional<GalaxyAddress>& address) { setExplore(address); }},
                context_.window());
        starMap_->show();
        starMap_->raise();
        starMap_->activateWindow();
    }

    void setExplore(const std::optional<GalaxyAddress>& address) {
        document_.edit(address ? "Turn Explore On" : "Turn Explore Off", [&](Project& project) {
            std::optional<Explore>& settings = project.game.explore;
            if (!address)
                return settings.reset();
            settings = Explore{formatSeed(address->seed),
                               address->syllables == defaultSyllables ? "" : address->syllables,
                               settings.value_or(Explore{}).unknown};
        });
    }

    void addPlanet(const GalaxyPlanet& world, std::optional<int> holes) {
        adding_->start(
            [world, holes, project = document_.snapshot()](const SearchControl& control) {
                return holes ? generatePlanet(world, *holes, generateOptionsFor(*project, control))
                             : explore::buildPlanet(world, explore::provePlanet(world, project->strength));
            },
            [this](const Planet& planet) {
                if (document_.edit(
                        "Add Generated Planet", [&](Project& project) { project.planets.push_back(planet); },
                        Step::Own, HoleRef{document_.project().planets.size(), 0}))
                    context_.showMessage(QString("Added %1.").arg(QString::fromStdString(planet.name)));
            });
    }

    void rollAgain() {
        const HoleRef ref = document_.current();
        const std::shared_ptr<const Project> before = document_.snapshot();
        rolling_->start(
            [ref, before](const SearchControl& control) {
                const Planet& planet = before->planets[ref.planet];
                return rollHoleAgain(planet, planet.holes[ref.hole], generateOptionsFor(*before, control));
            },
            [this, ref, before](const Hole& hole) {
                // The new hole was proved for the planet as it was, and must not replace later work.
                const Project& now = document_.project();
                if (now.strength != before->strength || ref.planet >= now.planets.size() ||
                    now.planets[ref.planet] != before->planets[ref.planet])
                    return context_.showMessage("The planet was edited meanwhile, so its hole was kept.");
                document_.edit(
                    "Roll Hole Again",
                    [&](Project& project) { project.planets[ref.planet].holes[ref.hole] = hole; }, Step::Own,
                    ref);
            });
    }

    EditorContext& context_;
    Document& document_;
    Job* adding_;
    Job* rolling_;
    QWidget* starMap_ = nullptr;
};

}  // namespace

void installGalaxy(EditorContext& context) {
    new GalaxyActions(context);
}

}  // namespace sixiron
