#pragma once

#include "app/services/export.hpp"
#include "app/services/shoot.hpp"
#include "core/json/json_out.hpp"

#include <cmath>

namespace sixiron {

// Results in the form that both --json and scripts get.

/// A list of what `toJson` makes of each item.
template <class ToJson = std::identity>
JsonOut listJson(const auto& items, ToJson toJson = {}) {
    JsonItems list;
    for (const auto& item : items)
        list.emplace_back(toJson(item));
    return JsonOut::array(list);
}

inline double rounded(double value, int decimals) {
    return std::round(value * std::pow(10, decimals)) / std::pow(10, decimals);
}

/// `[]{severity, path, message}`, with `x` and `y` where a problem has a spot.
JsonOut problemsJson(std::span<const Problem> problems);

/// `files`, `backups` and `problems`.
JsonMembers exportJson(const Export& done, const Kept& kept);

/// `problems`, `holes[]{hole, name, normal_bytes, packed_bytes, memory_bytes}` and `hole_budget`.
JsonMembers checkJson(const Project& project, const ProjectCheck& check);

/// `strokes`, `holed` and `shots[]{shot, outcome, hazard, from, frames[], contacts[], events[]}`.
JsonMembers strokesJson(std::span<const PlayedStroke> strokes);

}  // namespace sixiron
