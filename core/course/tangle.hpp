#pragma once

#include "core/course/project.hpp"

#include <span>

namespace sixiron {

// Joining outlines takes time and memory for each pair of edges that lie side by side or cross, so a limit on
// points alone would not bound it.
inline constexpr std::size_t maxEdgesAcrossRow = 2000;
inline constexpr std::size_t maxCrossings = 50'000;

/// Which of these limits a hole's shapes pass, in words; nothing if they pass neither.
std::optional<std::string> findTangle(std::span<const Shape> shapes);

}  // namespace sixiron
