#include "c64export/sources/kit.hpp"

#include "c64export/art/hole_picture.hpp"
#include "c64export/embedded.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/hole_image.hpp"
#include "c64export/pack/limits.hpp"
#include "core/engine/ball.hpp"
#include "core/math/angles.hpp"
#include "core/terrain/constants.hpp"

#include <charconv>
#include <fmt/format.h>
#include <stdexcept>

namespace sixiron {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int memoryEnd = 0x10000;

struct KitHole {
    int number = 0;
    HoleRef ref{};
    Listing data{};  ///< The engine's image, the picture and the pegs' patches.
    int pictureOffset = 0;
    Picture picture{};
};

int pageAfter(int address) {
    return (address + 255) & ~255;
}

template <typename Value>
Bytes table(std::size_t count, const Value& value) {
    Bytes bytes(count);
    for (std::size_t i = 0; i < count; ++i)
        bytes[i] = static_cast<std::uint8_t>(value(i));
    return bytes;
}

LabelledBytes text(std::string label, const std::string& utf8) {
    const std::string letters = toPetscii(utf8).text;
    return {std::move(label), '"' + letters + '"', {letters.c_str(), letters.c_str() + letters.size() + 1}};
}

Bytes patchBytes(const HolePicture& picture) {
    Bytes bytes{static_cast<std::uint8_t>(picture.pegs.size())};
    for (const std::vector<PegPatch>& patches : picture.pegs) {
        bytes.push_back(static_cast<std::uint8_t>(patches.size()));
        for (const PegPatch& patch : patches) {
            bytes.push_back(static_cast<std::uint8_t>(patch.column));
            bytes.push_back(static_cast<std::uint8_t>(patch.row));
            bytes.insert(bytes.end(), patch.bits.begin(), patch.bits.end());
        }
    }
    return bytes;
}

KitHole packHole(const Project& project, int number, HoleRef ref, std::vector<Problem>& problems) {
    const Bake baked = bake(project, ref);
    for (const Problem& problem : baked.problems)
        problems.push_back(inHole(problem, ref));
    if (!baked.playable())
        return {};
    HoleImage image;
    try {
        image = encodeHole(baked.hole);
    } catch (const std::length_error& error) {
        problems.push_back(inHole({.message = error.what()}, ref));
        return {};
    }
    const HolePicture picture = drawHole(baked, project.planets[ref.planet]);

    KitHole hole{number, ref, {}, static_cast<int>(image.bytes.size()), decodePicture(picture.bytes)};
    hole.data.comment = fmt::format("Hole {} of a Sixiron kit. It works at any address", number);
    const std::string label = fmt::format("sx_hole_{}", number);
    const std::uint8_t* next = image.bytes.data();
    const auto take = [&](const char* suffix, const char* comment, std::size_t count) {
        hole.data.blocks.push_back({label + suffix, comment, {next, next + count}});
        next += count;
    };
    take("", "For sx_set_hole: constants and materials, and the three parts that follow",
         image.constantBytes);
    take("_obstacles", "Pegs and movers", image.obstacleBytes);
    take("_mask", "The collision mask", image.maskBytes);
    take("_normals", "The normal table", image.normalBytes);
    hole.data.blocks.push_back({label + "_picture", "A multicolour bitmap of shared cells", picture.bytes});
    hole.data.blocks.push_back(
        {label + "_patches", "What takes each peg out of the picture", patchBytes(picture)});
    return hole;
}

void addMathsTables(std::vector<LabelledBytes>& blocks) {
    const auto shotSine = [](std::size_t angle) { return sine(static_cast<int>(angle) * 8, 14); };
    blocks.push_back(
        {"sx_maths_squares_lo", "N squared, for N from 0 to 255", table(256, [](auto n) { return n * n; })});
    blocks.push_back({"sx_maths_squares_hi", "", table(256, [](auto n) { return n * n >> 8; })});
    blocks.push_back({"sx_maths_sines_lo", "The sine of each shot angle in 16384ths, two's complement",
                      table(angleCount, shotSine)});
    blocks.push_back(
        {"sx_maths_sines_hi", "", table(angleCount, [&](auto angle) { return shotSine(angle) >> 8; })});
}

void addPlanets(std::vector<LabelledBytes>& blocks, const Project& project) {
    for (std::size_t index = 0; index < project.planets.size(); ++index) {
        const Constants constants = bakeConstants(project.planets[index], project.strength);
        const std::string label = fmt::format("sx_planet_{}", index + 1);
        Bytes bytes;
        for (const Fixed value : {constants.gravity, constants.wind, constants.drag, constants.powerStep})
            for (const std::uint8_t byte : value.bytes())
                bytes.push_back(byte);
        blocks.push_back({label, "Gravity, wind, drag and the launch speed of one step of power", bytes});
        blocks.push_back(text(label + "_name", project.planets[index].name));
    }
}

void addCourse(std::vector<LabelledBytes>& blocks, const Project& project, const std::vector<KitHole>& holes,
               const std::vector<int>& pars) {
    const auto holeAt = [&](std::size_t i) -> const Hole& {
        return project.planets[holes[i].ref.planet].holes[holes[i].ref.hole];
    };
    const auto par = [&](std::size_t i) {
        const auto index = static_cast<std::size_t>(holes[i].number - 1);
        return holeAt(i).par.value_or(index < pars.size() ? pars[index] : 0);
    };
    blocks.push_back(text("sx_course_title", project.title));
    blocks.push_back(text("sx_course_author", project.author));
    blocks.push_back(
        {"sx_course_pars", "A byte for each hole; 0 if its par is not known", table(holes.size(), par)});
    blocks.push_back(
        {"sx_course_screens", "", table(holes.size(), [&](auto i) { return holeAt(i).screens; })});
    blocks.push_back(
        {"sx_course_planets", "", table(holes.size(), [&](auto i) { return holes[i].ref.planet + 1; })});
    for (std::size_t i = 0; i < holes.size(); ++i)
        blocks.push_back(text(fmt::format("sx_hole_{}_name", holes[i].number), holeAt(i).name));
}

constexpr int pointerBytesPerHole = 4;

void addHoles(Listing& main, const std::vector<KitHole>& holes) {
    std::vector<int> starts{*main.origin + main.size() +
                            pointerBytesPerHole * static_cast<int>(holes.size())};
    for (const KitHole& hole : holes)
        starts.push_back(starts.back() + hole.data.size());
    const auto addPointers = [&](const std::string& label, const char* comment, const auto& address) {
        main.blocks.push_back({label + "_lo", comment, table(holes.size(), address)});
        main.blocks.push_back(
            {label + "_hi", "", table(holes.size(), [&](auto i) { return address(i) >> 8; })});
    };
    addPointers("sx_course_holes", "The address of each hole", [&](auto i) { return starts[i]; });
    addPointers("sx_course_pictures", "And of its picture",
                [&](auto i) { return starts[i] + holes[i].pictureOffset; });
    for (const KitHole& hole : holes)
        main.blocks.insert(main.blocks.end(), hole.data.blocks.begin(), hole.data.blocks.end());
}

/// Whether the holes fit after `main` without reaching the I/O area or the workspace.
bool holesFit(const Listing& main, const std::vector<KitHole>& holes, const KitOptions& options) {
    int end = options.address + main.size();
    for (const KitHole& hole : holes)
        end += pointerBytesPerHole + hole.data.size();
    const int limit = options.address < ioStart ? ioStart : memoryEnd;
    if (!options.workspace)
        return pageAfter(end) + engineSize(options.engine).workspace <= limit;
    return end <= (*options.workspace > options.address ? std::min(limit, *options.workspace) : limit);
}

/// Puts the engine in the room kept for it, and defines its symbols.
void addEngine(Listing& main, const KitOptions& options) {
    const EngineSize size = engineSize(options.engine);
    const int end = options.address + main.size();
    if (pageAfter(end) + (options.workspace ? 0 : size.workspace) > memoryEnd)
        throw std::invalid_argument(fmt::format(
            "the kit passes the end of memory from ${:04X}; choose a lower address", options.address));
    const int workspace = options.workspace.value_or(pageAfter(end));
    const PlacedEngine engine = placeEngine(options.engine, {options.address, workspace, options.zeroPage});
    if (workspace > options.address && workspace < end)
        throw std::invalid_argument(fmt::format(
            "the workspace at ${:04X} overlaps the kit, which ends at ${:04X}", workspace, end - 1));
    checkClearOfIo("kit", options.address, main.size());
    main.blocks.front().bytes = engine.code;
    main.symbols.insert(main.symbols.end(), {{"SX_KIT_SIZE", main.size()},
                                             {"SX_WORKSPACE", workspace},
                                             {"SX_WORKSPACE_SIZE", size.workspace},
                                             {"SX_ZERO_PAGE", options.zeroPage},
                                             {"SX_ZERO_PAGE_SIZE", size.zeroPage},
                                             {"SX_BALL_SIZE", ballSize}});
    int status = 0;
    for (const char* name : {"SX_MOVING", "SX_REST", "SX_HOLED", "SX_HAZARD", "SX_OUT", "SX_TIMEOUT"})
        main.symbols.push_back({name, status++});
    for (const auto& [name, address] : engine.labels)
        main.symbols.push_back({name, address});
}

void addSymbolFiles(Kit& kit, const Listing& main, const std::vector<KitHole>& holes) {
    std::vector<KitSymbol> symbols = main.symbols;
    for (const KitSymbol& symbol : blockSymbols(main))
        symbols.push_back(symbol);
    Labels labels;
    for (const KitSymbol& symbol : symbols)
        if (symbol.name.starts_with("sx_"))
            labels[symbol.name] = static_cast<std::uint16_t>(symbol.value);
    if (kit.split)
        for (const KitHole& hole : holes)
            for (const KitSymbol& symbol : blockSymbols(hole.data))
                symbols.push_back(symbol);
    kit.extras.push_back({"symbols.inc", writeSymbols(symbols)});
    kit.extras.push_back({"symbols.lbl", formatLabels(labels)});
}

void addHoleFiles(Kit& kit, const KitHole& hole, KitFormat format) {
    if (kit.split)
        kit.extras.push_back(
            {fmt::format("hole-{}{}", hole.number, kitExtension(format)), writeListing(hole.data, format)});
    constexpr int screenColumns = screenWidth / cellSize;
    for (int screen = 0; screen < hole.picture.columns / screenColumns; ++screen) {
        const Bytes bytes = vicBytes(hole.picture, screen * screenColumns);
        const std::string koalaAddress{'\x00', '\x60'};
        kit.extras.push_back({fmt::format("pictures/hole-{}-{}.koa", hole.number, screen + 1),
                              koalaAddress + std::string(bytes.begin(), bytes.end())});
    }
}

}  // namespace

std::optional<int> parseAddress(std::string_view text) {
    const std::size_t prefix = text.starts_with('$')                              ? 1
                               : text.starts_with("0x") || text.starts_with("0X") ? 2
                                                                                  : 0;
    const char* end = text.data() + text.size();
    std::uint16_t value = 0;
    const auto read = std::from_chars(text.data() + prefix, end, value, prefix > 0 ? 16 : 10);
    return read.ec == std::errc() && read.ptr == end ? std::optional<int>(value) : std::nullopt;
}

std::string_view kitExtension(KitFormat format) {
    constexpr std::array<std::string_view, 6> extensions{".bin", ".s", ".a", ".tas", ".asm", ".h"};
    return extensions.at(static_cast<std::size_t>(format));
}

Kit buildKit(const Project& project, const KitOptions& options) {
    const std::vector<HoleRef> refs = allHoles(project);
    if (options.hole < 0 || options.hole > std::ssize(refs))
        throw std::invalid_argument(fmt::format("the project has no hole {}", options.hole));
    Kit kit;
    if (project.planets.size() > 255 || (options.hole == 0 && refs.size() > 255))
        return {.problems = {
                    {.path = "planets",
                     .message = "a kit counts its planets and holes in a byte, so it holds 255 of each"}}};
    std::vector<KitHole> holes;
    for (int number = 1; const HoleRef ref : refs) {
        if (options.hole == 0 || options.hole == number)
            holes.push_back(packHole(project, number, ref, kit.problems));
        ++number;
    }
    if (hasErrors(kit.problems))
        return kit;

    Listing main{.comment = "A Sixiron kit: the ball's engine and a course. See kit.md in Sixiron's manual",
                 .origin = options.address};
    main.blocks.push_back(
        {"sx_kit", "The engine", Bytes(static_cast<std::size_t>(engineSize(options.engine).code))});
    addMathsTables(main.blocks);
    addPlanets(main.blocks, project);
    addCourse(main.blocks, project, holes, options.pars);
    kit.split = options.split || !holesFit(main, holes, options);
    if (!kit.split)
        addHoles(main, holes);
    main.symbols = {{"SX_HOLE_COUNT", static_cast<int>(holes.size())},
                    {"SX_PLANET_COUNT", static_cast<int>(project.planets.size())},
                    {"SX_SPLIT", kit.split ? 1 : 0}};
    addEngine(main, options);

    kit.main = writeListing(main, options.format);
    kit.bytes = main.size();
    addSymbolFiles(kit, main, holes);
    for (const KitHole& hole : holes)
        addHoleFiles(kit, hole, options.format);
    for (const EmbeddedFile& file : embeddedFiles())
        if (constexpr std::string_view prefix = "kit/"; file.name.starts_with(prefix))
            kit.extras.push_back({std::string(file.name.substr(prefix.size())), std::string(file.content)});
    return kit;
}

}  // namespace sixiron
