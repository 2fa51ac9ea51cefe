#pragma once

#include "app/editor/canvas/tool.hpp"

#include <memory>

namespace sixiron {

class Workbench;

std::unique_ptr<Tool> makeSelectTool(Workbench& workbench);

std::unique_ptr<Tool> makePolygonTool(Workbench& workbench);
std::unique_ptr<Tool> makeMoverTool(Workbench& workbench);

std::unique_ptr<Tool> makeRectangleTool(Workbench& workbench);
std::unique_ptr<Tool> makeEllipseTool(Workbench& workbench);

std::unique_ptr<Tool> makeBrushTool(Workbench& workbench);
std::unique_ptr<Tool> makeFillTool(Workbench& workbench);
std::unique_ptr<Tool> makeStripTool(Workbench& workbench);

std::unique_ptr<Tool> makeTeeTool(Workbench& workbench);
std::unique_ptr<Tool> makeCupTool(Workbench& workbench);
std::unique_ptr<Tool> makePegTool(Workbench& workbench);

}  // namespace sixiron
