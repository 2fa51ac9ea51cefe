// No command loses a project, a disk's files or an edit to a kit. c1541 and cc1541 judge the disks.

#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sixiron {
namespace {

namespace fs = std::filesystem;
using namespace test;
using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// A folder with first-tee as a.golf.json, in which programs run.
struct Desk {
    TempDir dir;
    std::string course = readFile(coursePath("first-tee"));
    ProgramResult last;

    Desk() {
        write("a.golf.json", course);
        write("hill.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 200">
            <path d="M0 160H120L160 130L200 160H320V200H0Z" fill="green"/></svg>)");
        write("edit.lua", "project.title = 'Edited'");
    }

    std::string read(const std::string& name) const { return readFile(dir / name); }
    void write(const std::string& name, const std::string& bytes) const { writeFile(dir / name, bytes); }
    Project project(const std::string& name) const { return readProject(read(name)).project; }

    void run(Words words, int status = 0) {
        words.insert(words.begin(), {"env", "-C", dir.path()});
        last = runProgram(words);
        CAPTURE(words, last.out, last.err);
        REQUIRE(last.status == status);
    }

    Json sixiron(Words words, int status = 0) {
        words.insert(words.begin(), {buildPath("bin/sixiron"), "--json"});
        run(words, status);
        return Json::parse(last.out);
    }

    Json exportTo(const std::string& name) {
        return sixiron({"export", "a.golf.json", "-o", name, "--no-solve"});
    }

    /// `name` is as c1541 takes it, such as "notes,s".
    void put(const std::string& disk, const std::string& name, const std::string& bytes) {
        write("put", bytes);
        run({"c1541", disk, "-write", "put", name});
    }

    std::string get(const std::string& disk, const std::string& name) {
        fs::remove(dir / "got");
        run({"c1541", disk, "-read", name, "got"});
        return read("got");
    }

    /// Validating rebuilds the map of free blocks, so it changes nothing on a sound disk.
    std::string validListing(const std::string& disk) {
        write("copy.d64", read(disk));
        run({"cc1541", "-V", "copy.d64"});
        write("copy.d64", read(disk));
        run({"c1541", "copy.d64", "-validate", "-list"});
        CHECK((read("copy.d64") == read(disk)));
        return last.out;
    }
};

TEST_CASE_METHOD(Desk, "export and render refuse to write over a project, whatever its name or state") {
    std::string wide = "\xFF\xFE";
    for (const char letter : course)
        wide += {letter, '\0'};
    const auto [name, bytes] = GENERATE_COPY(table<std::string, std::string>({
        {"tour.golf.json", course},
        {"tour.d64", course},
        {"cut.json", course.substr(0, 700)},
        {"headless.txt", course.substr(60)},
        {"wide.png", wide},
        {"newer", R"({"version": 99, "format": "sixiron"})"},
        {"spoilt.golf.json", "<<<<<<< HEAD"},
    }));
    write(name, bytes);
    for (const char* command : {"export", "render"})
        CHECK(has(sixiron({command, "a.golf.json", "--hole", "1", "-o", name}, 2)["error"].dump(),
                  "is a Sixiron project"));
    CHECK((read(name) == bytes));
}

TEST_CASE_METHOD(Desk, "no file beside an export replaces a project, and no script's export does") {
    write("game.lbl", course);
    sixiron({"export", "a.golf.json", "-o", "game.d64", "--no-solve"}, 2);
    CHECK_FALSE(fs::exists(dir / "game.d64"));
    write("export.lua", "sixiron.export('game.prg')");
    CHECK(has(sixiron({"run", "export.lua", "a.golf.json"}, 1)["error"].dump(), "is a Sixiron project"));
    CHECK(read("game.lbl") == course);
}

TEST_CASE_METHOD(Desk, "import, generate and run keep the project that they replace, and say so") {
    Words words = GENERATE(Words{"import", "hill.svg"}, Words{"generate", "--index", "7", "--holes", "1"},
                           Words{"run", "edit.lua", "a.golf.json"});
    words.insert(words.end(), {"-o", "tour"});
    write("tour", course);
    write("tour.bak", "earlier");
    fs::permissions(dir / "tour", fs::perms(0600));
    const Json backups = sixiron(words)["backups"];
    CHECK(has(last.err, "kept as tour.2.bak"));
    CHECK(backups == Json{"tour.2.bak"});
    CHECK(read("tour.2.bak") == course);
    CHECK(read("tour.bak") == "earlier");
    CHECK(fs::status(dir / "tour.2.bak").permissions() == fs::perms(0600));
    CHECK(sixiron(words)["backups"].empty());
}

TEST_CASE_METHOD(Desk, "import and generate add to a project, and change nothing else in it") {
    const Project before = project("a.golf.json");
    CHECK(sixiron({"import", "hill.svg", "-o", "a.golf.json", "--add"})["hole"] == 4);
    CHECK(sixiron({"import", "hill.svg", "-o", "a.golf.json", "--add", "--after", "1"})["hole"] == 2);
    CHECK(sixiron({"generate", "--index", "7", "--holes", "1", "-o", "a.golf.json",
                   "--add"})["holes"][0]["hole"] == 6);
    Project after = project("a.golf.json");
    REQUIRE(after.planets.size() == 3);
    after.planets.pop_back();
    for (Planet& planet : after.planets)
        CHECK(std::erase_if(planet.holes, [](const Hole& hole) { return hole.name == "hill"; }) == 1);
    CHECK(after == before);
    sixiron({"import", "hill.svg", "-o", "missing.golf.json", "--add"}, 2);
}

TEST_CASE_METHOD(Desk, "a copy that run saves in another folder finds its pictures") {
    fs::create_directories(dir / "art");
    fs::create_directories(dir / "deep/down");
    fs::create_directory_symlink("deep/down", dir / "link");
    sixiron({"render", "a.golf.json", "--hole", "1", "-o", "art/sky.png"});
    write("art/title.koa", std::string(10003, '\0'));
    Project pictured = project("a.golf.json");
    pictured.game.titlePicture = "art\\title.koa";
    pictured.planets[1].look.picture = "art/sky.png";
    write("a.golf.json", writeProject(pictured));
    for (const char* copy : {"link/b.golf.json", "art/b.golf.json", "b.golf.json"}) {
        sixiron({"run", "edit.lua", "a.golf.json", "-o", copy});
        sixiron({"check", copy});
    }
    CHECK(project("art/b.golf.json").game.titlePicture == "title.koa");
    CHECK(project("b.golf.json").game == pictured.game);
    sixiron({"render", "a.golf.json", "--hole", "2", "-o", "art/sky.png"}, 2);
}

TEST_CASE_METHOD(Desk, "exporting over disks carries over the scores and the user's files, on every side") {
    Project large = project("a.golf.json");
    large.planets[1].holes.resize(130, Hole(large.planets[1].holes[0]));
    write("a.golf.json", writeProject(large));
    REQUIRE(exportTo("game.d64")["sides"] == 2);
    const std::string notes(1000, 'n');
    put("game.d64", "scores a", "best");
    put("game.d64", "scores b", "better");
    put("game-2.d64", "notes,s", notes);
    put("game-2.d64", "pack lunch", "mine");
    large.title = "Renamed";
    write("a.golf.json", writeProject(large));

    CHECK(exportTo("game.d64")["backups"].empty());
    CHECK(get("game.d64", "scores a") == "best");
    CHECK(get("game.d64", "scores b") == "better");
    CHECK(get("game-2.d64", "notes,s") == notes);
    CHECK(get("game-2.d64", "pack lunch") == "mine");
    CHECK(has(validListing("game-2.d64"), " seq"));
    CHECK_FALSE(has(validListing("game.d64"), "first tee"));
    exportTo("fresh.d64");
    CHECK((get("game.d64", "*") == get("fresh.d64", "*")));
}

TEST_CASE_METHOD(Desk, "a disk whose files cannot all be carried over is kept as a backup") {
    const std::string fault = GENERATE("full", "namesake", "relative", "circle", "cut");
    CAPTURE(fault);
    run({"c1541", "-format", "mine,77", "d64", "game.d64"});
    put("game.d64", "notes", "keep");
    put("game.d64", fault == "namesake" ? "first tee" : "other",
        std::string(fault == "full" ? 160'000 : 9, 'x'));
    std::string old = read("game.d64");
    constexpr std::size_t secondEntry = 0x16600 + 32;
    if (fault == "relative")
        old[secondEntry + 2] = '\x84';
    if (fault == "circle") {
        // The file starts in the last sector of track 1, which leads to itself.
        old.replace(secondEntry + 3, 2, "\x01\x14");
        old.replace(20 * 256, 2, "\x01\x14");
    }
    if (fault == "cut")
        old.resize(100'000);
    write("game.d64", old);

    const Json backups = exportTo("game.d64")["backups"];
    CHECK(has(last.err, "kept as game.d64.bak"));
    CHECK(backups == Json{"game.d64.bak"});
    CHECK((read("game.d64.bak") == old));
    CHECK(has(validListing("game.d64"), "notes") == (fault != "cut"));
}

TEST_CASE_METHOD(Desk, "a disk is backed up before a program takes its name") {
    exportTo("game.d64");
    put("game.d64", "scores a", "best");
    sixiron({"export", "a.golf.json", "-o", "game.d64", "--format", "prg", "--no-solve"});
    CHECK(get("game.d64.bak", "scores a") == "best");
}

TEST_CASE_METHOD(Desk, "no edit to a kit is lost, and a kit that was not edited is replaced in silence") {
    const Json files = exportTo("kit.a")["files"];
    const std::string first = read("kit.a");
    Project changed = project("a.golf.json");
    changed.planets[0].holes[0].shapes[0].points[2].y -= 9;
    write("a.golf.json", writeProject(changed));
    CHECK(exportTo("kit.a")["backups"].empty());
    CHECK(last.err.empty());
    const std::string second = read("kit.a");
    CHECK((second != first));
    run({"env", "-C", "kit-kit", "sha256sum", "-c", "exported.sha256"});

    for (const std::string name : files)
        write(name, "my " + name);
    exportTo("kit.a");
    for (const std::string name : files) {
        CAPTURE(name);
        CHECK(has(last.err, name));
        CHECK(read(name.starts_with("kit-kit/example") ? name : name + ".bak") == "my " + name);
    }
    CHECK((read("kit.a") == second));
}

TEST_CASE_METHOD(Desk, "in a kit without checksums, the files that differ are backed up") {
    exportTo("kit.a");
    fs::remove(dir / "kit-kit/exported.sha256");
    write("kit-kit/symbols.inc", "mine");
    CHECK(exportTo("kit.a")["backups"] == Json{"kit-kit/symbols.inc.bak"});
}

TEST_CASE_METHOD(Desk, "a drawing that no project could hold is refused as it is read") {
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 200">)";
    for (int i = 0; i < 1200; ++i)
        svg += fmt::format(R"(<rect x="{}" y="100" width="5" height="50" fill="{}"/>)", i * 0.25,
                           i % 2 ? "green" : "grey");
    write("crowd.svg", svg + "</svg>");
    CHECK(has(sixiron({"import", "crowd.svg", "-o", "a.golf.json", "--add"}, 2)["error"].dump(),
              "crowd.svg: more than"));
    CHECK(read("a.golf.json") == course);
}

}  // namespace
}  // namespace sixiron
