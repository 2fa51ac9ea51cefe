#include "tests/c64export/game/cabinet.hpp"

#include "c64export/art/font.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/pack/item.hpp"

#include <fmt/format.h>

namespace sixiron::test {
namespace {

constexpr std::size_t cells = 1000;
constexpr std::size_t screenAt = 8 * cells;
// After the bytes of a Koala picture come the two shared colours, `scrolling`, `front` and sx_view.
constexpr std::size_t sharedAt = 10 * cells + 1;
// Each probe slows VICE down, so a long gesture is one probe whose condition reads a note in the tape buffer.
constexpr std::uint16_t gestureAddress = 0x0340;
constexpr std::uint16_t keysAddress = 0x0342;

/// What the bytes of a Screen show, as a bitmap or as the characters of a hole that scrolls.
Picture pictureIn(const std::vector<std::uint8_t>& bytes) {
    Picture picture = readKoala(std::span(bytes).first(sharedAt));
    if (bytes[sharedAt + 2] == 0)
        return picture;
    for (std::size_t i = 0; i < cells; ++i) {
        Cell& cell = picture.cells[i];
        const std::size_t code = bytes[(bytes[sharedAt + 3] == 0 ? screenAt : 0x400) + i];
        std::copy_n(&bytes[0x800 + 8 * code], 8, cell.bits.begin());
        cell.screen = static_cast<std::uint8_t>(bytes[sharedAt] << 4 | (bytes[sharedAt + 1] & 15));
        cell.colour ^= 8;
    }
    return picture;
}

std::string during(std::uint8_t gesture) {
    return fmt::format("(@cpu:${:04x} == ${:02x})", gestureAddress, gesture);
}

}  // namespace

Pixel spriteAt(const std::vector<std::uint8_t>& registers, int sprite) {
    const auto at = [&](int index) -> int { return registers.at(static_cast<std::size_t>(index)); };
    if ((at(0x15) >> sprite & 1) == 0)
        return {-1, -1};
    return {at(2 * sprite) + 256 * (at(0x10) >> sprite & 1) - 24 + 12, at(2 * sprite + 1) - 50 + 10};
}

std::vector<Poke> pokesAt(std::uint16_t address, const std::vector<int>& bytes) {
    std::vector<Poke> pokes;
    pokes.reserve(bytes.size());
    for (const int byte : bytes)
        pokes.push_back({address++, static_cast<std::uint8_t>(byte)});
    return pokes;
}

std::string Screen::row(int number) const {
    const std::vector<std::uint8_t>& bytes = watch->bytes();
    std::string text;
    for (std::size_t cell = 40 * static_cast<std::size_t>(number); text.size() < 40; ++cell) {
        char found = bytes[screenAt + cell] >> 4 == (bytes[screenAt + cell] & 15) ? ' ' : '~';
        for (char letter = firstGlyph; letter <= lastGlyph && found == '~'; ++letter) {
            const auto rows = glyph(letter);
            if (std::equal(rows.begin(), rows.end(), &bytes[8 * cell],
                           [](int a, int b) { return (a ^ b) == 0xFF; }))
                found = letter > ']' ? "^<>vo"[letter - '^'] : letter == '\\' ? '*' : letter;
        }
        text += found;
    }
    return text;
}

std::string Screen::text() const {
    std::string all;
    for (int number = 0; number < 25; ++number)
        for (const char letter : row(number) + ' ')
            if (letter != ' ' || (!all.empty() && all.back() != ' '))
                all += letter;
    return all;
}

int Screen::column() const {
    return ((watch->bytes()[sharedAt + 4] | watch->bytes()[sharedAt + 5] << 8) + 7) / cellSize;
}

bool Screen::shows(const Picture& picture, int left, int top, int drop) const {
    return strays({&picture, 1}, left, top, drop) == 0;
}

int Screen::strays(std::span<const Picture> pictures, int left, int top, int drop) const {
    const ColourImage shown = pixelsOf(pictureIn(watch->bytes()));
    std::vector<ColourImage> wanted;
    std::ranges::transform(pictures, std::back_inserter(wanted), pixelsOf);
    int count = 0;
    for (int y = top * cellSize; y < wanted.at(0).height; ++y)
        for (int x = 0; x < screenWidth; ++x)
            count += std::ranges::none_of(wanted, [&](const ColourImage& image) {
                return image.at(left * cellSize + x, y - drop * cellSize) == shown.at(x, y);
            });
    return count;
}

ColourImage readScreenshot(const std::filesystem::path& file, bool ntsc) {
    const std::string bmp = readFile(file);
    const auto byte = [&](int at) -> int {
        return static_cast<std::uint8_t>(bmp.at(static_cast<std::size_t>(at)));
    };
    const auto word = [&](int at) { return byte(at) + 256 * byte(at + 1); };
    if (word(28) != 4)
        throw std::runtime_error("the screenshot does not have four bits a pixel");
    const ScreenshotOrigin origin = screenshotOrigin(ntsc);
    ColourImage image{screenWidth, screenHeight};
    for (int y = origin.y; y < origin.y + screenHeight; ++y)
        for (int x = origin.x; x < origin.x + screenWidth; ++x)
            image.pixels.push_back(static_cast<Colour>(
                byte(word(10) + (word(22) - 1 - y) * word(18) / 2 + x / 2) >> (4 - x % 2 * 4) & 15));
    return image;
}

Cabinet::Cabinet(const Project& project, const GameOptions& options, const Artwork& artwork)
    : game(buildGame(project, artwork, options)) {
    for (const Problem& problem : game.problems)
        if (problem.severity == Severity::Error)
            throw std::runtime_error(problem.path + ": " + problem.message);
    run.cycleLimit = testMachine().trueDrive ? 300'000'000 : 150'000'000;
    if (options.cartridge)
        run.cycleLimit = 60'000'000;
    // Whatever the game has read is let go.
    run.probes.push_back({.address = game.labels.at("sx_input_read"),
                          .condition = fmt::format("(A != $00) && (@cpu:${:04x} == $00)", holdingAddress),
                          .write = {{keysAddress, 0}},
                          .joystick = 0});
}

Probe& Cabinet::addProbe() {
    return run.probes.emplace_back(Probe{.address = game.labels.at(label_), .pass = passes_.at(label_)});
}

Cabinet& Cabinet::at(const std::string& label, int passes) {
    label_ = label;
    passes_[label] += passes;
    return *this;
}

Cabinet& Cabinet::leave(int joystick) {
    addProbe().joystick = joystick;
    return at(label_);
}

Cabinet& Cabinet::hold(int joystick, int frames) {
    if (frames == 1)
        return leave(joystick);
    addProbe().write = {{holdingAddress, 1}};
    leave(joystick).at(label_, frames - 2).addProbe().write = {{holdingAddress, 0}};
    return at(label_);
}

Cabinet& Cabinet::tap(int joystick, int times) {
    if (times == 1)
        return leave(joystick).at(label_);
    addProbe().write = {{gestureAddress, ++gestures_}};
    run.probes.push_back({.address = game.labels.at("sx_input_read"),
                          .condition = "(A == $00) && " + during(gestures_),
                          .joystick = joystick});
    leave(joystick).at(label_, 2 * times - 3).addProbe().write = {{gestureAddress, 0}};
    return at(label_, 2);
}

// The monitor cannot reach the key matrix, so it answers the game's reads as the matrix would.
Cabinet& Cabinet::press(const std::vector<Key>& keys) {
    // The joystick that the monitor drives would hide three of the select lines.
    run.options = {"-controlport2device", "1"};
    addProbe().write = {{keysAddress, ++gestures_}};
    std::map<int, int> answers;
    for (const Key key : keys)
        for (const int selected : {0x00, 0xFF ^ 1 << key.select})
            answers[selected] |= 1 << key.sense;
    for (const auto& [selected, lines] : answers)
        run.probes.push_back(
            {.address = game.labels.at(selected == 0 ? "sx_keys_sensed" : "sx_key_sensed"),
             // VICE tries the condition again after a register has changed.
             .condition = fmt::format("(@cpu:${:04x} == ${:02x}) && (@io:$dc00 == ${:02x}) && (A == $ff)",
                                      keysAddress, gestures_, selected),
             .accumulator = 0xFF ^ lines});
    return at(label_);
}

Cabinet& Cabinet::hit(Shot shot, int player) {
    at("sx_aiming");
    const auto set = [&](const char* label, int value) {
        return Poke{static_cast<std::uint16_t>(game.labels.at(label) + player),
                    static_cast<std::uint8_t>(value)};
    };
    addProbe().write = {set("sx_aim_angles", shot.angle), set("sx_aim_powers", shot.power)};
    return tap(joyFire);
}

Cabinet& Cabinet::insert(const std::filesystem::path& disk) {
    addProbe().attach = disk;
    return *this;
}

Cabinet& Cabinet::eject() {
    addProbe().command = "detach 8";
    return *this;
}

Cabinet& Cabinet::switchDrive(bool on) {
    const ViceMachine& machine = run.machine.trueDrive ? run.machine : testMachine();
    const char* setting = machine.trueDrive            ? "Drive8Type"
                          : machine.dialect.busOptions ? "BusDevice8"
                                                       : "IECDevice8";
    addProbe().command = fmt::format(R"(resourceset "{}" "{}")", setting,
                                     !on                 ? 0
                                     : machine.trueDrive ? 1542
                                                         : 1);
    return *this;
}

Cabinet& Cabinet::write(const std::vector<Poke>& pokes) {
    addProbe().write = pokes;
    return *this;
}

void Cabinet::name(const std::string& label, std::optional<std::uint16_t> address) {
    game.labels[label] = address ? *address : static_cast<std::uint16_t>(addressOf(label));
}

const Watch& Cabinet::read(const std::vector<MemoryRange>& ranges) {
    addProbe().read = ranges;
    return watchProbe(run.probes.size() - 1);
}

Screen Cabinet::screen() {
    name("scrolling");
    name("front");
    return {&read({{0xE000, 8 * cells},
                   {0xCC00, cells},
                   {0xD800, cells},
                   {0xD021, 3},
                   range("scrolling"),
                   range("front"),
                   range("sx_view", 2)})};
}

std::filesystem::path Cabinet::screenshot() {
    std::filesystem::path path = *folder_ / fmt::format("{}.bmp", ++files_);
    addProbe().command = fmt::format(R"(screenshot "{}" 0)", path.string());
    return path;
}

const Watch& Cabinet::watch(const std::string& label, const std::vector<MemoryRange>& ranges) {
    run.probes.push_back({.address = game.labels.at(label), .read = ranges});
    return watchProbe(run.probes.size() - 1);
}

const Watch& Cabinet::watchProbe(std::size_t probe) {
    return watches_.emplace_back(probe, Watch{}).second;
}

Cabinet& Cabinet::stopHere() {
    stopsHere_ = true;
    return *this;
}

MemoryRange Cabinet::range(const std::string& label, std::size_t size) const {
    return {game.labels.at(label), size};
}

std::filesystem::path Cabinet::writeDisk(std::size_t side) {
    std::vector<DiskFile> files;
    for (const GameFile& file : game.disks.at(side - 1))
        files.push_back({.name = file.name, .bytes = file.bytes, .pace = file.pace});
    std::filesystem::path path = *folder_ / fmt::format("{}.d64", ++files_);
    writeBytes(path, writeD64("TEST", "01", files));
    return path;
}

void Cabinet::play(const std::string& emulator) {
    // A pass of its own, so that every probe of the last moment has had its turn.
    at(label_, stopsHere_ ? 0 : 1).addProbe().stop = true;
    run.image = *folder_ / (game.disks.empty() ? "game.crt" : "boot.prg");
    writeBytes(run.image, game.disks.empty() ? game.cartridge : game.disks.front().front().bytes);
    if (run.disk.empty() && !game.disks.empty() && game.disks.front().size() > 1)
        run.disk = writeDisk(1);
    const ViceResult result = runVice(run, emulator);
    if (result.hits.empty() || result.hits.back().probe != run.probes.size() - 1)
        throw std::runtime_error(fmt::format("VICE ended with status {} before pass {} of {}", result.status,
                                             passes_[label_], label_));
    for (auto& [probe, watch] : watches_)
        watch.hits = result.hitsOf(probe);
}

}  // namespace sixiron::test
