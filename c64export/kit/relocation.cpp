#include "c64export/kit/relocation.hpp"

#include "c64export/embedded.hpp"
#include "core/course/usage_error.hpp"

#include <fmt/format.h>

namespace sixiron {
namespace {

// assemble.cmake links the engine at `linked`, and again with each part moved by its own step. So the
// difference in a byte or a label tells which part it points into.
constexpr EnginePlace linked{.address = 0x1000, .workspace = 0x8000, .zeroPage = 0x02};
constexpr EnginePlace step{.address = 0x100, .workspace = 0x200, .zeroPage = 3};

std::string embeddedName(EngineBuild build) {
    return fmt::format("kit-engine-{:d}{:d}", build.quarterSquares, build.unintendedOpcodes);
}

void checkPages(std::string_view part, int start, int size) {
    if (start % 256 != 0)
        throw UsageError(fmt::format("the {} must start on a page, such as ${:04X}, not at ${:04X}", part,
                                     start & ~255, start));
    const int last = (0x10000 - size) & ~255;
    if (start < 0x200 || start > last)
        throw UsageError(fmt::format("the {} takes {} bytes, so it must start between $0200 and ${:04X}",
                                     part, size, last));
    checkClearOfIo(part, start, size);
}

void checkPlace(EnginePlace place, EngineSize size) {
    checkPages("engine", place.address, size.code);
    checkPages("workspace", place.workspace, size.workspace);
    if (place.zeroPage < 2 || place.zeroPage > 256 - size.zeroPage)
        throw UsageError(
            fmt::format("the engine takes {} bytes of zero page, so they must start between $02 and ${:02X}",
                        size.zeroPage, 256 - size.zeroPage));
    if (place.workspace < place.address + size.code && place.address < place.workspace + size.workspace)
        throw UsageError(fmt::format("the workspace at ${:04X} overlaps the engine", place.workspace));
}

}  // namespace

void checkClearOfIo(std::string_view part, int start, int size) {
    if (start < ioEnd && start + size > ioStart)
        throw UsageError(fmt::format(
            "the {} would take ${:04X} to ${:04X}, and the I/O area starts at $D000; choose another address",
            part, start, start + size - 1));
}

EngineSize engineSize(EngineBuild build) {
    const Labels labels = embeddedLabels(embeddedName(build) + ".lbl");
    return {.code = static_cast<int>(embeddedText(embeddedName(build) + ".bin").size()),
            .workspace = labels.at("__WORKSPACE_LAST__") - linked.workspace,
            .zeroPage = labels.at("__SXZP_SIZE__")};
}

PlacedEngine placeEngine(EngineBuild build, EnginePlace place) {
    checkPlace(place, engineSize(build));
    const std::string name = embeddedName(build);
    const int code = place.address - linked.address;
    const int workspace = place.workspace - linked.workspace;
    const int zeroPage = place.zeroPage - linked.zeroPage;
    const std::map<int, int> byteShifts{{0, 0},
                                        {step.address / 256, code / 256},
                                        {step.workspace / 256, workspace / 256},
                                        {step.zeroPage, zeroPage}};
    const std::map<int, int> labelShifts{
        {0, 0}, {step.address, code}, {step.workspace, workspace}, {step.zeroPage, zeroPage}};

    PlacedEngine engine{embeddedBytes(name + ".bin"), {}};
    const std::vector<std::uint8_t> moved = embeddedBytes(name + "-moved.bin");
    for (std::size_t at = 0; at < engine.code.size(); ++at) {
        std::uint8_t& byte = engine.code[at];
        byte = static_cast<std::uint8_t>(byte + byteShifts.at((moved.at(at) - byte) & 0xFF));
    }
    const Labels movedLabels = embeddedLabels(name + "-moved.lbl");
    for (const auto& [label, address] : embeddedLabels(name + ".lbl"))
        if (label.starts_with("sx_"))
            engine.labels[label] =
                static_cast<std::uint16_t>(address + labelShifts.at(movedLabels.at(label) - address));
    return engine;
}

}  // namespace sixiron
