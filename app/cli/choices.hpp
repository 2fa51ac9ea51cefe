#pragma once

#include "app/cli/command.hpp"
#include "app/services/export.hpp"

namespace sixiron::cli {

/// Shows progress on standard error, and stops at Ctrl+C.
inline WorkControl workControl(Call& call) {
    return {[&call](std::string_view what, double share) { call.progress(what, share); },
            [&flag = call.cancelFlag()] { return flag.load(); }};
}

/// The number that --hole gives, or 0 without it.
inline int chosenHole(Call& call) {
    return call.has("--hole") ? call.holeNumber(call.hole()) : 0;
}

/// What --shots gives, or none without it.
inline std::vector<Shot> chosenShots(const Call& call) {
    return call.has("--shots") ? parseShots(call.text("--shots")) : std::vector<Shot>{};
}

}  // namespace sixiron::cli
