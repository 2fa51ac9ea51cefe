#include "app/editor/features.hpp"

#include "app/editor/c64/c64.hpp"
#include "app/editor/context.hpp"
#include "app/editor/panels/console.hpp"
#include "app/editor/sandbox/sandbox.hpp"
#include "app/editor/solver/solver.hpp"
#include "app/editor/sources/sources.hpp"

namespace sixiron {

// The order here is the order of menu items, toolbar buttons and dock tabs.
void installFeatures([[maybe_unused]] EditorContext& context) {
    // Playing
    installSandbox(context);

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
