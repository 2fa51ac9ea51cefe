#include "core/analysis/solver.hpp"
#include "core/cache/hole_record.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/scenes.hpp"

using namespace sixiron;
using namespace sixiron::test;
namespace fs = std::filesystem;

namespace {

struct Cache {
    Cache() { cache::keepIn(folder.path()); }
    ~Cache() { cache::keepIn({}); }

    std::vector<fs::path> files() const { return {fs::directory_iterator(folder.path()), {}}; }

    TempDir folder;
};

}  // namespace

TEST_CASE_METHOD(Cache, "an answer is found by its own question and no other") {
    // These two have the same CRC-32, which names the file.
    cache::keep("plumless", "one");
    CHECK(cache::find("plumless") == "one");
    CHECK_FALSE(cache::find("buckeroo"));
    cache::keep("buckeroo", "");
    CHECK(files().size() == 1);
    CHECK(cache::find("buckeroo") == "");
    CHECK_FALSE(cache::find("plumless"));
}

TEST_CASE_METHOD(Cache, "a file that is cut short or changed anywhere gives no wrong answer") {
    cache::keep("question", "answer");
    const fs::path path = files().at(0);
    const std::string whole = readFile(path);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        writeFile(path, whole.substr(0, i));
        CHECK_FALSE(cache::find("question"));
        std::string changed = whole;
        changed[i] ^= 0x11;
        writeFile(path, changed);
        CHECK(cache::find("question").value_or("answer") == "answer");
    }
    CHECK(cache::remember("question", [] { return 7; }) == 7);
    CHECK(cache::remember("question", [] { return 8; }) == 7);
    CHECK(cache::remember("question", [] { return 8.5; }) == 8.5);
}

TEST_CASE_METHOD(Cache, "a cache that cannot be written only forgets") {
    writeFile(folder / "file", "text");
    cache::keepIn(folder / "file");
    cache::keep("question", "answer");
    CHECK_FALSE(cache::find("question"));
    CHECK(readFile(folder / "file") == "text");
}

TEST_CASE_METHOD(Cache, "a full cache drops the answers used longest ago, and no other file") {
    writeFile(folder / "letter.txt", std::string(5000, 'x'));
    cache::keepIn(folder.path(), 1000);
    cache::keep("favourite", "kept");
    for (int i = 0; i < 40; ++i) {
        for (const fs::path& file : files())
            fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
        CHECK(cache::find("favourite") == "kept");
        cache::keep(std::to_string(i), "answer");
    }
    CHECK_FALSE(cache::find("0"));
    CHECK(cache::find("39"));
    CHECK(files().size() < 20);
    CHECK(fs::exists(folder / "letter.txt"));
}

TEST_CASE_METHOD(Cache, "a solution that memory has dropped comes back whole from the disk") {
    Hole hole = flatHole("sand", 1);
    hole.coins = {{.at = {100, 150}}};
    const BakedHole baked = bake(hole, planetWith(25), 10).hole;
    const SolveOptions options{.budget = 200'000};
    const Solution first = solveCached(baked, options);
    REQUIRE(first.coins.exists());
    for (int budget = 0; budget < 16; ++budget)
        solveCached(baked, {.budget = budget, .traps = false, .safeRoute = false});
    bool searched = false;
    CHECK(solveCached(baked, options, {.progress = [&](const SearchProgress&) { searched = true; }}) ==
          first);
    CHECK_FALSE(searched);
}
