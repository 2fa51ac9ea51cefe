#include "c64export/embedded.hpp"
#include "c64export/film/decoder.hpp"
#include "c64export/film/encoder.hpp"
#include "c64export/media/carry_over.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/pack/film_items.hpp"
#include "tests/c64export/game/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/drive_rom.hpp"
#include "tests/support/footage.hpp"

#include <fmt/format.h>

#include <numeric>

using namespace sixiron;
using namespace sixiron::test;

namespace {

using Bytes = std::vector<std::uint8_t>;

Project withFilms(std::size_t count) {
    Project project = projectOf({lawn()});
    project.game.films.resize(count, {"", "unused.gif"});
    project.game.films[0].name = "Lift-off";
    return project;
}

/// Cartoons, stills and more than can be carried, with cuts between them.
Bytes medley(int pictures, const FilmMedium& medium) {
    const auto paint = [](int picture, int x, int y) {
        const int part = picture / 20 % 8;
        return part < 3 ? cartoon(picture, x, y) : storm(part == 7 ? 0 : picture, x, y);
    };
    return encodeFilm(paintFootage(pictures, medium.ticksPerPicture, paint), medium, false);
}

Bytes shortFilm(int pictures) {
    return encodeFilm(paintFootage(pictures, 4, cartoon), diskFilm, false);
}

/// Plays the film through, and holds a screenshot of every so many pictures to the host's decoder. Returns
/// the video frames from each picture to the next.
std::vector<int> watchFilm(Cabinet& c64, const Bytes& film, int pictures, int stride) {
    std::map<int, std::filesystem::path> shots;
    for (int picture = 0; picture < pictures; ++picture) {
        c64.at("sx_film_frame");
        if (picture % stride == 0 || picture == pictures - 1)
            shots[picture] = c64.screenshot();
    }
    const Watch& frames = c64.watch("sx_film_frame");
    const Screen after = c64.at("sx_waiting").screen();
    c64.play("x64sc");
    CHECK_SHOWS(after, "EXTRAS > LIFT-OFF BACK");

    FilmDecoder decoder(film);
    for (int picture = 0; decoder.next(); ++picture) {
        CAPTURE(picture);
        if (shots.contains(picture))
            CHECK((readScreenshot(shots[picture], c64.run.ntsc) == pixelsOf(decoder.screen())));
    }
    REQUIRE(std::ssize(frames.hits) == pictures);
    std::vector<int> gaps;
    const long long frame = c64.run.ntsc ? 17095 : 19656;
    for (std::size_t i = 1; i < frames.hits.size(); ++i)
        gaps.push_back(
            static_cast<int>((frames.hits[i].cycle - frames.hits[i - 1].cycle + frame / 2) / frame));
    return gaps;
}

/// No picture is late. NTSC has a frame more in every six.
void checkPace(const std::vector<int>& gaps, int ticks, bool ntsc) {
    CHECK(std::ranges::min(gaps) == ticks);
    CHECK(std::ranges::max(gaps) == ticks + int{ntsc});
    const double seconds = std::accumulate(gaps.begin(), gaps.end(), 0) / (ntsc ? 59.826 : 50.125);
    CHECK(double(gaps.size()) / seconds == Approx(50.0 / ticks).epsilon(0.01));
}

Cabinet& openExtras(Cabinet& c64) {
    return c64.at("sx_title")
        .leave(joyDown)
        .at("sx_waiting", 2)
        .tap(joyDown)
        .leave(joyFire)
        .at("sx_waiting", 2);
}

}  // namespace

TEST_CASE("a film streams from one side at 12.5 pictures a second, as the host decodes it", "[film]") {
    const auto [pictures, ntsc] = GENERATE(std::pair(500, false), std::pair(160, true));
    const Bytes film = medley(pictures, diskFilm);
    Cabinet c64(withFilms(1), {.sound = {.films = {someTune()}}, .films = {film}, .startFilm = 1});
    c64.run.machine = machineWithTrueDrive();
    c64.run.ntsc = ntsc;
    c64.run.cycleLimit = 75'000'000;
    if (c64.game.disks.size() > 1)
        c64.run.probes.push_back(
            {.address = c64.game.labels.at("sx_insert_disk"), .attach = c64.writeDisk(2)});
    checkPace(watchFilm(c64, film, pictures, 7), 4, ntsc);
}

TEST_CASE("a film plays from a cartridge at 25 pictures a second, as the host decodes it", "[film]") {
    const auto [kind, ntsc] =
        GENERATE(std::pair(Cartridge::EasyFlash, false), std::pair(Cartridge::MagicDesk, true));
    const Bytes film = medley(160, cartridgeFilm);
    Cabinet c64(withFilms(1),
                {.cartridge = kind, .sound = {.films = {someTune()}}, .films = {film}, .startFilm = 1});
    c64.run.ntsc = ntsc;
    c64.run.cycleLimit = 15'000'000;
    checkPace(watchFilm(c64, film, 160, 3), 2, ntsc);
}

TEST_CASE("through the KERNAL a film shows every picture rightly, and fire skips it", "[film]") {
    const Bytes film = encodeFilm(paintFootage(12, 4, storm), diskFilm, false);
    Cabinet c64 = byKernal(withFilms(1), {.films = {film}, .startFilm = 1});
    SECTION("whole") {
        CHECK(std::ranges::min(watchFilm(c64, film, 12, 1)) >= 4);
    }
    SECTION("with a tap while a block is read") {
        const Watch& frames = c64.watch("sx_film_frame");
        c64.at("sx_film_frame").write({{0x0343, 1}});
        for (const auto& [bytes, joystick] : {std::pair(10, joyFire), {20, 0}})
            c64.run.probes.push_back(
                {.address = 0xFFCF,
                 .condition = fmt::format("(@cpu:$0343 == $01) && (@cpu:${:04x} == ${:02x})",
                                          embeddedLabels("game.lbl").at("block_left"), bytes),
                 .joystick = joystick});
        c64.at("sx_waiting").write({{0x0343, 0}}).stopHere().play();
        CHECK(frames.hits.size() < 12);
    }
}

TEST_CASE("a film is chosen from Extras, has its tune, fire skips it, and the game goes on", "[film]") {
    const Project project = withFilms(2);
    const Bytes second = shortFilm(20);
    Cabinet c64(project, {.cartridge = Cartridge::MagicDesk,
                          .sound = {.films = {{}, someTune()}},
                          .films = {shortFilm(2), second}});
    c64.run.cycleLimit = 20'000'000;
    const Screen extras = openExtras(c64).screen();
    c64.name("cue_record");
    const Watch& frames = c64.watch("sx_film_frame", {c64.range("cue_record", 2)});
    c64.tap(joyDown).leave(joyFire).at("sx_film_frame", 5).leave(joyFire);
    c64.at("sx_waiting", 2).tap(joyUp).leave(joyFire).at("sx_waiting", 2).leave(joyFire);
    const Screen card = playToCard(c64, project, 1).screen();
    c64.play();
    CHECK_SHOWS(extras, "EXTRAS > LIFT-OFF FILM 2 BACK");
    CHECK(frames.hits.size() == 5);
    CHECK(frames.bytes()[0] + 256 * frames.bytes()[1] == someTune().tune->block.entry);
    CHECK_SHOWS(card, "1 UNDER PAR");
}

TEST_CASE("films go on further sides, after the holes, and the game asks for the side", "[film]") {
    const Project project = withFilms(2);
    Bytes film = shortFilm(3);
    film.resize(static_cast<std::size_t>(diskFilm.maxBytes));
    Cabinet c64(project, {.films = {film, film}});
    const Game plain = buildGame(project, {}, {});
    REQUIRE(c64.game.disks.size() >= 2);
    REQUIRE(c64.game.disks[0].size() >= plain.disks[0].size());
    CHECK(c64.game.disks[0][plain.disks[0].size() - 1].name == plain.disks[0].back().name);

    c64.run.machine = machineWithTrueDrive();
    c64.run.cycleLimit = 50'000'000;
    openExtras(c64).tap(joyDown).leave(joyFire);
    const Screen asking = c64.at("sx_waiting").screen();
    c64.insert(c64.writeDisk(c64.game.disks.size())).at("sx_waiting", 150).leave(joyFire);
    c64.at("sx_film_frame", 2).play();
    CHECK_SHOWS(asking, fmt::format("INSERT DISK {}", c64.game.disks.size()));
}

TEST_CASE("a damaged block of a film is named, and not drawn", "[film]") {
    Cabinet c64(withFilms(1), {.films = {shortFilm(3)}, .startFilm = 1});
    GameFile& file = *std::ranges::max_element(c64.game.disks[0], {},
                                               [](const GameFile& f) { return f.pace == filmPace; });
    file.bytes.at(10 * 254 + 7) ^= 0x10;
    const Watch& frames = c64.watch("sx_film_frame");
    const Screen message = c64.at("sx_waiting").screen();
    c64.play();
    CHECK_SHOWS(message, "DAMAGED FILE: " + file.name);
    CHECK(frames.hits.empty());
}

TEST_CASE("a film's sectors stay where they are when scores are carried over to its disk", "[film]") {
    const std::vector<DiskFile> files{{"GAME", {1, 8}},
                                      {.name = "PACK 001", .bytes = Bytes(60 * 254, 7), .pace = filmPace}};
    const Bytes side = writeD64("GAME", "01", files);
    const Bytes old = writeD64("GAME", "01", std::vector<DiskFile>{{"SCORES A", {1, 2, 3}}});
    const CarriedDisk carried = carryOver(old, side, 1);
    CHECK(readD64(carried.image).files.back() == DiskFile{"SCORES A", {1, 2, 3}});
    constexpr std::ptrdiff_t trackBytes = 21 * 256;  // Tracks 16 and 17 are the film's alone.
    CHECK(std::equal(side.begin() + 15 * trackBytes, side.begin() + 17 * trackBytes,
                     carried.image.begin() + 15 * trackBytes));
}
