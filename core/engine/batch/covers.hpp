#pragma once

#include "core/engine/batch/tables.hpp"

namespace sixiron::batch {

/// Fills `tables.covers`, and marks their cells.
void addCovers(Tables& tables);

/// Gives the covers their clearances, once the free cells have theirs.
void clearCovers(Tables& tables);

}  // namespace sixiron::batch
