#include "c64export/pack/boot_file.hpp"

#include "c64export/art/font.hpp"
#include "c64export/embedded.hpp"
#include "c64export/media/petscii.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sixiron {
namespace {

constexpr std::size_t fileStart = 0x0801 - 2;  ///< Where the file's first byte would be: it is the address.
constexpr std::size_t planetRecordBytes = 32;
constexpr std::size_t packRecordBytes = 8;
constexpr std::size_t lineBytes = 41;
constexpr int defaultPar = 3;
constexpr int hasRoute = 0x80;

std::size_t addressOf(const std::string& label) {
    static const Labels labels = embeddedLabels("game.lbl");
    return labels.at(label);
}

/// The end of the program, which the boot file of a disk holds packed. Nothing in it depends on the project.
const ByteString& packedPlayCode() {
    static const ByteString packed = [] {
        const ByteString program = embeddedBytes("game.bin");
        const auto first = program.begin() + static_cast<std::ptrdiff_t>(addressOf("play_code") - fileStart);
        return compressEntry('C', 0, ByteString(first, program.end())).packed;
    }();
    return packed;
}

std::size_t playCodeBytes() {
    return addressOf("program_end") - addressOf("play_code");
}

class BootFile {
public:
    ByteString bytes = embeddedBytes("game.bin");

    std::size_t end() const { return fileStart + bytes.size(); }
    void add(std::size_t byte) { bytes.push_back(static_cast<std::uint8_t>(byte)); }

    void set(const std::string& label, const ByteString& values) {
        std::copy(values.begin(), values.end(), &bytes.at(addressOf(label) - fileStart));
    }
    void setByte(const std::string& label, std::size_t value) {
        set(label, {static_cast<std::uint8_t>(value)});
    }
    void setWord(const std::string& label, std::size_t value) {
        ByteString word;
        appendWord(word, value);
        set(label, word);
    }
    void setLine(const std::string& label, const std::string& text) {
        ByteString line;
        appendText(line, text, lineBytes);
        set(label, line);
    }

    /// What is added from now on is the next of the catalogue's tables.
    void beginTable() {
        appendWord(tables_, end());
        set("catalogue_tables", tables_);
    }

    /// Comes last. Twin: unpack_play_code in runtime/storage/packs.s.
    void packPlayCode() {
        setWord("packed_play", end());
        bytes.insert(bytes.end(), packedPlayCode().begin(), packedPlayCode().end());
        setByte("tail_pages", (end() - addressOf("program_end") + 255) / 256);
        const auto first = bytes.begin() + static_cast<std::ptrdiff_t>(addressOf("play_code") - fileStart);
        bytes.erase(first, first + static_cast<std::ptrdiff_t>(playCodeBytes()));
    }

private:
    ByteString tables_;
};

void addHoles(BootFile& file, const Project& project, const GameOptions& options,
              const Catalogue& catalogue) {
    const std::vector<HoleRef> refs = allHoles(project);
    file.setByte("hole_count", refs.size());
    file.beginTable();
    for (const std::size_t pack : catalogue.holePacks)
        file.add(pack);
    file.beginTable();
    for (std::size_t i = 0; i < refs.size(); ++i) {
        const int solved = i < options.pars.size() && options.pars[i] > 0 ? options.pars[i] : defaultPar;
        const int par = project.planets[refs[i].planet].holes[refs[i].hole].par.value_or(solved);
        const bool route = i < options.routes.size() && !options.routes[i].empty();
        file.add(static_cast<std::size_t>(std::clamp(par, 1, 99) | (route ? hasRoute : 0)));
    }
    file.beginTable();
    for (std::size_t i = 0; i < refs.size(); ++i)
        if (refs[i].hole == 0)
            file.add(i);
    file.add(refs.size());
}

void addPlanets(BootFile& file, const Project& project, const Catalogue& catalogue) {
    file.setByte("planet_count", catalogue.planetPacks.size());
    file.beginTable();
    auto pack = catalogue.planetPacks.begin();
    for (const Planet& planet : project.planets) {
        if (planet.holes.empty())
            continue;
        appendText(file.bytes, toPetscii(planet.name).text, 20);
        appendText(file.bytes, fmt::format("{:.2f}", planet.gravity), 6);
        appendText(file.bytes, windText(planet.wind), 5);
        file.add(*pack++);
    }
}

void addPacks(BootFile& file, const Project& project, const Catalogue& catalogue) {
    const std::string_view key = std::string_view(project.game.key).substr(0, maxKeyBytes);
    const std::size_t arena = arenaStart(project, catalogue);
    file.setWord("arena", arena);
    file.setByte("pack_count", catalogue.packs.size());
    file.setByte("disk_count", catalogue.disks);
    file.setByte("key_length", key.size());

    file.beginTable();
    const std::size_t residentStart = file.end() + catalogue.packs.size() * packRecordBytes + key.size();
    ByteString resident;
    for (const auto& [pack, entries, disk] : catalogue.packs) {
        const bool sprites = &pack == &catalogue.packs.front().pack;
        file.add(disk);
        appendWord(file.bytes, sprites     ? arena
                               : disk == 0 ? residentStart + resident.size()
                                           : arenaEnd() - pack.bytes.size());
        appendWord(file.bytes, pack.bytes.size());
        appendWord(file.bytes, pack.checksum);
        file.add(entries);
        if (disk == 0 && !sprites)
            resident.insert(resident.end(), pack.bytes.begin(), pack.bytes.end());
    }
    file.beginTable();
    file.bytes.insert(file.bytes.end(), key.begin(), key.end());
    file.bytes.insert(file.bytes.end(), resident.begin(), resident.end());
    const ByteString& sprites = catalogue.packs.front().pack.bytes;
    file.bytes.insert(file.bytes.end(), sprites.begin(), sprites.end());
}

}  // namespace

std::uint16_t gameId(const Project& project) {
    std::string text = project.title;
    for (const Planet& planet : project.planets)
        if (!planet.holes.empty())
            text += fmt::format("\n{}\n{}", planet.name, planet.holes.size());
    return crc16(ByteString(text.begin(), text.end()));
}

std::size_t arenaEnd() {
    return addressOf("arena_end");
}

std::size_t catalogueEnd(std::size_t holes, std::size_t planets, std::size_t packs, std::string_view key) {
    return addressOf("program_end") + 2 * holes + (planets + 1) + planets * planetRecordBytes +
           packs * packRecordBytes + std::min(key.size(), maxKeyBytes);
}

std::size_t arenaStart(const Project& project, const Catalogue& catalogue) {
    std::size_t address = catalogueEnd(catalogue.holePacks.size(), catalogue.planetPacks.size(),
                                       catalogue.packs.size(), project.game.key);
    for (const auto& [pack, entries, disk] : std::span(catalogue.packs).subspan(1))
        address += disk == 0 ? pack.bytes.size() : 0;
    return address;
}

std::size_t bootFileBytes(const Project& project, const Catalogue& catalogue) {
    return catalogueEnd(catalogue.holePacks.size(), catalogue.planetPacks.size(), catalogue.packs.size(),
                        project.game.key) +
           catalogue.packs.front().pack.bytes.size() - fileStart - playCodeBytes() + packedPlayCode().size();
}

ByteString writeBootFile(const Project& project, const GameOptions& options, const Catalogue& catalogue,
                         const Artwork& artwork) {
    const SpriteSet sprites(artwork);
    const Font letters(artwork);
    BootFile file;
    addHoles(file, project, options, catalogue);
    addPlanets(file, project, catalogue);
    addPacks(file, project, catalogue);

    const int start = options.selfPlay == SelfPlay::Off ? options.startHole : std::max(options.startHole, 1);
    file.setByte("start_hole", static_cast<std::size_t>(start));
    file.setByte("self_play", static_cast<std::size_t>(options.selfPlay));
    file.setByte("stroke_limit", static_cast<std::size_t>(std::clamp(project.game.strokeLimit, 1, 99)));
    file.setWord("game_id", gameId(project));
    file.setLine("game_title", titleText(project.title));
    file.setLine("game_author", project.author.empty() ? "" : "BY " + toPetscii(project.author).text);

    const Sprite golfer = sprites.golfer();
    file.set("golfer_colours",
             {golfer.colour, golfer.colour == colours::cyan ? colours::pink : colours::cyan});
    file.setByte("own_multicolour", unsigned{golfer.multicolour} << golferSprite |
                                        unsigned{sprites.flag(colours::black).multicolour} << flagSprite);
    ByteString font;
    for (char letter = firstGlyph; letter <= lastGlyph; ++letter)
        for (const std::uint8_t row : letters.glyph(letter))
            font.push_back(static_cast<std::uint8_t>(~row));
    file.set("font", font);
    if (catalogue.disks > 0)
        file.packPlayCode();
    return std::move(file.bytes);
}

}  // namespace sixiron
