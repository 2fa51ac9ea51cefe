#pragma once

#include "core/galaxy/galaxy.hpp"

#include <functional>

class QWidget;

namespace sixiron {

class Document;
class EditorContext;
class Job;
class LazyPanel;
class PlaySession;

LazyPanel* makePlayability(EditorContext& context);
LazyPanel* makeTuning(EditorContext& context);
LazyPanel* makeComparison(EditorContext& context, PlaySession& session);

struct StarMapActions {
    /// Starts the job of adding it with so many holes; or without a number, with those that the C64 builds.
    std::function<void(const GalaxyPlanet& world, std::optional<int> holes)> add;
    /// Gives the game these galaxies to explore, or none.
    std::function<void(const std::optional<GalaxyAddress>& address)> explore;
};

/// A window to browse, search and filter a galaxy. It shows the progress of `adding`.
QWidget* makeStarMap(const Document& document, Job& adding, StarMapActions actions, QWidget* parent);

}  // namespace sixiron
