#pragma once

#include "app/editor/context.hpp"
#include "app/editor/document/workbench.hpp"

namespace sixiron {

/// A tool that edits the hole.
class BenchTool : public Tool {
public:
    BenchTool(Workbench& workbench, ToolInfo info) : Tool(std::move(info)), bench_(workbench) {}

protected:
    Workbench& bench_;
};

/// The drawing tools, and the commands of the Edit and Shape menus.
void installTools(EditorContext& context, Workbench& workbench);

std::unique_ptr<Tool> makeSelectTool(Workbench& workbench);

/// Brush, Fill and Strip.
void addPaintTools(EditorContext& context, Workbench& workbench);

/// What a kind may add to its tool. `draft` is a hole with only the new element.
struct Drafting {
    /// Sets fields that are not to have their defaults.
    std::function<void(Hole& draft, const Hole& into)> prepare{};
    std::function<void(QPainter&, const Hole& draft)> paint{};  ///< In place of its points and its body.
};

/// One click puts down the tee, the cup, or an element that has one place.
std::unique_ptr<Tool> makePlaceTool(Workbench& bench, const PartKind* kind, ToolInfo info,
                                    Drafting drafting = {});

/// A click for each of an element's places, or for each point of its list.
std::unique_ptr<Tool> makePathTool(Workbench& bench, const PartKind* kind, ToolInfo info,
                                   Drafting drafting = {});

}  // namespace sixiron
