#include "app/services/check.hpp"
#include "app/services/files.hpp"
#include "app/services/films.hpp"
#include "app/services/footage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <QImage>

namespace sixiron {
namespace {

namespace fs = std::filesystem;
using namespace test;
using namespace std::string_literals;

/// One pixel, in turn black, red, green and blue, for these hundredths of a second.
std::string gifOf(const std::vector<int>& delays) {
    std::string gif = "GIF89a\1\0\1\0\x81\0\0\0\0\0\xFF\0\0\0\xFF\0\0\0\xFF"s;
    for (int picture = 0; const int delay : delays)
        gif += "!\xF9\4\0"s + char(delay % 256) + char(delay / 256) + "\0\0,\0\0\0\0\1\0\1\0\0\2\2"s +
               char(0x44 + picture++ % 4 * 8) + "\1\0"s;
    return gif + ';';
}

void writePng(const fs::path& path, QSize size, QRgb colour) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    fs::create_directories(path.parent_path());
    REQUIRE(image.save(pathText(path), "png"));
}

void makeVideo(const std::string& source, const fs::path& path) {
    const ProgramResult made =
        runProgram({"ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, "file:" + path.string()});
    INFO(made.err);
    REQUIRE(made.status == 0);
}

/// The strongest of red, green and blue in the middle of each picture, or "." for a dark one.
std::string huesOf(const Footage& footage) {
    std::string hues;
    for (const Footage::Still& still : footage.stills) {
        const Rgb rgb = still->at(still->size() / 2 + 2 * static_cast<std::size_t>(footage.window.columns));
        hues += rgb.r > 200 ? 'r' : rgb.g > 200 ? 'g' : rgb.b > 200 ? 'b' : '.';
    }
    return hues;
}

std::string faultOf(const TempDir& folder, const std::string& file) {
    Project project = loadCourse("first-tee");
    project.game.films = {{"A film", file}};
    for (const Problem& problem : checkPlanets(project, {.folder = folder.path()}))
        if (problem.severity == Severity::Error && problem.path == "game.films[0].file")
            return problem.message;
    return {};
}

TEST_CASE("a GIF keeps its own timing, with no delay taken as a tenth of a second") {
    const TempDir folder;
    writeFile(folder / "a.gif", gifOf({8, 24, 0, 6}));
    CHECK(huesOf(readFootage(folder / "a.gif", 2)) == "..rrrrrrgggb");
    CHECK(huesOf(readFootage(folder / "a.gif", 4)) == ".rrrgg");
}

TEST_CASE("a folder's PNGs are 25 a second, in the order of their numbers, and over black") {
    const TempDir folder;
    writePng(folder / "f/shot 9.png", {64, 32}, 0xFFFF0000);
    writePng(folder / "f/shot 10.PNG", {64, 32}, 0xFF00FF00);
    writePng(folder / "f/shot 11.png", {64, 32}, 0x000000FF);
    writePng(folder / "f/shot 100.png", {64, 32}, 0xFF0000FF);
    writeFile(folder / "f/Thumbs.db", "not a picture");
    writeFile(folder / "f/._shot 9.png", "nor is this");
    CHECK(huesOf(readFootage(folder / "f", 2)) == "rg.b");
    CHECK(huesOf(readFootage(folder / "f", 4)) == "r.");
}

TEST_CASE("a video keeps its length and its proportions, whatever its rate, pixels and name") {
    const TempDir folder;
    const fs::path path = folder / "-take: 1 é%d.mkv";
    makeVideo("color=red:s=360x288:r=30:d=2,setsar=64/45,drawbox=c=blue:t=fill:enable='gte(t,0.99)'", path);
    const Footage footage = readFootage(path, 2);
    CHECK(huesOf(footage) == std::string(25, 'r') + std::string(25, 'b'));
    CHECK(footage.window == FilmWindow{4, 3, 32, 18});
    CHECK(readFootage(path, 4).stills.size() == 25);
}

TEST_CASE("check names a film that is missing, unreadable or too long") {
    const TempDir folder;
    const std::string gif = gifOf({10, 10});
    writeFile(folder / "good.gif", gif);
    writeFile(folder / "cut.gif", gif.substr(0, gif.size() - 4));
    writeFile(folder / "long.gif", gifOf({6000, 6000, 100}));
    writeFile(folder / "junk.mp4", "no video at all");
    fs::create_directory(folder / "empty");
    writePng(folder / "mixed/1.png", {8, 8}, 0);
    writePng(folder / "mixed/2.png", {8, 9}, 0);
    writePng(folder / "broken/1.png", {8, 8}, 0);
    writeFile(folder / "broken/2.png", readFile(folder / "broken/1.png").substr(0, 50));
    writePng(folder / "wide/1.png", {5000, 1}, 0);
    makeVideo("color=s=16x16:r=1:d=3600", folder / "hour.avi");
    makeVideo("sine=d=0.1", folder / "sound.wav");

    CHECK(faultOf(folder, "good.gif").empty());
    for (const auto& [file, words] : std::vector<std::pair<std::string, std::string>>{
             {"", "name a GIF"},
             {"gone.gif", "gone.gif: there is no such file"},
             {"cut.gif", "cut.gif: this GIF is cut short"},
             {"long.gif", "long.gif: this film lasts 121 s, and the limit is 120"},
             {"junk.mp4", "junk.mp4: ffmpeg cannot read this"},
             {"empty", "empty: this folder has no PNG files"},
             {"mixed", "2.png: this is 8x9 pixels, but the pictures before it are 8x8"},
             {"broken", "2.png: this is not a PNG file, or it is damaged"},
             {"wide", "1.png: 5000x1 pixels is too large"},
             {"hour.avi", "hour.avi: this film lasts 3600 s"},
             {"sound.wav", "sound.wav: there are no moving pictures"}}) {
        const std::string fault = faultOf(folder, file);
        INFO(file << " gave: " << fault);
        CHECK(fault.find(words) != std::string::npos);
    }
}

TEST_CASE("without ffmpeg, a video is refused with what to do, and a GIF still works") {
    const TempDir folder;
    makeVideo("color=s=16x16:d=0.2", folder / "a.avi");
    writeFile(folder / "a.gif", gifOf({10}));
    const QByteArray before = qgetenv("PATH");
    qputenv("PATH", folder.path().c_str());
    const std::string video = faultOf(folder, "a.avi");
    const std::string gif = faultOf(folder, "a.gif");
    qputenv("PATH", before);
    CHECK(video.find("install ffmpeg, or give a GIF") != std::string::npos);
    CHECK(gif.empty());
}

TEST_CASE("a film is encoded once, and again when its file has changed") {
    const TempDir folder;
    writeFile(folder / "a.gif", gifOf({16}));
    const auto first = loadReel("a.gif", folder.path(), diskFilm, false);
    CHECK(first->pictures == 2);
    CHECK(loadReel("a.gif", folder.path(), diskFilm, false) == first);
    CHECK(loadReel("a.gif", folder.path(), cartridgeFilm, false)->pictures == 4);
    writeFile(folder / "a.gif", gifOf({16, 16}));
    CHECK(loadReel("a.gif", folder.path(), diskFilm, false)->pictures == 4);
}

}  // namespace
}  // namespace sixiron
