#pragma once

#include "c64export/vice/vice.hpp"

#include <algorithm>
#include <cmath>

namespace sixiron::test {

constexpr int frameCycles(bool ntsc) {
    return ntsc ? 17095 : 19656;
}

/// The video frames between passes of sx_shown that had none. A gap with one of `breaks` in it does not
/// count: those are the passes of sx_launch and sx_view_begin.
inline int missedFrames(const std::vector<ProbeHit>& shown, const std::vector<ProbeHit>& breaks, bool ntsc) {
    int missed = 0;
    for (std::size_t i = 1; i < shown.size(); ++i) {
        const long long from = shown[i - 1].cycle;
        const long long to = shown[i].cycle;
        if (std::none_of(breaks.begin(), breaks.end(),
                         [&](const ProbeHit& hit) { return from < hit.cycle && hit.cycle < to; }))
            missed += static_cast<int>(std::lround(double(to - from) / frameCycles(ntsc))) - 1;
    }
    return missed;
}

}  // namespace sixiron::test
