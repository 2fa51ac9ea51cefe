#pragma once

#include "c64export/pack/game.hpp"
#include "tests/support/vice.hpp"

#include <deque>
#include <memory>

namespace sixiron::test {

inline constexpr std::uint16_t programStart = 2061;  ///< Where the BASIC line's SYS goes.
inline constexpr std::uint16_t chkin = 0xFFC6;

inline const GameOptions firstHole{.startHole = 1, .cartridge = Cartridge::MagicDesk};

/// A key, by its lines in the C64's keyboard matrix.
struct Key {
    int select = 0;
    int sense = 0;
};

/// The VIC-II's registers from the sprites' places to their switches.
inline constexpr MemoryRange spriteRegisters{0xD000, 0x16};

/// From those, the pixel of the screen at a small sprite's centre; or (-1, -1) if it is off.
Pixel spriteAt(const std::vector<std::uint8_t>& registers, int sprite);

std::vector<Poke> pokesAt(std::uint16_t address, const std::vector<int>& bytes);

/// What a probe has seen.
struct Watch {
    std::vector<ProbeHit> hits{};

    const std::vector<std::uint8_t>& bytes() const { return hits.at(0).bytes; }
};

/// What is on the screen.
struct Screen {
    const Watch* watch = nullptr;

    /// A row of text, with arrows as ^ < > v, a coin as o, degrees as *, and "~" for a cell that is no
    /// letter.
    std::string row(int number) const;
    /// All rows, with runs of spaces cut to one.
    std::string text() const;
    /// The hole's first column on the screen.
    int column() const;
    /// Whether the rows from `top` on show this picture's, from its column `left`, and moved down by `drop`
    /// rows.
    bool shows(const Picture& picture, int left, int top, int drop = 0) const;
    /// How many pixels of those rows are in none of the pictures.
    int strays(std::span<const Picture> pictures, int left, int top, int drop = 0) const;
};

/// The 320x200 pixels of a screenshot that the monitor took as a BMP.
ColourImage readScreenshot(const std::filesystem::path& file, bool ntsc);

/// A game in VICE, with a player who follows a script. A moment is a label's pass: the script goes on
/// counting the passes of each label from where it left off.
class Cabinet {
public:
    explicit Cabinet(const Project& project, const GameOptions& options = {}, const Artwork& artwork = {});

    /// While this byte is not 0, the joystick stays as it is.
    static constexpr std::uint16_t holdingAddress = 0x0341;

    Game game;    ///< Its files may be changed before play().
    ViceRun run;  ///< Likewise.

    /// Moves on to a later pass of a label.
    Cabinet& at(const std::string& label, int passes = 1);
    /// Holds joystick switches or keys for the next frames, and moves on by that many passes.
    Cabinet& hold(int joystick, int frames);
    Cabinet& press(const std::vector<Key>& keys);
    /// Holds them for a frame, and lets a frame pass.
    Cabinet& tap(int joystick, int times = 1);
    /// Holds them for the frame in which they lead to another label.
    Cabinet& leave(int joystick);
    /// Pokes the player's aim at the next sx_aiming, and presses and lets go of fire.
    Cabinet& hit(Shot shot, int player = 0);
    Cabinet& insert(const std::filesystem::path& disk);
    Cabinet& eject();
    Cabinet& switchDrive(bool on);
    Cabinet& write(const std::vector<Poke>& pokes);

    const Watch& read(const std::vector<MemoryRange>& ranges);
    Screen screen();
    /// Returns the file for readScreenshot, which is there after play().
    std::filesystem::path screenshot();
    /// Reads at every pass of a label.
    const Watch& watch(const std::string& label, const std::vector<MemoryRange>& ranges = {});
    const Watch& watchProbe(std::size_t probe);
    MemoryRange range(const std::string& label, std::size_t size = 1) const;

    /// Writes a side of the game as it is now, counted from 1, to a file of its own.
    std::filesystem::path writeDisk(std::size_t side);

    /// Lets the script use an address, or a label of the program that the label file leaves out.
    void name(const std::string& label, std::optional<std::uint16_t> address = {});

    /// Makes this moment the last, for a label that is not passed again.
    Cabinet& stopHere();

    /// Runs up to the script's last moment, and throws if the game does not get there. Unless `run.disk` is
    /// set, the first side is in the drive.
    void play(const std::string& emulator = "x64");

private:
    Probe& addProbe();

    std::unique_ptr<TempDir> folder_ = std::make_unique<TempDir>();
    std::string label_;
    std::map<std::string, int> passes_;
    std::deque<std::pair<std::size_t, Watch>> watches_;
    bool stopsHere_ = false;
    int files_ = 0;
    std::uint8_t gestures_ = 0;
};

}  // namespace sixiron::test

/// Checks that the words are on a Screen.
#define CHECK_SHOWS(screen, words)                                                                           \
    do {                                                                                                     \
        const std::string shown = (screen).text();                                                           \
        INFO(shown);                                                                                         \
        CHECK(shown.find(words) != std::string::npos);                                                       \
    } while (false)
