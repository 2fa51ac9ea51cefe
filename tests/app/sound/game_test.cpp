#include "app/editor/sound/sid_player.hpp"
#include "app/services/recordings.hpp"
#include "app/services/sounds.hpp"
#include "tests/app/sound/signals.hpp"
#include "tests/c64export/audio/listen.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/c64export/game/timing.hpp"
#include "tests/support/drive_rom.hpp"

namespace sixiron {
namespace {

using namespace test;
using Bytes = std::vector<std::uint8_t>;

constexpr MemoryRange sidRegisters{0xD400, 25};
constexpr Key musicKey{4, 4};

Cabinet sounding(const Project& project, GameOptions options, const std::filesystem::path& folder = {}) {
    const LoadedSounds loaded = loadSounds(project, folder);
    REQUIRE(loaded.problems.empty());
    options.sound = loaded.soundtrack;
    Cabinet c64(project, options);
    c64.run.cycleLimit = 100'000'000;
    c64.name("update_sound");
    return c64;
}

std::string slowestPsid() {
    return psidFile(trackerSource("", "inc $04\n inc $05\n inc $06\n inc $0A\n inc $60\n inc $70\n"
                                      " ldx #0\n: dex\n bne :-\n ldx #155\n: dex\n bne :-"));
}

/// The first two voices' registers in each tick.
std::vector<Bytes> ticksOf(const std::string& tune, int count) {
    Listener listener(*loadTune(tune, {}));
    std::vector<Bytes> ticks;
    while (count-- > 0) {
        listener.tick();
        ticks.emplace_back(&listener.cpu.memory[0xD400], &listener.cpu.memory[0xD40E]);
    }
    return ticks;
}

/// The ticks of a watch of update_sound, from the start of a tune to the first that is not its own.
std::span<const ProbeHit> runOf(const Watch& watch, const std::string& tune, std::size_t from = 0) {
    const std::vector<Bytes> wanted = ticksOf(tune, 1500);
    const auto alike = [](const ProbeHit& hit, const Bytes& tick) {
        return std::equal(tick.begin(), tick.end(), hit.bytes.begin());
    };
    const auto hits = std::span(watch.hits).subspan(from);
    const auto start = std::search(hits.begin(), hits.end(), wanted.begin() + 2, wanted.begin() + 12, alike);
    return {start, std::mismatch(start, hits.end(), wanted.begin() + 2, wanted.end(), alike).first};
}

TEST_CASE("each part of the game has its tune, which misses no tick under fast loads and effects") {
    Project project = projectOf({lawn(), lawn()});
    project.planets[0].music = "red-dust";
    project.planets[0].speech = Speech();
    Cabinet c64 = sounding(project, {});
    c64.run.machine = machineWithTrueDrive();
    const Watch& ticks = c64.watch("update_sound", {sidRegisters});
    const Watch& chosen = pastTitle(c64).at("sx_choosing").read({});
    c64.leave(joyFire).hit(findShot(project, Outcome::Holed)).at("sx_hole_begin", 2);
    const Watch& second = c64.read({});
    const Watch& ended = c64.hit(findShot(project, Outcome::Holed)).at("sx_waiting", 30).read({});
    c64.play("x64sc");

    for (const auto& [tune, until] :
         {std::pair("tee-off", &chosen), {"red-dust", &second}, {"clubhouse", &ended}}) {
        INFO(tune);
        const auto run = runOf(ticks, tune);
        REQUIRE(run.size() > 20);
        CHECK(run.back().cycle > until->hits.at(0).cycle - frameCycles(false));
        CHECK(double(run.back().cycle - run.front().cycle) / frameCycles(false) ==
              Approx(run.size() - 1).margin(0.5));
    }
}

TEST_CASE("a PSID in the game leaves the SID as libsidplayfp does in every frame") {
    const TempDir dir;
    const std::string file = psidFile(trackerSource(), {.startSong = 2});
    writeFile(dir / "a.sid", file);
    Project project = projectOf({lawn()});
    project.planets[0].music = "a.sid";
    Cabinet c64 = sounding(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk}, dir.path());
    const Watch& ticks = c64.watch("update_sound", {sidRegisters});
    c64.at("sx_aiming", 150).play();

    // The tune counts its calls in the filter's cutoff. Its last look at a call is after all of that call's
    // writes.
    constexpr std::size_t cutoff = 0x16;
    SidPlayer reference({file.begin(), file.end()}, SidModel::Mos6581, 8000);
    std::map<int, Bytes> frames;
    for (std::vector<short> samples(40); frames.size() < 130;) {
        reference.render(samples);
        const auto registers = reference.registers();
        frames[registers[cutoff]].assign(registers.begin(), registers.begin() + sidRegisters.size);
    }
    int compared = 0;
    for (const ProbeHit& hit : ticks.hits)
        if (const int call = hit.bytes[cutoff]; call > 0 && call <= 120) {
            CHECK(call == ++compared);
            CHECK(hit.bytes == frames.at(call));
        }
    CHECK(compared == 120);
}

TEST_CASE("the slowest PSID, with much of the zero page, changes no stroke and makes no frame late") {
    const bool ntsc = GENERATE(false, true);
    CAPTURE(ntsc);
    const TempDir dir;
    writeFile(dir / "a.sid", slowestPsid());
    Project project = projectOf({lawn()});
    project.planets[0].music = "a.sid";
    Cabinet c64 = sounding(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk}, dir.path());
    c64.run.ntsc = ntsc;
    const Watch& shown = c64.watch("sx_shown");
    const Watch& ticks = c64.watch("update_sound");
    c64.hit(findShot(project, Outcome::Holed)).at("sx_waiting");
    const Watch& card = c64.read({c64.range("sx_card")});
    c64.play("x64sc");
    CHECK(card.bytes()[0] == 1);
    CHECK(shown.hits.size() > 50);
    CHECK(missedFrames(shown.hits, {}, ntsc) == 0);
    const double seconds =
        double(ticks.hits.at(220).cycle - ticks.hits.at(20).cycle) / (ntsc ? 1022727 : 985248);
    CHECK(200 / seconds == Approx(50).margin(0.3));
}

TEST_CASE("the split under the status line is on time under the slowest PSID, a scrolling view and speech") {
    const bool ntsc = GENERATE(false, true);
    CAPTURE(ntsc);
    const TempDir dir;
    writeFile(dir / "a.sid", slowestPsid());
    Hole hole = lawn(3);
    for (int x = 100; x < 900; x += 24)
        hole.shapes.push_back(box(x % 48 == 4 ? "rock" : "ice", x, 20, x + 16, 60));
    hole.shapes.push_back(box("water", 420, 178, 740, 200));
    Project project = projectOf({hole});
    project.planets[0].music = "a.sid";
    project.game.speech.hazard = Speech{.say = "Splash"};
    Cabinet c64 = sounding(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk}, dir.path());
    c64.run.ntsc = ntsc;
    c64.name("after_split");
    const Watch& splits = c64.watch("after_split", {c64.range("sx_speaking"), c64.range("sx_view", 2)});
    const Shot far = findShot(project, [](const Ball& ball) { return ball.status == Outcome::Hazard; });
    c64.hit(far).at("sx_aiming").play("x64sc");

    constexpr int statusSplit = 66;
    const auto count = [&](const auto& which) { return std::ranges::count_if(splits.hits, which); };
    CHECK(count([](const ProbeHit& hit) { return hit.bytes[0] == 1; }) > 20);
    CHECK(count([](const ProbeHit& hit) { return hit.bytes[1] != 0; }) > 20);
    CHECK(count([](const ProbeHit& hit) { return hit.rasterLine != statusSplit; }) == 0);
}

TEST_CASE("M and the pause menu turn the music off and on, and effects go on") {
    const Project project = projectOf({lawn()});
    const auto silent = [](const Watch& watch) {
        return Bytes(watch.bytes().begin(), watch.bytes().begin() + 14) == Bytes(14);
    };
    Cabinet keys = sounding(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk});
    const Watch& before = keys.at("sx_aiming", 20).read({sidRegisters});
    const Watch& off = keys.press({musicKey}).at("sx_aiming", 5).read({sidRegisters});
    const Watch& on = keys.press({musicKey}).at("sx_aiming", 5).read({sidRegisters});
    keys.play();
    CHECK(!silent(before));
    CHECK(silent(off));
    CHECK(!silent(on));

    Cabinet menu = sounding(project, {.startHole = 1, .cartridge = Cartridge::MagicDesk});
    menu.at("sx_aiming", 20).leave(joyFire | joyDown).at("sx_paused").leave(joyUp).at("sx_paused", 3);
    const Screen paused = menu.screen();
    const Watch& clicked = menu.tap(joyRight).read({sidRegisters});
    menu.play();
    CHECK_SHOWS(paused, "QUIT ^MUSIC OFF");
    CHECK(silent(clicked));
    CHECK((clicked.bytes()[18] & 1) == 1);
}

TEST_CASE("each line is said at its moment, to its end, from a cartridge or through the KERNAL") {
    const bool cartridge = GENERATE(true, false);
    CAPTURE(cartridge);
    Hole hole = lawn();
    hole.shapes.push_back(box("water", 0, 178, 24, 200));
    Project project = projectOf({hole, hole});
    project.game.speech = {Speech{.say = "Welcome"}, Speech{.say = "Hole in one"}, Speech{.say = "Splash"},
                           Speech{.say = "Well done"}};
    Cabinet c64 =
        sounding(project, {.cartridge = cartridge ? std::optional(Cartridge::MagicDesk) : std::nullopt});
    c64.run.cycleLimit = 300'000'000;
    if (!cartridge) {
        c64.name("keys_at_boot");
        c64.run.probes.push_back(
            {.address = c64.game.labels.at("keys_at_boot"), .pass = 1, .accumulator = 0xEF});
    }
    c64.name("line_begun");
    c64.name("line_ended");
    const Watch& begun = c64.watch("line_begun");
    const Watch& ended = c64.watch("line_ended");
    const Shot ace = findShot(project, Outcome::Holed);
    c64.at("sx_title", 80)
        .leave(joyFire)
        .at("sx_choosing", 60)
        .leave(joyFire)
        .hit(ace)
        .at("sx_hole_begin", 2);
    c64.hit(findShot(project, Outcome::Hazard)).hit(ace).at("sx_waiting").leave(joyFire);
    c64.at("sx_ending").at("sx_waiting", 80).play();

    const char* texts[] = {"Welcome", "Earth", "Hole in one", "Splash", "Well done"};
    REQUIRE(begun.hits.size() == std::size(texts));
    REQUIRE(ended.hits.size() == std::size(texts));
    for (std::size_t i = 0; i < std::size(texts); ++i)
        CHECK(double(ended.hits[i].cycle - begun.hits[i].cycle) / 985248 ==
              Approx(lineSeconds(loadLine({.say = texts[i]}, {})) + 0.01).margin(0.012));
}

struct Likeness {
    double correlation = 0;
    double loudness = 0;  ///< dB.
};

/// Finds each 1/20 s of the source in the recording, near where the whole fits best. The two clocks differ a
/// little.
Likeness likeness(const std::vector<float>& source, const std::vector<float>& recording) {
    const auto bestFit = [&](std::span<const float> part, std::size_t from, std::size_t to) {
        std::pair<double, std::size_t> best;
        for (std::size_t at = from; at < to && at + part.size() <= recording.size(); ++at) {
            const auto there = std::span(recording).subspan(at, part.size());
            best = std::max(
                best,
                {std::abs(dot(part, there)) / std::sqrt(dot(part, part) * dot(there, there) + 1e-12), at});
        }
        return best;
    };
    constexpr std::size_t size = speechRate / 20;
    std::size_t loudest = 0;
    const auto power = [&](std::size_t at) {
        return dot(std::span(source).subspan(at, size), std::span(source).subspan(at, size));
    };
    for (std::size_t at = 0; at + size < source.size(); at += size)
        loudest = power(at) > power(loudest) ? at : loudest;
    const std::size_t start =
        bestFit(std::span(source).subspan(loudest, size), loudest + 2, recording.size()).second - loudest;
    double sum = 0, weight = 0;
    for (std::size_t at = 0; at + size < source.size(); at += size) {
        sum += power(at) * bestFit(std::span(source).subspan(at, size), start + at - 2, start + at + 3).first;
        weight += power(at);
    }
    const auto heard =
        std::span(recording).subspan(start).first(std::min(source.size(), recording.size() - start));
    return {sum / weight, 10 * std::log10(dot(heard, heard))};
}

TEST_CASE(
    "VICE's recording of a planet's line is like its source, and as loud, on either chip and standard") {
    Project project = projectOf({lawn()});
    project.game.music.title = "none";
    project.planets[0].speech = Speech{.say = "Welcome to the moon"};
    // The line's treble is lifted, which is nearly to take slopes.
    const std::vector<float> source = slopes(speak("Welcome to the moon"));
    std::vector<double> loudness;
    for (const auto& [chip, ntsc] : {std::pair("256", true), {"257", false}}) {
        CAPTURE(chip);
        const TempDir dir;
        Cabinet c64 = sounding(project, {.cartridge = Cartridge::MagicDesk});
        c64.run.ntsc = ntsc;
        c64.run.options = {"-sound",
                           "-sounddev",
                           "wav",
                           "-soundarg",
                           dir / "heard.wav",
                           "+warp",
                           "+autostart-warp",
                           "-soundoutput",
                           "1",
                           "-soundrate",
                           "22050",
                           "-residsamp",
                           "2",
                           "-sidenginemodel",
                           chip};
        pastTitle(c64).at("sx_choosing", 70).play("x64sc");
        const Likeness heard = likeness(source, readRecording(dir / "heard.wav"));
        CHECK(heard.correlation > 0.93);
        loudness.push_back(heard.loudness);
    }
    CHECK(loudness[1] == Approx(loudness[0]).margin(2));
}

}  // namespace
}  // namespace sixiron
