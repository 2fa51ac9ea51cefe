#pragma once

#include "c64export/media/labels.hpp"
#include "c64export/sources/kit.hpp"

namespace sixiron {

struct EnginePlace {
    int address = 0;    ///< Of the code; a multiple of 256.
    int workspace = 0;  ///< Of the variables and multiply tables; a multiple of 256.
    int zeroPage = 0;   ///< The first byte that the engine may use.
};

struct EngineSize {
    int code = 0;  ///< Bytes, like the others.
    int workspace = 0;
    int zeroPage = 0;
};

struct PlacedEngine {
    std::vector<std::uint8_t> code;
    Labels labels;  ///< What engine.inc declares.
};

/// The C64's I/O area, which hides the RAM under it.
inline constexpr int ioStart = 0xD000, ioEnd = 0xE000;

/// Throws std::invalid_argument if the part reaches into the I/O area.
void checkClearOfIo(std::string_view part, int start, int size);

EngineSize engineSize(EngineBuild build);

/// The engine as ld65 would link it there. Throws std::invalid_argument if it cannot run in that place.
PlacedEngine placeEngine(EngineBuild build, EnginePlace place);

}  // namespace sixiron
