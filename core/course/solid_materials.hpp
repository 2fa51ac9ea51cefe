#pragma once

#include "core/course/project.hpp"

namespace sixiron {

// The materials that count against maxMaterials, sorted: those in use, without what only scenery has.

std::vector<std::string> solidMaterials(const Hole& hole);
std::vector<std::string> solidMaterials(const Planet& planet);

}  // namespace sixiron
