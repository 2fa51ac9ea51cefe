#pragma once

namespace sixiron {

class EditorContext;
class Workbench;

/// The list of the hole's shapes and elements, to name, reorder, hide and lock them.
void installShapeList(EditorContext& context, Workbench& workbench);

}  // namespace sixiron
