#pragma once

#include <cstddef>

// How long a stock PAL C64 and 1541 take, in seconds. `./dev bench loading` prints these beside what it
// measures.

namespace sixiron {

struct LoadingTimes {
    double title = 0;    ///< From LOAD, or from switching on with a cartridge.
    double longest = 0;  ///< Of the holes. Most of it passes while the hole before is cheered.
    double total = 0;    ///< Of everything, once.
};

/// When the head has far to go, as it may for a hole.
inline constexpr double seekSeconds = 0.3;

/// LOAD, with its look at the directory.
constexpr double kernalSeconds(std::size_t bytes) {
    return 1.9 + static_cast<double>(bytes) / 407;
}

constexpr double unpackingSeconds(std::size_t unpackedBytes) {
    return static_cast<double>(unpackedBytes) * 48e-6;
}

/// By the fast loader: the wait for the first sector, the reading, the checksum and the unpacking.
constexpr double itemSeconds(std::size_t packedBytes, std::size_t unpackedBytes) {
    return 0.2 + static_cast<double>(packedBytes) * (1.0 / 6400 + 36e-6) + unpackingSeconds(unpackedBytes);
}

/// All that comes before the title but for its items: the boot file, the drive's code, the directory, and
/// drawing.
constexpr double startSeconds(std::size_t bootBytes, std::size_t files) {
    return kernalSeconds(bootBytes) + 1.2 + static_cast<double>(files) * 0.004;
}

constexpr double cartridgeSeconds(std::size_t bytes) {
    return static_cast<double>(bytes) * 19.5e-6;
}

inline constexpr double cartridgeStartSeconds = 0.2;

}  // namespace sixiron
