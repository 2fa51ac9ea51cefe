#include "app/editor/sandbox/sandbox.hpp"

#include "app/editor/sandbox/panels.hpp"
#include "app/editor/sandbox/session.hpp"

namespace sixiron {

void installSandbox(EditorContext& context) {
    auto* session = new PlaySession(context);
    for (const auto install :
         {installPlayTool, installTransport, installBallViews, installPlanet, installPlots, installContacts,
          installLadder, installDivergenceMap, installPinned})
        install(context, *session);
}

}  // namespace sixiron
