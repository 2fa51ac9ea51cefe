#include "app/editor/sandbox/sandbox.hpp"

#include "app/editor/sandbox/panels.hpp"

namespace sixiron {

void installSandbox(EditorContext& context, PlaySession& session) {
    for (const auto install : {installPlayTool, installTransport, installBallViews, installPlots,
                               installContacts, installLadder, installDivergenceMap, installPinned})
        install(context, session);
}

}  // namespace sixiron
