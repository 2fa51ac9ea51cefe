#pragma once

namespace sixiron {

class EditorContext;

/// The Solver panel, with the rests and routes that it draws on the hole. Needs the sandbox.
void installSolverPanel(EditorContext& context);

/// F1: the open area, and the shortest path through it.
void installShortestPath(EditorContext& context);

/// Marks in the tree the holes that changed par or broke when their planet changed.
void installParChanges(EditorContext& context);

}  // namespace sixiron
