#pragma once

#include "core/course/project.hpp"

// Shapes know their switches by name.

namespace sixiron {

/// A door, a bridge or a breakable shape, which is no part of the fixed ground.
bool isGate(const Shape& shape);

/// Whether these are one name. An empty name is nothing's.
bool isSameSwitch(std::string_view a, std::string_view b);

/// The first of the hole's switches that has this name.
std::optional<std::size_t> findSwitch(const Hole& hole, std::string_view name);

/// Each once.
std::vector<std::string> switchNames(const Hole& hole);

/// A name that none of the hole's switches has.
std::string freshSwitchName(const Hole& hole);

/// Its doors and bridges follow, unless another switch keeps the old name.
void renameSwitch(Hole& hole, std::size_t index, const std::string& name);

}  // namespace sixiron
