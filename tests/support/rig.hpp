#pragma once

#include "c64export/pack/hole_image.hpp"
#include "core/engine/play.hpp"
#include "tests/support/vice.hpp"

#include <bit>

// The real 6502 engine, assembled from its source and run by itself in sim65 or VICE. See rig.s.

namespace sixiron::test {

/// What the rig is to do, and what the C++ engine says will come of it.
class Jobs {
public:
    /// The hole must outlive the jobs that are added after it.
    void setHole(const BakedHole& hole) {
        hole_ = &hole;
        const HoleImage image = encodeHole(hole);
        bytes_ += '\1';
        putWord(bytes_, static_cast<int>(image.bytes.size()));
        bytes_.append(image.bytes.begin(), image.bytes.end());
    }

    ShotTrace addShot(Lie lie, Shot shot) {
        bytes_ += '\2';
        putLie(bytes_, lie);
        putWord(bytes_, shot.angle | shot.power << 8);
        putWord(bytes_, shot.clock);
        ShotTrace trace = traceShot(*hole_, lie, shot);
        expected_.emplace_back();
        expect(trace.launched);
        for (const Ball& ball : trace.frames)
            expect(ball);
        putLie(expected_.back().lie, nextLie(lie, trace.frames.back()));
        return trace;
    }

    /// For VICE alone.
    void addFrame(Ball ball) {
        bytes_ += '\3';
        for (const std::uint8_t byte : ballBytes(ball))
            bytes_ += static_cast<char>(byte);
        stepFrame(ball, *hole_);
        expected_.emplace_back();
        expect(ball);
    }

    void addProducts() { bytes_ += '\4'; }

    struct Expected {
        std::string balls;  ///< sx_ball and sx_coins after the launch and after each frame.
        std::string lie;
        std::uint8_t sum = 0;
        std::uint16_t sumOfSums = 0;
    };
    const std::vector<Expected>& expected() const { return expected_; }
    const std::string& bytes() const { return bytes_; }

private:
    static void putWord(std::string& to, int word) {
        to += {static_cast<char>(word), static_cast<char>(word >> 8)};
    }
    static void putLie(std::string& to, Lie lie) {
        for (const int word : {lie.at.x, lie.at.y, int(lie.state & 0xFFFF), int(lie.state >> 16)})
            putWord(to, word);
    }
    void expect(const Ball& ball) {
        Expected& job = expected_.back();
        const auto bytes = ballBytes(ball);
        job.balls.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        job.balls += static_cast<char>(ball.state >> firstCoinBit);
        for (std::size_t i = bytes.size(); i-- > 0;)
            job.sum = std::rotl(static_cast<std::uint8_t>(job.sum + bytes[i]), 1);
        job.sumOfSums = static_cast<std::uint16_t>(job.sumOfSums + job.sum);
    }

    const BakedHole* hole_ = nullptr;
    std::string bytes_;
    std::vector<Expected> expected_;
};

enum class Machine { Sim65, C64 };

/// What VICE made of a shot or a frame. Cycles run from sx_frame_begin to sx_frame_end, with the screen and
/// eight sprites on.
struct JobReport {
    bool matches = false;  ///< A checksum of sx_ball after every frame is the C++ engine's.
    int frames = 0;
    int worstCycles = 0;
    long long cycles = 0;
};

class Rig {
public:
    /// The most that fit a C64.
    static constexpr std::size_t jobBytes = 0x9000;
    static constexpr std::size_t jobCount = 340;

    Rig(Machine machine, bool quarterSquares, bool unintendedOpcodes,
        const std::filesystem::path& engine = sourcePath("c64export/runtime/engine")) {
        run({"ca65", "-g", std::string("-DSX_QUARTER_SQUARES=") + (quarterSquares ? "1" : "0"),
             std::string("-DSX_UNINTENDED_OPCODES=") + (unintendedOpcodes ? "1" : "0"), "-o",
             dir_ / "engine.o", engine / "engine.s"});
        run({"ca65", machine == Machine::C64 ? "-DON_C64" : "-DON_SIM65", "-I", engine, "-o", dir_ / "rig.o",
             sourcePath("tests/support/rig.s")});
        run({"ld65", "-C", sourcePath("tests/support/rig.cfg"), "-o", dir_ / "rig", "-Ln", dir_ / "labels",
             dir_ / "rig.o", dir_ / "engine.o"});
        program_ = readFile(dir_ / "rig");
        labels_ = parseLabels(readFile(dir_ / "labels"));
    }

    /// What sim65 prints.
    std::string simulate(const Jobs& jobs) const { return run({"sim65", "-x", "2000000000", load(jobs)}); }

    /// Where sim65 first parts from the C++ engine; empty if it does not.
    std::string firstDifference(const Jobs& jobs) const {
        const std::string output = simulate(jobs);
        std::string_view rest = output;
        for (std::size_t i = 0; i < jobs.expected().size(); ++i) {
            const std::string expected = jobs.expected()[i].balls + jobs.expected()[i].lie;
            if (!rest.starts_with(expected)) {
                const auto at =
                    static_cast<std::size_t>(std::ranges::mismatch(expected, rest).in1 - expected.begin());
                return "shot " + std::to_string(i) + ", frame " + std::to_string(at / (ballSize + 1)) +
                       ", byte " + std::to_string(at % (ballSize + 1));
            }
            rest.remove_prefix(expected.size());
        }
        return rest.empty() ? "" : "more frames than the C++ engine played";
    }

    std::vector<JobReport> emulate(const Jobs& jobs, bool ntsc = false,
                                   const std::string& emulator = "x64sc") const {
        constexpr std::size_t reportSize = 12;
        if (jobs.bytes().size() > jobBytes || jobs.expected().size() > jobCount)
            throw std::length_error("too many jobs for a C64");
        const MemoryRange range{labels_.at("reports"), reportSize * jobs.expected().size()};
        const ViceResult result =
            runVice({.image = load(jobs),
                     .ntsc = ntsc,
                     .cycleLimit = 2'000'000'000,
                     .probes = {{.address = labels_.at("finished"), .read = {range}, .stop = true}}},
                    emulator);
        const std::vector<std::uint8_t>& bytes = result.hits.at(0).bytes;
        std::vector<JobReport> reports;
        for (const Jobs::Expected& job : jobs.expected()) {
            const auto word = [&, at = reports.size() * reportSize](std::size_t i) {
                return bytes.at(at + 2 * i) | bytes.at(at + 2 * i + 1) << 8;
            };
            reports.push_back({word(0) == job.sum && word(1) == job.sumOfSums, word(3), word(2),
                               word(4) + word(5) * 65536LL});
        }
        return reports;
    }

    /// The mean over all pairs of bytes of sx_multiply's cycles in VICE, with its RTS and without the JSR.
    double multiplyCycles() const {
        Jobs jobs;
        jobs.addProducts();
        const auto loop = [&](std::vector<Poke> write) {
            const ViceResult result =
                runVice({.image = load(jobs),
                         .probes = {{.address = labels_.at("products_begin"), .write = std::move(write)},
                                    {.address = labels_.at("products_end"), .stop = true}}});
            return static_cast<double>(result.hits.at(1).cycle - result.hits.at(0).cycle) / 65536;
        };
        // BIT in place of the JSR takes 4 cycles where that takes 6.
        return loop({}) - loop({{labels_.at("products_call"), 0x2C}}) - 2;
    }

private:
    static std::string run(const std::vector<std::string>& command) {
        ProgramResult result = runProgram(command);
        if (result.status != 0)
            throw std::runtime_error(command.front() + " failed: " + result.err);
        return std::move(result.out);
    }

    std::string load(const Jobs& jobs) const {
        writeFile(dir_ / "rig.prg", program_ + jobs.bytes() + '\0');
        return dir_ / "rig.prg";
    }

    TempDir dir_;
    std::string program_;
    Labels labels_;
};

}  // namespace sixiron::test
