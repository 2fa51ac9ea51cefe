#include "app/services/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <csignal>
#include <functional>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

constexpr int refused = 2;

/// Runs `work` in a child process. Gives 0, `refused` for a FileError that mentions `cause`, or minus the
/// signal.
int inChild(std::string_view cause, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            work();
        } catch (const FileError& error) {
            _exit(error.cause.find(cause) != std::string::npos ? refused : 1);
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

/// A write past `bytes` raises SIGXFSZ and then fails, as it would on a full disk.
void limitFileSize(rlim_t bytes, void (*whenPassed)(int)) {
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, whenPassed);
}

/// Permissions do not bind root.
void becomeOrdinaryUser() {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0)
        _exit(1);
}

/// A folder with a saved project, and an edit of it to save.
struct SavedProject {
    test::TempDir dir;
    fs::path path = dir / "Mon parcours d'été.golf.json";
    std::string old = test::readFile(test::coursePath("first-tee"));
    Project edited = test::loadCourse("first-tee");

    SavedProject() {
        test::writeFile(path, old);
        edited.title = "Edited";
    }

    bool untouched() const {
        return test::readFile(path) == old && std::distance(fs::directory_iterator(dir.path()), {}) == 1;
    }
};

TEST_CASE_METHOD(SavedProject, "a saved project opens again, and keeps its permissions") {
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(path, mode);
    CHECK_FALSE(saveProject(path, edited).has_value());
    CHECK(loadProject(path).project == edited);
    CHECK(fs::status(path).permissions() == mode);
}

TEST_CASE_METHOD(SavedProject, "saving through a symbolic link changes the file and keeps the link") {
    fs::create_symlink(path.filename(), dir / "link");
    saveProject(dir / "link", edited);
    CHECK(fs::is_symlink(dir / "link"));
    CHECK(loadProject(path).project == edited);
}

TEST_CASE_METHOD(SavedProject, "a kill in the middle of saving leaves the old file whole") {
    const auto written = GENERATE(as<rlim_t>(), 0, 1, 1000);
    CHECK(inChild("", [&] {
              limitFileSize(written, [](int) { raise(SIGKILL); });
              saveProject(path, edited);
          }) == -SIGKILL);
    CHECK(test::readFile(path) == old);
}

TEST_CASE_METHOD(SavedProject, "a full disk is an error, and leaves the old file whole") {
    // A short file fails when it is flushed, and a long one when it is written.
    edited.author = std::string(GENERATE(as<std::size_t>(), 0, 100'000), 'a');
    const std::size_t room = GENERATE_REF(as<std::size_t>(), 0, writeProject(edited).size() - 1);
    CHECK(inChild("cannot be written", [&] {
              limitFileSize(room, SIG_IGN);
              saveProject(path, edited);
          }) == refused);
    CHECK(untouched());
}

TEST_CASE_METHOD(SavedProject, "a read-only folder or file is an error, and leaves the old file whole") {
    const bool folder = GENERATE(true, false);
    fs::permissions(dir.path(), fs::perms(folder ? 0555 : 0777));
    fs::permissions(path, fs::perms(folder ? 0666 : 0444));
    CHECK(inChild("cannot be written", [&] {
              becomeOrdinaryUser();
              saveProject(path, edited);
          }) == refused);
    fs::permissions(dir.path(), fs::perms::owner_all);
    CHECK(untouched());
}

TEST_CASE_METHOD(SavedProject, "an output that is the input is refused under any name") {
    fs::create_symlink(path, dir / "soft");
    fs::create_hard_link(path, dir / "hard");
    for (const fs::path& output : {path, dir / "." / path.filename(), dir / "soft", dir / "hard"})
        CHECK_THROWS_AS(refuseToReplace(path, output), FileError);
    CHECK_NOTHROW(refuseToReplace(path, dir / "new"));
}

TEST_CASE_METHOD(SavedProject, "nothing but a project is ever written over a project") {
    CHECK_THROWS_AS(writeAtomically(path, "frame,x,y\n"), FileError);
    CHECK(untouched());
}

TEST_CASE_METHOD(SavedProject, "a name that is not UTF-8 is refused, and no other is written in its place") {
    CHECK_THROWS_AS(saveProject(dir / "\xE9t\xE9.golf.json", edited), FileError);
    CHECK(untouched());
}

TEST_CASE_METHOD(SavedProject, "a project that could not be opened again is not saved") {
    edited.planets[0].holes[0].shapes[0].material = "cheese";
    CHECK_THROWS_WITH(saveProject(path, edited),
                      Catch::Matchers::EndsWith("or air") &&
                          Catch::Matchers::StartsWith(path.string() + ": planets[0]"));
    CHECK(untouched());
}

TEST_CASE_METHOD(SavedProject, "saving over comments keeps a backup, and never replaces an earlier one") {
    const fs::path first = path.string() + ".bak";
    test::writeFile(path, "// one\n" + old);
    CHECK(saveProject(path, edited) == first);
    CHECK_FALSE(saveProject(path, edited).has_value());
    test::writeFile(path, "// two\n" + old);
    const std::optional<fs::path> second = saveProject(path, edited);
    REQUIRE(second.has_value());
    CHECK(test::readFile(first) == "// one\n" + old);
    CHECK(test::readFile(*second) == "// two\n" + old);
}

TEST_CASE_METHOD(SavedProject,
                 "a project saved as UTF-16 opens, and one in Latin-1 is refused with its line") {
    std::string wide = "\xFF\xFE";
    for (const char letter : old)
        wide += {letter, '\0'};
    test::writeFile(path, wide);
    CHECK(loadProject(path).project == test::loadCourse("first-tee"));

    test::writeFile(path, old.replace(old.find("First"), 1, "\xC9"));
    CHECK_THROWS_WITH(loadProject(path),
                      path.string() + ": line 4: this is not UTF-8 text; save the file as UTF-8");
}

TEST_CASE_METHOD(SavedProject, "what is not a plain file of a fit size is refused by name") {
    const std::string folder = dir.path().string();
    CHECK_THROWS_WITH(loadProject(dir / "none"), folder + "/none: cannot be read: No such file or directory");
    CHECK_THROWS_WITH(loadProject(folder), folder + ": cannot be read: Is a directory");
    CHECK_THROWS_WITH(saveProject(folder, edited), folder + ": cannot be written: it is a folder");
    CHECK_THROWS_AS(saveProject(dir / "none" / "new.golf.json", edited), FileError);
    fs::resize_file(path, maxFileBytes + 1);
    CHECK_THROWS_WITH(loadProject(path), path.string() + ": larger than 16 MB; that is the limit");
}

}  // namespace
}  // namespace sixiron
