#pragma once

#include "core/engine/batch/tables.hpp"

namespace sixiron::batch {

/// Fills `tables.lawns`, and marks their cells.
void addLawns(Tables& tables);

}  // namespace sixiron::batch
