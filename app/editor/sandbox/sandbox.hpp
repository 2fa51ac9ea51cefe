#pragma once

namespace sixiron {

class EditorContext;
class PlaySession;

/// Playing a hole in both engines, and the panels that compare them.
void installSandbox(EditorContext& context, PlaySession& session);

}  // namespace sixiron
