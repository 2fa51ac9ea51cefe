#pragma once

#include "core/course/project.hpp"

#include <functional>

namespace sixiron {

/// The project with each of its namedFiles called what `rename` makes of the name.
Project withFilesRenamed(Project project, const std::function<std::string(const std::string&)>& rename);

}  // namespace sixiron
