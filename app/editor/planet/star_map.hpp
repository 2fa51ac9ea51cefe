#pragma once

#include "core/galaxy/galaxy.hpp"

#include <functional>

class QWidget;

namespace sixiron {

class Document;
class Job;

using AddPlanet = std::function<void(const GalaxyPlanet& world, int holes)>;

/// A window to browse, search and filter a galaxy. `add` is to start `adding`, whose progress it shows.
QWidget* makeStarMap(const Document& document, Job& adding, AddPlanet add, QWidget* parent);

}  // namespace sixiron
