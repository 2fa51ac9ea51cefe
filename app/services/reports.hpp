#pragma once

#include "app/services/shoot.hpp"
#include "core/json/json_out.hpp"

namespace sixiron {

// Results in the form that both --json and scripts get.

/// `[]{severity, path, message}`, with `x` and `y` where a problem has a spot.
JsonOut problemsJson(std::span<const Problem> problems);

JsonOut pathsJson(std::span<const std::filesystem::path> paths);

/// `problems`, `holes[]{hole, name, normal_bytes, packed_bytes, memory_bytes}` and `hole_budget`.
JsonMembers checkJson(const Project& project, const ProjectCheck& check);

/// `strokes`, `holed` and `shots[]{shot, outcome, from, frames[], contacts[]}`.
JsonMembers strokesJson(std::span<const PlayedStroke> strokes);

}  // namespace sixiron
