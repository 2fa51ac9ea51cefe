#include "app/editor/document/examples.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/services/artwork.hpp"
#include "app/services/files.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

using namespace sixiron;

namespace {

namespace fs = std::filesystem;

/// An editor with the bundled grand tour open, less the proof of its galaxy.
struct Tour : test::Editor {
    Tour() {
        REQUIRE(file.open(":/courses/grand-tour.golf.json"));
        document.edit("Drop Explore", [](Project& project) { project.game.explore.reset(); });
    }

    /// Whether the project names, from that folder, files that are the checkout's.
    static bool hasAllFiles(const Project& project, const fs::path& from) {
        const fs::path courses = test::coursePath("grand-tour").parent_path();
        return std::ranges::equal(namedFiles(project), namedFiles(test::loadCourse("grand-tour")),
                                  [&](const NamedFile& ours, const NamedFile& theirs) {
                                      return readBytes(namedPath(from, ours.name)) ==
                                             readBytes(namedPath(courses, theirs.name));
                                  });
    }

    void saveAs(const fs::path& path) {
        fs::create_directories(path.parent_path());
        REQUIRE(file.saveAs(pathText(path)));
        CHECK_FALSE(document.modified());
        CHECK(loadProject(path).project == document.project());
    }

    FileKeeper& file = find<FileKeeper>();
};

}  // namespace

TEST_CASE_METHOD(Tour, "an example has its files, and a saved copy gets its own", "[examples]") {
    CHECK(examplePaths().size() == std::ssize(test::courseNames()));
    CHECK(namedFiles(document.project()).size() > 100);
    CHECK(hasAllFiles(document.project(), {}));

    saveAs(folder / "mine/tour.golf.json");
    fs::remove_all(folder / "data");
    fs::rename(folder / "mine", folder / "moved");
    CHECK(hasAllFiles(loadProject(folder / "moved/tour.golf.json").project, folder / "moved"));
}

TEST_CASE_METHOD(Tour, "saving an example replaces no picture that was painted over", "[examples]") {
    saveAs(folder / "first.golf.json");
    const fs::path title = namedPath(folder.path(), document.project().game.titlePicture);
    REQUIRE(file.open(":/courses/grand-tour.golf.json"));
    saveAs(folder / "second.golf.json");
    CHECK(document.project().game.titlePicture == "grand-tour/title.png");

    test::writeFile(title, "mine");
    REQUIRE(file.open(":/courses/grand-tour.golf.json"));
    saveAs(folder / "third.golf.json");
    CHECK(document.project().game.titlePicture == "grand-tour-2/title.png");
    CHECK(hasAllFiles(document.project(), folder.path()));
    CHECK(test::readFile(title) == "mine");
}

TEST_CASE_METHOD(Tour, "a copy in another folder keeps its holes' pictures through an undo", "[examples]") {
    saveAs(folder / "here/tour.golf.json");
    document.editHole("Rename", [](Hole& hole) { hole.name = "Mine"; });
    saveAs(folder / "there/tour.golf.json");
    document.undo();
    CHECK(document.hole().name == "Village Green");
    CHECK(hasAllFiles(document.project(), folder / "there"));
}
