#pragma once

#include "app/editor/canvas/tool.hpp"

#include <memory>

namespace sixiron {

class EditorContext;
enum class PartKind;
class Workbench;

/// The drawing tools, and the commands of the Edit and Shape menus.
void installTools(EditorContext& context, Workbench& workbench);

std::unique_ptr<Tool> makeSelectTool(Workbench& workbench);

std::unique_ptr<Tool> makePolygonTool(Workbench& workbench);
std::unique_ptr<Tool> makeMoverTool(Workbench& workbench);

std::unique_ptr<Tool> makeRectangleTool(Workbench& workbench);
std::unique_ptr<Tool> makeEllipseTool(Workbench& workbench);

std::unique_ptr<Tool> makeBrushTool(Workbench& workbench);
std::unique_ptr<Tool> makeFillTool(Workbench& workbench);
std::unique_ptr<Tool> makeStripTool(Workbench& workbench);

/// For the tee, the cup or pegs.
std::unique_ptr<Tool> makePlaceTool(Workbench& workbench, PartKind kind);

}  // namespace sixiron
