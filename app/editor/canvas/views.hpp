#pragma once

namespace sixiron {

class EditorContext;
class Workbench;

/// The design view, the C64 view, their overlays, zooming, and the read-out of the pixel under the pointer.
void installViews(EditorContext& context, Workbench& workbench);

}  // namespace sixiron
