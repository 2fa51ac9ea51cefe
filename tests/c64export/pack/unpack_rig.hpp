#pragma once

#include "c64export/media/labels.hpp"
#include "c64export/pack/hole_item.hpp"
#include "tests/support/files.hpp"

namespace sixiron::test {

inline constexpr std::size_t target = 0x1000;

struct Unpacked {
    ByteString bytes;
    long cycles = 0;
};

/// By the game's own decoder, with the stream as low as lowestStreamAddress allows, so over itself.
inline Unpacked unpackOn6502(const Item& item) {
    static const TempDir folder;
    static const std::string program = [] {
        const std::string rig = sourcePath("tests/c64export/pack/unpack_rig");
        runProgram({"ca65", "-I", sourcePath("c64export/runtime"), "-o", folder / "rig.o", rig + ".s"});
        runProgram(
            {"ld65", "-C", rig + ".cfg", "-o", folder / "rig", "-Ln", folder / "labels", folder / "rig.o"});
        return readFile(folder / "rig");
    }();
    static const Labels labels = parseLabels(readFile(folder / "labels"));
    constexpr std::size_t fileStart = 0x0200 - 12;
    const std::size_t streamAt = std::max(target, lowestStreamAddress(item, 0xFFFF));
    const std::size_t size = item.back().end() - target;
    std::string image = program;
    for (const auto& [label, word] : {std::pair{"stream_at", streamAt}, {"first", target}, {"count", size}})
        image.replace(labels.at(label) - fileStart, 2,
                      {static_cast<char>(word), static_cast<char>(word >> 8)});
    image.resize(streamAt - fileStart);
    const ByteString stream = streamOf(item);
    writeFile(folder / "run", image.append(stream.begin(), stream.end()));
    const ProgramResult result = runProgram({"sim65", "-c", "-x", "20000000", folder / "run"});
    const std::string& out = result.out;
    if (out.size() <= size)
        throw std::runtime_error(result.err);
    return {{out.begin(), out.begin() + static_cast<std::ptrdiff_t>(size)}, std::stol(out.substr(size))};
}

}  // namespace sixiron::test
