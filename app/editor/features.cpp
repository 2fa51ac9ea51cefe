#include "app/editor/features.hpp"

#include "app/editor/context.hpp"
#include "app/editor/game/game.hpp"
#include "app/editor/panels/console.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/planet/planet.hpp"
#include "app/editor/sandbox/sandbox.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/solver/solver.hpp"

namespace sixiron {

// The order here is the order of menu items, toolbar buttons and dock tabs.
void installFeatures(EditorContext& context) {
    // Playing
    auto* session = new PlaySession(context);
    installPlanet(context, *session);
    installSandbox(context, *session);

    // Solving
    installShortestPath(context);
    installSolverPanel(context);
    installParChanges(context);

    // The C64
    installExport(context);
    installEmulator(context);
    installLookPanel(context);
    installMeters(context);

    // Other sources of holes
    installImport(context);
    installGalaxy(context);

    // Scripts
    installConsole(context);
}

}  // namespace sixiron
