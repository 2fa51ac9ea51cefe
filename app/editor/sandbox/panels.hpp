#pragma once

namespace sixiron {

class EditorContext;
class PlaySession;

// The pieces of the sandbox, each in a file of its own.

void installPlayTool(EditorContext& context, PlaySession& session);
/// The balls on the canvas, and the split view.
void installBallViews(EditorContext& context, PlaySession& session);
void installTransport(EditorContext& context, PlaySession& session);

void installPlots(EditorContext& context, PlaySession& session);
void installContacts(EditorContext& context, PlaySession& session);
void installLadder(EditorContext& context, PlaySession& session);
void installDivergenceMap(EditorContext& context, PlaySession& session);
void installPinned(EditorContext& context, PlaySession& session);

}  // namespace sixiron
