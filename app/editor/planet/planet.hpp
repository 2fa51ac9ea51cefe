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

using AddPlanet = std::function<void(const GalaxyPlanet& world, int holes)>;

/// A window to browse, search and filter a galaxy. `add` is to start `adding`, whose progress it shows.
QWidget* makeStarMap(const Document& document, Job& adding, AddPlanet add, QWidget* parent);

}  // namespace sixiron
