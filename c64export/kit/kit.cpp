#include "c64export/sources/kit.hpp"

#include "c64export/art/art_check.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/sprites.hpp"
#include "c64export/embedded.hpp"
#include "c64export/kit/listing.hpp"
#include "c64export/kit/relocation.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/hole_image.hpp"
#include "core/course/usage_error.hpp"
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
    KitListing data{};  ///< The engine's image, and then how the hole looks.
    int pictureOffset = 0;
    Picture picture{};
    int patchOffset = 0;
    int spriteOffset = 0;
    int changeOffset = 0;
    int capsuleOffset = 0;
    Fixed wind{};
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

/// The tables LABEL_lo and LABEL_hi.
template <typename Value>
void addWords(std::vector<LabelledBytes>& blocks, const std::string& label, const char* comment,
              std::size_t count, const Value& value) {
    blocks.push_back({label + "_lo", comment, table(count, value)});
    blocks.push_back({label + "_hi", "", table(count, [&](auto i) { return value(i) >> 8; })});
}

LabelledBytes text(std::string label, const std::string& utf8) {
    const std::string letters = toPetscii(utf8).text;
    return {std::move(label), '"' + letters + '"', {letters.c_str(), letters.c_str() + letters.size() + 1}};
}

Bytes patchBytes(const BakedHole& hole, const HolePicture& picture) {
    Bytes bytes{static_cast<std::uint8_t>(hole.breakableBodies().size())};
    for (const Body& peg : hole.breakableBodies()) {
        const std::vector<Patch> patches = patchesFor(picture.changes, peg.breaks);
        bytes.push_back(static_cast<std::uint8_t>(patches.size()));
        for (const Patch& patch : patches) {
            bytes.push_back(static_cast<std::uint8_t>(patch.column));
            bytes.push_back(static_cast<std::uint8_t>(patch.row));
            bytes.insert(bytes.end(), patch.bits.begin(), patch.bits.end());
        }
    }
    return bytes;
}

Bytes capsuleBytes(const HolePicture& picture) {
    Bytes bytes(2 * std::size_t{maxMovers});
    for (std::size_t i = 0; i < picture.capsules.size(); ++i) {
        if (const std::optional<CapsulePicture>& capsule = picture.capsules[i]) {
            bytes[2 * i] = static_cast<std::uint8_t>(bytes.size());
            bytes[2 * i + 1] = static_cast<std::uint8_t>(bytes.size() >> 8);
            std::ranges::copy(encodeCapsule(*capsule), std::back_inserter(bytes));
        }
    }
    return bytes;
}

/// The ball, the marker, the flag facing right, and the golfer.
Bytes courseShapes(const SpriteSet& sprites) {
    Bytes bytes;
    const auto take = [&](const Bytes& shapes, std::ptrdiff_t count) {
        bytes.insert(bytes.end(), shapes.begin(), shapes.begin() + count * 64);
    };
    take(sprites.commonShapes(), 2);
    take(sprites.flag(colours::black).shapes, 4);
    take(sprites.golfer().shapes, 8);
    return bytes;
}

Bytes spriteBytes(const BakedHole& hole, const HoleSprites& sprites) {
    Bytes bytes;
    for (const int value :
         {hole.cup.x, hole.cup.x >> 8, hole.cup.y, static_cast<int>(hole.clockedBodies().size())})
        bytes.push_back(static_cast<std::uint8_t>(value));
    bytes.push_back(spriteBits(sprites, &Sprite::multicolour));
    bytes.push_back(spriteBits(sprites, &Sprite::large));
    for (const Sprite& sprite : sprites)
        bytes.push_back(sprite.colour);
    const Bytes shapes = moverShapes(sprites);
    bytes.insert(bytes.end(), shapes.begin(), shapes.end());
    return bytes;
}

KitHole packHole(const Project& project, int number, HoleRef ref, const Artwork& artwork,
                 std::vector<Problem>& problems) {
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
    const Planet& planet = project.planets[ref.planet];
    const HolePicture picture = drawHole(planet.holes[ref.hole], baked, planet, artwork, WideHoles::AsBitmap);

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
    take("_obstacles", "Bodies, belts, springs, fields and triggers", image.obstacleBytes);
    take("_mask", "The collision mask", image.maskBytes);
    take("_normals", "The normal table", image.normalBytes);
    hole.data.blocks.push_back({label + "_picture", "A multicolour bitmap of shared cells", picture.bytes});
    hole.patchOffset = hole.data.size();
    hole.data.blocks.push_back(
        {label + "_patches", "What takes each peg out of the picture", patchBytes(baked.hole, picture)});
    hole.spriteOffset = hole.data.size();
    hole.data.blocks.push_back({label + "_sprites",
                                "The cup's place, the sprites' colours and the movers' shapes",
                                spriteBytes(baked.hole, SpriteSet(artwork).onHole(baked.hole, picture.sky))});
    hole.changeOffset = hole.data.size();
    hole.data.blocks.push_back(
        {label + "_changes", "What takes the picture to any state, and animates it", {}});
    appendChanges(hole.data.blocks.back().bytes, picture.changes);
    hole.capsuleOffset = hole.data.size();
    hole.data.blocks.push_back({label + "_capsules", "The outlines of the capsules", capsuleBytes(picture)});
    hole.wind = baked.hole.constants.wind;
    return hole;
}

void addMathsTables(std::vector<LabelledBytes>& blocks) {
    const auto shotSine = [](std::size_t angle) { return sine(static_cast<int>(angle) * 8, 14); };
    addWords(blocks, "sx_maths_squares", "N squared, for N from 0 to 255", 256, [](auto n) { return n * n; });
    addWords(blocks, "sx_maths_sines", "The sine of each shot angle in 16384ths, two's complement",
             angleCount, shotSine);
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
    addWords(blocks, "sx_course_picture_offsets", "From the start of each hole", holes.size(),
             [&](auto i) { return holes[i].pictureOffset; });
    addWords(blocks, "sx_course_patch_offsets", "", holes.size(),
             [&](auto i) { return holes[i].patchOffset; });
    addWords(blocks, "sx_course_sprite_offsets", "", holes.size(),
             [&](auto i) { return holes[i].spriteOffset; });
    addWords(blocks, "sx_course_change_offsets", "", holes.size(),
             [&](auto i) { return holes[i].changeOffset; });
    addWords(blocks, "sx_course_capsule_offsets", "", holes.size(),
             [&](auto i) { return holes[i].capsuleOffset; });
    blocks.push_back({"sx_course_coins", "How many each hole has",
                      table(holes.size(), [&](auto i) { return holeAt(i).coins.size(); })});
    blocks.push_back({"sx_course_winds", "Five bytes for each hole: its own wind, or else its planet's", {}});
    for (const KitHole& hole : holes)
        std::ranges::copy(hole.wind.bytes(), std::back_inserter(blocks.back().bytes));
    for (std::size_t i = 0; i < holes.size(); ++i)
        blocks.push_back(text(fmt::format("sx_hole_{}_name", holes[i].number), holeAt(i).name));
}

constexpr int pointerBytesPerHole = 4;

void addHoles(KitListing& main, const std::vector<KitHole>& holes) {
    std::vector<int> starts{*main.origin + main.size() +
                            pointerBytesPerHole * static_cast<int>(holes.size())};
    for (const KitHole& hole : holes)
        starts.push_back(starts.back() + hole.data.size());
    addWords(main.blocks, "sx_course_holes", "The address of each hole", holes.size(),
             [&](auto i) { return starts[i]; });
    addWords(main.blocks, "sx_course_pictures", "And of its picture", holes.size(),
             [&](auto i) { return starts[i] + holes[i].pictureOffset; });
    for (const KitHole& hole : holes)
        main.blocks.insert(main.blocks.end(), hole.data.blocks.begin(), hole.data.blocks.end());
}

std::string fileName(const KitHole& hole) {
    return fmt::format("hole-{}", hole.number);
}

void addFileNames(KitListing& main, const std::vector<KitHole>& holes) {
    std::vector<int> starts;
    for (const KitHole& hole : holes) {
        starts.push_back(*main.origin + main.size());
        main.blocks.push_back(text(fmt::format("sx_hole_{}_file", hole.number), fileName(hole)));
    }
    addWords(main.blocks, "sx_course_files", "The address of each hole's file name", holes.size(),
             [&](auto i) { return starts[i]; });
}

/// Whether the holes fit after `main` without reaching the I/O area or the workspace.
bool holesFit(const KitListing& main, const std::vector<KitHole>& holes, const KitOptions& options) {
    int end = options.address + main.size();
    for (const KitHole& hole : holes)
        end += pointerBytesPerHole + hole.data.size();
    const int limit = options.address < ioStart ? ioStart : memoryEnd;
    if (!options.workspace)
        return pageAfter(end) + engineSize(options.engine).workspace <= limit;
    return end <= (*options.workspace > options.address ? std::min(limit, *options.workspace) : limit);
}

/// Puts the engine in the room kept for it, and defines its symbols.
void addEngine(KitListing& main, const KitOptions& options) {
    const EngineSize size = engineSize(options.engine);
    const int end = options.address + main.size();
    if (pageAfter(end) + (options.workspace ? 0 : size.workspace) > memoryEnd)
        throw UsageError(fmt::format("the kit passes the end of memory from ${:04X}; choose a lower address",
                                     options.address));
    const int workspace = options.workspace.value_or(pageAfter(end));
    const PlacedEngine engine = placeEngine(options.engine, {options.address, workspace, options.zeroPage});
    if (workspace > options.address && workspace < end)
        throw UsageError(fmt::format("the workspace at ${:04X} overlaps the kit, which ends at ${:04X}",
                                     workspace, end - 1));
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
    for (int event = 1; const char* name : {"SX_PORTAL", "SX_SPRING", "SX_BELT", "SX_FORCE", "SX_DRAG",
                                            "SX_SWALLOWED", "SX_STRUCK", "SX_WELL"}) {
        main.symbols.push_back({name, event});
        event *= 2;
    }
    for (const auto& [name, address] : engine.labels)
        main.symbols.push_back({name, address});
}

/// A cc65 program that holds the kit's bytes is longer than they are. Where it must reach the kit's address,
/// the C file pads it, so that the bytes lie just above that address and all of its code above the workspace.
void keepRoomInProgram(KitListing& main, const KitOptions& options) {
    constexpr int programStart = 0x0801;
    if (options.address > programStart && options.address < programStart + main.size() + 256) {
        const int end = options.address + main.size();
        main.roomBelow = options.address - programStart;
        main.roomAbove = options.workspace ? 1 : pageAfter(end) + engineSize(options.engine).workspace - end;
    }
    main.symbols.insert(main.symbols.end(),
                        {{"SX_ROOM_BELOW", main.roomBelow}, {"SX_ROOM_ABOVE", main.roomAbove}});
}

/// These overlaps are allowed, since a program may do without the KERNAL or cc65's runtime.
void warnOfZeroPage(std::vector<Problem>& problems, const KitOptions& options) {
    constexpr int cc65End = 0x1C, kernalStart = 0x90;
    const int size = engineSize(options.engine).zeroPage;
    const auto warn = [&](const char* overlap) {
        problems.push_back({Severity::Warning, "",
                            fmt::format("the engine's zero page, ${:02X} to ${:02X}, overlaps {}; any start "
                                        "from ${:02X} to ${:02X} is clear",
                                        options.zeroPage, options.zeroPage + size - 1, overlap, cc65End,
                                        kernalStart - size)});
    };
    if (options.zeroPage + size > kernalStart)
        warn("the KERNAL's, so turn its interrupt off and call none of it");
    if (options.format == KitFormat::C && options.zeroPage < cc65End)
        warn("cc65's");
}

void addSymbolFiles(Kit& kit, const KitListing& main, const std::vector<KitHole>& holes, KitFormat format) {
    std::vector<KitSymbol> symbols = main.symbols;
    for (const KitSymbol& symbol : blockSymbols(main))
        symbols.push_back(symbol);
    Labels labels;
    for (const KitSymbol& symbol : symbols)
        if (symbol.name.starts_with("sx_"))
            labels[symbol.name] = static_cast<std::uint16_t>(symbol.value);
    if (format == KitFormat::C)
        kit.extras.push_back({"symbols.h", writeMacros(symbols)});
    if (kit.split)
        for (const KitHole& hole : holes)
            for (const KitSymbol& symbol : blockSymbols(hole.data))
                symbols.push_back(symbol);
    kit.extras.push_back({"symbols.inc", writeSymbols(symbols)});
    kit.extras.push_back({"symbols.lbl", formatLabels(labels)});
}

void addHoleFiles(Kit& kit, const KitHole& hole, KitFormat format) {
    if (kit.split) {
        kit.extras.push_back({fileName(hole).append(kitExtension(format)), writeListing(hole.data, format)});
        const std::string loadAddress{'\x00', '\x80'};
        kit.extras.push_back(
            {"disk/" + fileName(hole), loadAddress + writeListing(hole.data, KitFormat::Bin)});
    }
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

Kit buildKit(const Project& project, const KitOptions& options, const Artwork& artwork) {
    const std::vector<HoleRef> refs = allHoles(project);
    if (options.hole < 0 || options.hole > std::ssize(refs))
        throw UsageError(fmt::format("the project has no hole {}", options.hole));
    Kit kit;
    if (project.planets.size() > 255 || (options.hole == 0 && refs.size() > 255))
        return {.problems = {
                    {.path = "planets",
                     .message = "a kit counts its planets and holes in a byte, so it holds 255 of each"}}};
    kit.problems = checkArtwork(project, artwork);
    std::vector<KitHole> holes;
    for (int number = 1; const HoleRef ref : refs) {
        if (options.hole == 0 || options.hole == number)
            holes.push_back(packHole(project, number, ref, artwork, kit.problems));
        ++number;
    }
    if (hasErrors(kit.problems))
        return kit;

    KitListing main{.comment =
                        "A Sixiron kit: the ball's engine and a course. See kit.md in Sixiron's manual",
                    .origin = options.address};
    main.blocks.push_back(
        {"sx_kit", "The engine", Bytes(static_cast<std::size_t>(engineSize(options.engine).code))});
    addMathsTables(main.blocks);
    addPlanets(main.blocks, project);
    addCourse(main.blocks, project, holes, options.pars);
    main.blocks.push_back({"sx_course_shapes", "Sprites: the ball, the marker, the flag and the golfer",
                           courseShapes(SpriteSet(artwork))});
    kit.split = options.split || !holesFit(main, holes, options);
    if (kit.split)
        addFileNames(main, holes);
    else
        addHoles(main, holes);
    int largest = 0;
    for (const KitHole& hole : holes)
        largest = std::max(largest, hole.data.size());
    main.symbols = {{"SX_HOLE_COUNT", static_cast<int>(holes.size())},
                    {"SX_PLANET_COUNT", static_cast<int>(project.planets.size())},
                    {"SX_LARGEST_HOLE", largest},
                    {"SX_SPLIT", kit.split ? 1 : 0}};
    addEngine(main, options);
    warnOfZeroPage(kit.problems, options);
    if (options.format == KitFormat::C)
        keepRoomInProgram(main, options);

    kit.main = writeListing(main, options.format);
    kit.bytes = main.size();
    addSymbolFiles(kit, main, holes, options.format);
    for (const KitHole& hole : holes)
        addHoleFiles(kit, hole, options.format);
    for (const std::string& prefix :
         {std::string("kit/"), fmt::format("kit{}/", kitExtension(options.format))})
        for (const EmbeddedFile& file : embeddedFiles())
            if (file.name.starts_with(prefix))
                kit.extras.push_back(
                    {std::string(file.name.substr(prefix.size())), std::string(file.content)});
    return kit;
}

}  // namespace sixiron
